import { groupBy } from '../intake/collections.ts';
import { readMarks, type Claim, type Layout } from './layout.ts';

const STUDENT =
  /(?<lateFirst>LATE_)?(?<anonymous>anon_(?<code>[a-z\d]+))|(?<name>.+?)(?<late>_LATE)?_(?<id>\d+)/;
const MARK = new RegExp(`^(?:${STUDENT.source})_(?:\\d+_(?<rest>.+)|(?:text|link)\\.html)$`, 'i');
/** Canvas numbers a file that is uploaded again. */
const AGAIN = /-(\d{1,2})((?:\.\w+)+)$/;

/** `name[_LATE]_<user>_<attachment>_file`, or `[LATE_]anon_<id>_<attachment>_file`. */
export const canvas: Layout = {
  name: 'canvas',
  read(files, context) {
    const reading = readMarks(
      files,
      context,
      MARK,
      ({ anonymous, code, name, id, rest, late, lateFirst }) => ({
        student: anonymous ?? name ?? '',
        id: code ?? id ?? null,
        isLate: (late ?? lateFirst) !== undefined,
        rest,
      }),
    );
    const users = [...groupBy(reading.claims, ({ id }) => id).values()];
    // Numbers that several names share are no users, but a date or an exercise.
    const isShared = (own: readonly Claim[]): boolean =>
      own.some(({ student }) => student !== own[0]?.student);
    if (context.forced !== 'canvas' && users.some(isShared)) return null;
    return { ...reading, claims: users.flatMap(asAttempts), isCertain: false };
  },
};

function asAttempts(own: readonly Claim[]): Claim[] {
  const uploadOf = ({ file, above }: Claim): string =>
    MARK.exec(file.steps[above.length + 1] ?? '')?.groups?.rest ?? '';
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
