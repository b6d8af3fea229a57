import { describeProblem } from '../../errors/error.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import type { NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import { markOf } from '../mark.ts';
import { isDecided, kindOfRevision, type Graded, type Results } from '../results.ts';
import { hasSeveralChecks, type Scheme } from '../scheme.ts';
import { gradingText } from '../words.ts';
import { faultTitles } from './overview.ts';

/** The marks as a table for a spreadsheet: a row a student. */
export function gradesFile(results: Results, language: Language): NamedText {
  const { submissions, parts } = results;
  const { columns, revised, fileNames } = gradingText[language];
  const labels = parts.map(({ label }) => label);
  // Without decisions the table is as the first release wrote it.
  const hasDecisions = submissions.some(isDecided);
  const countsChecks = results.credit === 'checks' && hasSeveralChecks(parts);
  const hasDeductions = submissions.some((one) => markOf(one, results).deduction > 0);
  const rows = submissions.map((one) => {
    const { student, id, file, adjustment, revision } = one;
    const mark = markOf(one, results);
    const { status, faults } = standingOf(one, results, language);
    const checks = mark.parts.flatMap((part) => part.checks);
    return [
      student,
      id,
      status,
      mark.score,
      ...mark.parts.map(({ earned }) => earned),
      faults,
      file,
      ...(hasDecisions
        ? [
            mark.computedScore,
            adjustment?.comment ?? null,
            revision && revised[kindOfRevision(revision)],
          ]
        : []),
      ...(countsChecks
        ? [mark.computedScore === null ? null : checks.filter((one) => one.isRight).length]
        : []),
      ...(hasDeductions ? [mark.deduction || null] : []),
    ];
  });
  const head = [
    columns.student,
    columns.id,
    columns.status,
    columns.score,
    ...labels,
    columns.faults,
    columns.file,
    ...(hasDecisions ? [columns.computed, columns.comment, columns.revised] : []),
    ...(countsChecks ? [columns.checks] : []),
    ...(hasDeductions ? [columns.deduction] : []),
  ];
  return { name: fileNames.grades, content: writeCsv([head, ...rows], language) };
}

/** The two cells that say how the work was judged. */
export function standingOf(
  graded: Graded,
  scheme: Scheme,
  language: Language,
): { status: string; faults: string } {
  const { statuses, notJudged } = gradingText[language];
  const { verdict } = graded;
  return verdict.kind === 'not-judged'
    ? { status: notJudged.toLowerCase(), faults: describeProblem(verdict.problem, language) }
    : {
        status: statuses[markOf(graded, scheme).status],
        faults: faultTitles(graded, language).join(', '),
      };
}
