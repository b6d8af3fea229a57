import type { ClassFile } from '../intake/class-file.ts';
import { groupBy } from '../intake/collections.ts';
import { GROUP_WORDS } from '../intake/common-words.ts';
import type { Submission } from '../intake/roster.ts';
import { readMarks, type Claim, type Layout, type Mark } from './layout.ts';

const STUDENT =
  /(?<lateFirst>LATE_)?(?<anonymous>anon_(?<code>[a-z\d]+))|(?<name>.+?)(?<late>_LATE)?_(?<id>\d+)/;
const MARK = new RegExp(
  `^(?:${STUDENT.source})_(?:(?<attachment>\\d+)_(?<rest>.+)|(?:text|link)\\.html)$`,
  'i',
);
/** What follows the second number, if that is the user's and the first belongs to the name. */
const AFTER_USER = /^(?:\d+_(?<rest>.+)|(?:text|link)\.html)$/;
/** Canvas numbers a file that is uploaded again. */
const AGAIN = /-(\d{1,2})((?:\.\w+)+)$/;

type Groups = Partial<Record<string, string>>;

/** `name[_LATE]_<user>_<attachment>_file`, or `[LATE_]anon_<id>_<attachment>_file`. */
export const canvas: Layout = {
  name: 'canvas',
  read(files, context) {
    const numbered = numberedGroups(files);
    const markOf = ({ anonymous, code, name = '', id = '', ...more }: Groups): Mark => {
      const { attachment = null, rest = '', late = more.lateFirst } = more;
      return numbered.has(name)
        ? { student: `${name}_${id}`, id: attachment, rest: AFTER_USER.exec(rest)?.groups?.rest }
        : { student: anonymous ?? name, id: code ?? id, isLate: late !== undefined, rest };
    };
    const reading = readMarks(files, context, MARK, markOf);
    const users = [...groupBy(reading.claims, ({ id }) => id).values()];
    // Numbers that several names share are no users, but a date or an exercise.
    const isShared = (own: readonly Claim[]): boolean =>
      own.some(({ student }) => student !== own[0]?.student);
    if (context.forced !== 'canvas' && users.some(isShared)) return null;
    const uploadOf = ({ file }: Claim): string => markOf(markIn(file.steps) ?? {}).rest ?? '';
    return {
      ...reading,
      claims: users.flatMap((own) => asAttempts(own, uploadOf)),
      isCertain: false,
    };
  },
};

/** Who handed a submission in according to its files, whatever the student is called since. */
export function uploaderOf({
  file,
  files,
  id,
  student,
}: Pick<Submission, 'file' | 'files' | 'id' | 'student'>): {
  name: string | undefined;
  isAnonymous: boolean;
} {
  const mark = markIn([file ?? '', ...files].flatMap((path) => path.split(/[/\\]/)));
  const name = mark?.name && mark.id !== id ? `${mark.name}_${mark.id ?? ''}` : mark?.name;
  return { name, isAnonymous: (mark?.anonymous ?? student) === `anon_${id ?? ''}` };
}

function markIn(steps: readonly string[]): Groups | undefined {
  return steps.map((step) => MARK.exec(step)?.groups).find(Boolean);
}

/** The `team` of `team_1_<user>_...` and `team_2_<user>_...`, whose 1 and 2 are no users. */
function numberedGroups(files: readonly ClassFile[]): Set<string> {
  const marks = files.map(({ steps }) => markIn(steps)).filter((mark) => mark !== undefined);
  const numbered = [...groupBy(marks, ({ name = '' }) => name)].filter(
    ([name, own]) =>
      name !== '' &&
      own.every(({ rest = '', late }) => !late && AFTER_USER.test(rest)) &&
      (GROUP_WORDS.has(name) || own.some(({ id }) => id !== own[0].id)),
  );
  return new Set(numbered.map(([name]) => name));
}

function asAttempts(own: readonly Claim[], uploadOf: (claim: Claim) => string): Claim[] {
  const uploads = new Set(own.map(uploadOf));
  return own.map((claim) => {
    const upload = uploadOf(claim);
    const original = upload.replace(AGAIN, '$2');
    const isFile = claim.name === upload;
    // Without an original, `part-1` and `part-2` are versions only if they hold the same part.
    const part = isFile && !uploads.has(original) ? (claim.file.defines[0] ?? '') : '';
    return {
      ...claim,
      name: isFile ? original : claim.name,
      attempt: {
        of: [...claim.above, original, part].join('/'),
        order: Number(AGAIN.exec(upload)?.[1] ?? 0),
      },
    };
  });
}
