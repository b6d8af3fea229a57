import { markOf } from '../../grading/mark.ts';
import { feedbackOf, type FaultCard } from '../../grading/reports/feedback.ts';
import { checkedLine, groupClass, layoutLines, leftOut } from '../../grading/reports/overview.ts';
import type { Graded, Results } from '../../grading/results.ts';
import { gradingText } from '../../grading/words.ts';
import { STYLES } from '../../i18n/translated.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from './paragraph.ts';

const PATHS_SHOWN = 10;

/** One submission in full, for the student who wrote it; a class by fault, for the teacher. */
export function resultLines(session: Session, results: Results): string[] {
  const { language } = session;
  const [only, second] = results.submissions;
  const lists = leftOut(results, language).map(([heading, paths]) => {
    const shown = [
      ...paths.slice(0, PATHS_SHOWN),
      ...(paths.length > PATHS_SHOWN ? ['… (--json)'] : []),
    ];
    return `${heading}: ${shown.join(', ')}`;
  });
  const isLoneFile = !second && results.layout === 'files' && results.otherLayouts.length === 0;
  const closing = [
    ...lists,
    ...(isLoneFile ? [] : layoutLines(results, language)),
    checkedLine(results, language),
  ];
  return [
    ...(only && !second ? submissionLines(session, only, results) : classLines(session, results)),
    '',
    ...closing.map((line) => paragraph(session, printable(line))),
  ];
}

function submissionLines(session: Session, graded: Graded, results: Results): string[] {
  const { language, colours } = session;
  const text = gradingText[language];
  const { summary, parts, cards, remarks, notes } = feedbackOf(graded, results.parts, language);
  // Why it was not judged goes to stderr.
  const heading = graded.verdict.kind === 'not-judged' ? text.notJudged : summary;
  const marks = parts.map(({ label, isFailed }) =>
    isFailed ? colours.red(`✗ ${label}`) : colours.green(`✓ ${label}`),
  );
  return [
    colours.bold(printable(`${graded.student}: ${heading}`)),
    ...(marks.length > 0 ? [marks.join('  ')] : []),
    ...cards.flatMap((card) => faultLines(session, card)),
    ...remarks.flatMap((remark) => ['', paragraph(session, printable(remark))]),
    ...notes.flatMap((note) => ['', paragraph(session, printable(note), `${text.note}: `)]),
  ];
}

function faultLines(
  session: Session,
  { title, where, quote, message, hint, runs }: FaultCard,
): string[] {
  const { language, colours } = session;
  return [
    '',
    `${colours.bold(title)} (${printable(where)})`,
    ...(quote ? [colours.dim(printable(`  ${quote.line} | ${quote.text}`))] : []),
    paragraph(session, printable(message), '  '),
    ...runs.flatMap(({ setting, steps }) => [
      `  ${printable(setting)}`,
      ...steps.map(
        ({ text, correction }) =>
          `    ${printable(text)}${correction ? colours.red(`  ← ${printable(correction)}`) : ''}`,
      ),
    ]),
    paragraph(session, printable(hint), `  ${gradingText[language].hint}: `),
  ];
}

function classLines(session: Session, results: Results): string[] {
  const named = ({ student, verdict }: Graded): string => {
    const { status, score } = markOf(verdict, results.parts);
    return status === 'fail'
      ? `${student} (${STYLES[session.language].number(score ?? 0)})`
      : student;
  };
  return groupClass(results, session.language).flatMap(([heading, students], index) => [
    ...(index > 0 ? [''] : []),
    session.colours.bold(`${heading}: ${students.length}`),
    paragraph(session, printable(students.map(named).join(', ')), '  '),
  ]);
}
