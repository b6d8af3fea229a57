import type { ClassFile } from '../intake/class-file.ts';
import { readMarks, type Layout } from './layout.ts';

const MARK =
  /^(?<who>.+?_.+?)_(?:attempt|poging)_(?<moment>\d{4}(?:-\d\d){5})(?:_(?<rest>.+)|\.txt)$/;
const RECEIPT = /_(attempt|poging)_\d{4}(-\d\d){5}\.txt$/;
const NAME_LINE = /^\s*(?:Name|Naam): *(?<name>.+) \((?<username>[^()\n]+)\) *$/m;

/**
 * `<assignment>_<username>_attempt_<moment>_file`, in Dutch with `poging`, and for each attempt a
 * `.txt` with the name.
 */
export const blackboard: Layout = {
  name: 'blackboard',
  notes: RECEIPT,
  read(files, context) {
    const receipts = new Map(
      files.flatMap((file) => {
        const groups = file.kind === 'other' ? NAME_LINE.exec(file.text ?? '')?.groups : undefined;
        return groups ? [[whoOf(file), groups] as const] : [];
      }),
    );
    const shared = sharedStart([...new Set(files.map(whoOf))].filter(Boolean));
    return readMarks(files, context, MARK, ({ who = '', moment = '', rest }) => {
      // The assignment and the username may both hold a `_`.
      const guessed = who.slice(shared.length || who.lastIndexOf('_') + 1);
      const { username = guessed, name = username } = receipts.get(who) ?? {};
      const exercise = who.slice(0, -username.length - 1);
      const attempt = { of: exercise, order: Number(moment.replaceAll('-', '')) };
      return { student: name.trim().normalize(), id: username, rest, exercise, attempt };
    });
  },
};

function whoOf({ steps }: ClassFile): string {
  return steps.map((step) => MARK.exec(step)?.groups?.who).find(Boolean) ?? '';
}

/** What all start with, up to a `_`. */
function sharedStart(names: readonly string[]): string {
  const upToMark = (name: string): string => name.slice(0, name.slice(0, -1).lastIndexOf('_') + 1);
  let start = upToMark(names[0] ?? '');
  for (const name of names) while (!name.startsWith(start)) start = upToMark(start);
  return start;
}
