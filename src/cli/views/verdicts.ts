import type { Adjusted } from '../../grading/decisions/adjustments.ts';
import { glossesOf } from '../../grading/decisions/glosses.ts';
import { hasOwnMark } from '../../grading/decisions/own-marks.ts';
import { markOf } from '../../grading/mark.ts';
import { concernsIn } from '../../grading/reports/attention.ts';
import { changeLists, decisionSaid, lapsedLines } from '../../grading/reports/changes.ts';
import { feedbackOf, isPlain, partSaid, type FaultCard } from '../../grading/reports/feedback.ts';
import {
  checkedLine,
  groupClass,
  layoutLines,
  leftOut,
  lookAlikeLines,
} from '../../grading/reports/overview.ts';
import { wordingText } from '../../grading/reports/wording-text.ts';
import { missedLines, unknownSentences } from '../../grading/reports/wording.ts';
import type { Graded, Results } from '../../grading/results.ts';
import { gradingText } from '../../grading/words.ts';
import { STYLES } from '../../i18n/translated.ts';
import { printable, type Session } from '../session.ts';
import { checkText } from '../words/check.ts';
import { chartLines } from './chart.ts';
import { paragraph } from './paragraph.ts';
import { stepLine } from './steps.ts';
import { additionLines } from './wording.ts';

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
    ...missedLines(results, language).flatMap((line) => [paragraph(session, printable(line)), '']),
    ...(only && !second ? submissionLines(session, only, results) : classLines(session, results)),
    ...wordingLines(session, results),
    ...section(session, gradingText[language].lookAlikes, lookAlikeLines(results, language)),
    ...decisionWarnings(session, results),
    '',
    ...closing.map((line) => paragraph(session, printable(line))),
  ];
}

/** What a teacher must hear, also when the results themselves go out as JSON. */
export function warningLines(session: Session, results: Results): string[] {
  const doubts = results.otherLayouts.length > 0 ? layoutLines(results, session.language) : [];
  return [...doubts, ...decisionWarnings(session, results)];
}

/** What `--adjust` took away, so that it can be put back, and what it did not take from the table. */
export function adjustmentLines(
  session: Session,
  before: Results,
  { results, outdated }: Adjusted,
): string[] {
  const text = checkText[session.language];
  const replaced = before.submissions.flatMap(({ student, adjustment }, index) => {
    const now = results.submissions[index]?.adjustment;
    const isKept =
      [null, now?.score].includes(adjustment?.score ?? null) &&
      (adjustment?.parts ?? []).every((part) => now?.parts?.includes(part)) &&
      ['', now?.comment].includes(adjustment?.comment ?? '');
    const said = decisionSaid({ adjustment, wasRevised: false }, session.language);
    return isKept ? [] : `${student}: ${said}`;
  });
  return [
    ...section(session, text.replaced, replaced),
    ...section(session, text.outdated, outdated, ', '),
  ];
}

function wordingLines(session: Session, results: Results): string[] {
  const text = wordingText[session.language];
  const unknown = unknownSentences(results);
  const waiting = unknown.map(
    ({ sentence, meanings, students }) =>
      `"${sentence}" ${text.wouldFit(meanings)}: ${students.map(({ student }) => student).join(', ')}`,
  );
  const settled = glossesOf(results).map(
    ({ sentence, meaning }) => `"${sentence}": ${meaning ?? text.nothing}`,
  );
  return [
    ...section(session, text.settled, settled),
    ...section(session, text.unknown, waiting),
    ...additionLines(session, unknown),
  ];
}

function decisionWarnings(session: Session, results: Results): string[] {
  const text = gradingText[session.language];
  const concernsOf = concernsIn(results);
  const named = (applies: (graded: Graded) => boolean): string[] =>
    results.submissions.filter(applies).map(({ student }) => student);
  const lists: [string, string[]][] = [
    ...changeLists(results, session.language),
    [text.late, named(({ isLate }) => isLate === true)],
    ...(['points-changed', 'stale'] as const).map((concern): [string, string[]] => [
      text.concerns[concern],
      named((one) => concernsOf(one).includes(concern)),
    ]),
  ];
  return [
    ...lists.flatMap(([heading, names]) => section(session, heading, names, ', ')),
    ...section(session, text.lapsed, lapsedLines(results, session.language)),
  ];
}

/** With a `separator` the items run on, and otherwise each has a line. */
function section(
  session: Session,
  heading: string,
  items: readonly string[],
  separator?: string,
): string[] {
  if (items.length === 0) return [];
  const lines = separator === undefined ? items : [items.join(separator)];
  return [
    '',
    session.colours.bold(printable(`${heading}: ${items.length}`)),
    ...lines.map((line) => paragraph(session, printable(line), '  ')),
  ];
}

function submissionLines(session: Session, graded: Graded, results: Results): string[] {
  const { language, colours } = session;
  const text = gradingText[language];
  const { summary, parts, cards, remarks, notes, methods, decisions, comment } = feedbackOf(
    graded,
    results,
    language,
  );
  // Why it was not judged goes to stderr.
  const heading = markOf(graded, results).score === null ? text.notJudged : summary;
  const marks = parts.map((part) => {
    const said = printable(
      isPlain(part) ? part.label : `${part.label} ${partSaid(part, language)}`,
    );
    if (part.computed === null) return said;
    return part.isFailed ? colours.red(`✗ ${said}`) : colours.green(`✓ ${said}`);
  });
  return [
    colours.bold(printable(`${graded.student}: ${heading}`)),
    ...(marks.length > 0 ? [marks.join('  ')] : []),
    ...[comment && `${text.teacher.comment}: ${comment}`, ...decisions]
      .filter(Boolean)
      .map((line) => paragraph(session, printable(line))),
    ...cards.flatMap((card) => faultLines(session, card)),
    ...remarks.flatMap((remark) => ['', paragraph(session, printable(remark))]),
    ...notes.flatMap((note) => ['', paragraph(session, printable(note), `${text.note}: `)]),
    ...(methods ? ['', paragraph(session, printable(methods))] : []),
  ];
}

function faultLines(
  session: Session,
  { title, where, quote, message, hint, runs, chart }: FaultCard,
): string[] {
  const { language, colours } = session;
  return [
    '',
    `${colours.bold(title)} (${printable(where)})`,
    ...(quote ? [colours.dim(printable(`  ${quote.line} | ${quote.text}`))] : []),
    paragraph(session, printable(message), '  '),
    ...runs.flatMap(({ setting, steps }) => [
      `  ${printable(setting)}`,
      ...steps.map((step) => stepLine(session, step)),
    ]),
    ...(chart ? chartLines(session, chart) : []),
    paragraph(session, printable(hint), `  ${gradingText[language].hint}: `),
  ];
}

function classLines(session: Session, results: Results): string[] {
  const named = (graded: Graded): string => {
    const { student } = graded;
    const { status, score } = markOf(graded, results);
    return status === 'fail' || (hasOwnMark(graded) && score !== null)
      ? `${student} (${STYLES[session.language].number(score ?? 0)})`
      : student;
  };
  const concernsOf = concernsIn(results);
  const refused = results.submissions.filter((one) => concernsOf(one).includes('not-compiled'));
  const first = [gradingText[session.language].concerns['not-compiled'], refused] as const;
  const groups = groupClass(results, session.language);
  return [first, ...groups.filter(([, some]) => some.some((one) => !refused.includes(one)))]
    .flatMap(([heading, students]) => section(session, heading, students.map(named), ', '))
    .slice(1);
}
