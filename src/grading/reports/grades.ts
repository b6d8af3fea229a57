import { describeProblem } from '../../errors/error.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import type { NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import { markOf } from '../mark.ts';
import type { Results } from '../results.ts';
import { gradingText } from '../words.ts';
import { faultTitles } from './overview.ts';

/** The marks as a table for a spreadsheet: a row a student. */
export function gradesFile({ submissions, parts }: Results, language: Language): NamedText {
  const { columns, statuses, notJudged, fileNames } = gradingText[language];
  const labels = parts.map(({ label }) => label);
  const rows = submissions.map((one) => {
    const { student, id, file, verdict } = one;
    const mark = markOf(verdict, parts);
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
  ];
  return { name: fileNames.grades, content: writeCsv([head, ...rows], language) };
}
