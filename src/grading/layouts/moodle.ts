import { readMarks, type Layout } from './layout.ts';

const MARK = /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<rest>.*)$/;

/** `Name_<id>_assignsubmission_file[_]/...`, or flat. A group may have no id. */
export const moodle: Layout = {
  name: 'moodle',
  read: (files, context) =>
    readMarks(files, context, MARK, ({ student = '', id = null, rest }) => ({ student, id, rest })),
};
