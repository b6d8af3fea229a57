import { describeProblem } from '../../errors/error.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import type { NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import { markOf } from '../mark.ts';
import { hasDecisions, kindOfRevision, type Results } from '../results.ts';
import { gradingText } from '../words.ts';
import { faultTitles } from './overview.ts';

/** The marks as a table for a spreadsheet: a row a student. */
export function gradesFile(results: Results, language: Language): NamedText {
  const { submissions, parts } = results;
  const { columns, statuses, notJudged, revised, fileNames } = gradingText[language];
  const labels = parts.map(({ label }) => label);
  // Without decisions the table is as the first release wrote it.
  const isDecided = hasDecisions(results);
  const rows = submissions.map((one) => {
    const { student, id, file, verdict, adjustment, revision } = one;
    const mark = markOf(one, parts);
    const [status, remark] =
      verdict.kind === 'not-judged'
        ? [notJudged.toLowerCase(), describeProblem(verdict.problem, language)]
        : [statuses[mark.status], faultTitles(one, language).join(', ')];
    return [
      student,
      id,
      status,
      mark.score,
      ...mark.parts.map(({ earned }) => earned),
      remark,
      file,
      ...(isDecided
        ? [
            mark.computedScore,
            adjustment?.comment ?? null,
            revision && revised[kindOfRevision(revision)],
          ]
        : []),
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
    ...(isDecided ? [columns.computed, columns.comment, columns.revised] : []),
  ];
  return { name: fileNames.grades, content: writeCsv([head, ...rows], language) };
}
