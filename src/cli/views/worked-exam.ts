import type { Step, WorkedQuestion } from '../../exam/documents/worked-exam.ts';
import { examText } from '../../exam/words/exam.ts';
import type { Session } from '../session.ts';
import { paragraph } from './paragraph.ts';
import { table } from './table.ts';

export function questionLines(session: Session, { title, question }: WorkedQuestion): string[] {
  return ['', session.colours.bold(title), paragraph(session, plainMaths(question))];
}

export function solutionLines(session: Session, { steps, answer }: WorkedQuestion): string[] {
  return [
    ...steps.flatMap((step) => stepLines(session, step)),
    session.colours.bold(`${examText[session.language].answer}: ${plainMaths(answer)}`),
  ];
}

function stepLines(session: Session, { says, lines = [], table: rows }: Step): string[] {
  return [
    paragraph(session, plainMaths(says), '  - '),
    ...lines.map((line) => paragraph(session, line, '      ')),
    ...(rows ? [upright(session, rows).replace(/^/gm, '      ')] : []),
  ];
}

/** Fifty turns do not fit side by side. */
function upright({ colours }: Session, rows: readonly (readonly string[])[]): string {
  const turned = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ''));
  return table(colours, '', turned);
}

export function plainMaths(sentence: string): string {
  return sentence
    .replaceAll('$', '')
    .replaceAll('\\le', '≤')
    .replace(/\^\{(\w+)\}/g, '^$1')
    .replace(/\^\{(.+?)\}/g, '^($1)');
}
