import { lapsedOf } from '../late-work/lapsed.ts';
import type { Results } from '../results.ts';

/** For a row that is no student, or one who has left. Their files are then nobody's. */
export function withoutStudent(results: Results, student: string): Results {
  const { submissions, skipped, similar, lapsed } = results;
  const row = submissions.find((one) => one.student === student);
  return {
    ...results,
    submissions: submissions.filter((one) => one.student !== student),
    skipped: [...skipped, ...(row?.files ?? [])],
    similar: similar.filter(({ students }) => !students.includes(student)),
    // A later export may bring the student back.
    lapsed: [...lapsed, ...(row ? lapsedOf(row, results.assignment) : [])].map((one) =>
      one.student === student ? { ...one, isSeen: true } : one,
    ),
  };
}
