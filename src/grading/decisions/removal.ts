import type { Results } from '../results.ts';

/** For a row that is no student, or one who has left. Their files are then nobody's. */
export function withoutStudent(results: Results, student: string): Results {
  const { submissions, skipped, similar, lapsed } = results;
  const files = submissions.find((one) => one.student === student)?.files ?? [];
  return {
    ...results,
    submissions: submissions.filter((one) => one.student !== student),
    skipped: [...skipped, ...files],
    similar: similar.filter(({ students }) => !students.includes(student)),
    lapsed: lapsed.filter((one) => one.student !== student),
  };
}
