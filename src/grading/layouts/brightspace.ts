import { readMarks, type Layout } from './layout.ts';

// A school may have its own number for the student put before the name: `N0123456 - `.
const STUDENT = /(?<id>\d+)(?:-(?<assignment>\d+))? - (?:[a-z]*\d{4,}[a-z]* - )?(?<student>.+?)/;
const DATE = /(?<date>\p{L}+\.? \d\d?|\d\d? \p{L}+\.?),? (?<year>\d{4})/u;
const TIME = /(?<hour>\d\d?)[:_.]?(?<minute>\d\d)(?:\s?(?<half>[AP])M)?/;
const MARK = new RegExp(
  `^${STUDENT.source} ?- ${DATE.source} ${TIME.source}(?: - (?<rest>.+))?$`,
  'iu',
);
const MONTHS = 'jan feb mar|maa|mrt apr may|mei jun jul aug sep oct|okt nov dec'
  .split(' ')
  .map((month) => new RegExp(month, 'i'));

/** `<user>-<assignment> - First Last - Oct 10, 2025 1022 AM/file`, or flat with ` - file`. */
export const brightspace: Layout = {
  name: 'brightspace',
  read: (files, context) =>
    readMarks(files, context, MARK, ({ student = '', id = null, assignment = '', ...rest }) => ({
      student,
      id,
      rest: rest.rest,
      attempt: { of: assignment, order: momentOf(rest) },
    })),
};

/** The digits of year, month, day, hour and minute, as one number. */
function momentOf({
  year,
  date = '',
  hour,
  minute,
  half,
}: Partial<Record<string, string>>): number {
  const month = MONTHS.findIndex((name) => name.test(date));
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return [year, month, date.replace(/\D/g, ''), hours, minute].reduce<number>(
    (moment, part) => moment * 100 + Number(part),
    0,
  );
}
