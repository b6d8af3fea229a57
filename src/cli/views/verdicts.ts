import { PARTS, PYTHON_NAMES, type Fault } from '../../assignments/higher-lower/faults.ts';
import type { Graded } from '../../grading/judge-class.ts';
import { checkText, groupClass, wordFault, wordNote, wordStatus } from '../../grading/words.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from './paragraph.ts';

/** One submission in full, for the student who wrote it. */
export function submissionLines(session: Session, graded: Graded): string[] {
  const { language, colours } = session;
  const heading = colours.bold(printable(`${graded.student}: ${wordStatus(graded, language)}`));
  if (graded.status === 'missing') return [heading];
  const marks = PARTS.map((part) =>
    graded.failedParts.includes(part)
      ? colours.red(`✗ ${PYTHON_NAMES[part]}`)
      : colours.green(`✓ ${PYTHON_NAMES[part]}`),
  );
  return [
    heading,
    marks.join('  '),
    ...graded.faults.flatMap((fault) => faultLines(session, fault, graded.source)),
    ...graded.notes.flatMap((note) => [
      '',
      paragraph(session, printable(wordNote(note, language)), `${checkText[language].note}: `),
    ]),
  ];
}

function faultLines(session: Session, fault: Fault, source: string): string[] {
  const { language, colours } = session;
  const { title, place, message, hint, games } = wordFault(fault, language);
  const code = fault.line === null ? undefined : source.split('\n')[fault.line - 1];
  return [
    '',
    `${colours.bold(title)} (${place})`,
    ...(code
      ? [colours.dim(printable(`  ${fault.line ?? ''} | ${code.trim().slice(0, 200)}`))]
      : []),
    paragraph(session, printable(message), '  '),
    ...games.flatMap(({ setting, steps }) => [
      `  ${setting}`,
      ...steps.map((step) => `    ${printable(step)}`),
    ]),
    paragraph(session, hint, `  ${checkText[language].hint}: `),
  ];
}

/** A class, grouped by fault, for the teacher. */
export function classLines(session: Session, graded: readonly Graded[]): string[] {
  const named = ({ student, status, score }: Graded): string =>
    status === 'fail' ? `${student} (${score})` : student;
  return groupClass(graded, session.language).flatMap(([heading, students], index) => [
    ...(index > 0 ? [''] : []),
    session.colours.bold(`${heading}: ${students.length}`),
    paragraph(session, printable(students.map(named).join(', ')), '  '),
  ]);
}
