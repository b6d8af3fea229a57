import { RaadlabError } from '../../errors/error.ts';
import { translated } from '../../i18n/translated.ts';
import { plain } from '../intake/names.ts';
import type { Graded } from '../results.ts';
import { columnOf, type Platform } from './platform.ts';

// Moodle writes the headings in the teacher's language, and reads them back in that language.
const HEADINGS = {
  id: /^(identifier|identificatie)$/i,
  name: /^(full name|volledige naam)$/i,
  group: /^(group|groep)$/i,
  mark: /^(grade|cijfer|beoordeling)$/i,
  max: /^(maximum grade|maximaal cijfer|maximumcijfer)$/i,
  open: /^(grade can be changed|(het )?cijfer kan .*(gewijzigd|aangepast).*)$/i,
  comment: /feedback/i,
};

/** The grading worksheet, and the ZIP for "Upload multiple feedback files". */
export const moodle: Platform = {
  layout: 'moodle',
  title: 'Moodle',
  // A teacher sets how many. Moodle never groups thousands.
  decimals: 5,

  // Its importer reads "Last modified (grade)" as English, and takes any other date for 1970.
  advice: translated<string>(
    () =>
      'In Moodle, upload the worksheet first and the feedback ZIP after it. With the worksheet, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet". Otherwise Moodle may skip everyone who already has a grade or feedback there, since it cannot read its own Dutch dates.',
    () =>
      'Upload in Moodle eerst het werkblad en daarna pas de feedback-ZIP. Vink bij het werkblad "Het updaten van cijfers die recenter zijn in Moodle dan op het werkblad toestaan" aan. Anders slaat Moodle iedereen over die daar al een cijfer of feedback heeft, want het kan zijn eigen Nederlandse datums niet lezen.',
  ),

  isHead: (cells) => columnOf(cells, HEADINGS.id) >= 0 && columnOf(cells, HEADINGS.mark) >= 0,

  read({ head, body }, name) {
    if (columnOf(head, HEADINGS.max) < 0) throw new RaadlabError('no-maximum', { name });
    const comment = columnOf(head, HEADINGS.comment);
    const isGroupWork = columnOf(head, HEADINGS.group) >= 0;

    const rows = body.flatMap(({ cells, index }) => {
      const cell = (heading: keyof typeof HEADINGS): string =>
        cells[columnOf(head, HEADINGS[heading])] ?? '';
      const id = /\d+$/.exec(cell('id'))?.[0];
      if (id === undefined) return [];
      const [person, group] = [plain(cell('name')), plain(cell('group'))];
      return {
        index,
        name: cell('name') || cell('id'),
        max: cell('max'),
        isLocked: /^(no|nee)$/i.test(cell('open')),
        isFor(graded: Graded) {
          if (!isGroupWork) return graded.id === id;
          // A group's folder has the id of the group, which may be some participant's too.
          const owner = plain(graded.student);
          return owner === group || (graded.id === id && person !== '' && owner.includes(person));
        },
      };
    });
    return {
      markColumn: columnOf(head, HEADINGS.mark),
      commentColumn: comment < 0 ? null : comment,
      rows,
    };
  },

  // Moodle splits the folder's name at underscores, and goes by the id alone.
  feedbackPath({ student, id }) {
    const name = student
      .replace(` (${id ?? ''})`, '')
      .replace(/[_/\\:*?"<>|\p{Cc}]+|^[. ]+/gu, ' ')
      .trim();
    return id === null ? null : `${name || id}_${id}_assignsubmission_file/feedback.html`;
  },
};
