import type { Caution } from '../../assignments/own/cautions.ts';
import { casesIn } from '../../assignments/own/key.ts';
import type { EditsReport } from '../../assignments/own/languages/edit.ts';
import { briefly } from '../../assignments/own/mistakes.ts';
import type { CaseReport, RehearsalReport } from '../../assignments/own/rehearsal.ts';
import { authoringText, editsSaid } from '../../assignments/own/words/authoring.ts';
import { tagsOf, teacherText } from '../../assignments/own/words/teacher.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { printable, type Session } from '../session.ts';
import { paragraph } from './paragraph.ts';
import { stepLine } from './steps.ts';

export function rehearsalLines(session: Session, report: RehearsalReport): string[] {
  const { language, colours } = session;
  const text = teacherText[language];
  const cases = casesIn(report);
  const sampled = cases.filter(({ method }) => method === 'sampled');
  return [
    colours.bold(printable(report.title)),
    ...LANGUAGES.map((reader) => {
      const { file, title } = report.statements[reader];
      return paragraph(session, printable(text.sees(reader, file, title)));
    }),
    ...(cases.some(({ compare, sample }) => sample && compare === 'facts')
      ? [paragraph(session, authoringText[language].legend)]
      : []),
    ...report.parts.flatMap((part) => [
      '',
      colours.bold(printable(`${part.name} (${text.points(part.points)})`)),
      ...part.cases.flatMap((one) => caseLines(session, one)),
    ]),
    ...report.notes.flatMap((note) => ['', paragraph(session, printable(note))]),
    '',
    paragraph(session, text.passes(cases.length, sampled.length)),
    ...cautionLines(session, report.warnings),
  ];
}

export function cautionLines(session: Session, cautions: readonly Caution[]): string[] {
  const { warning } = teacherText[session.language];
  return cautions.flatMap(({ message }) => [
    '',
    session.colours.yellow(paragraph(session, printable(message), `${warning}: `)),
  ]);
}

export function editLines(session: Session, report: EditsReport, file: string): string[] {
  const { language, colours } = session;
  return [
    '',
    colours.bold(authoringText[language].edits.title),
    paragraph(session, editsSaid(report, language)),
    ...report.survivors.flatMap(({ line, before, after }) => [
      `  ${teacherText[language].inModel(file, line)}`,
      colours.dim(`    - ${printable(before)}`),
      colours.yellow(`    + ${printable(after)}`),
    ]),
  ];
}

function caseLines(session: Session, one: CaseReport): string[] {
  const { language, colours } = session;
  const text = teacherText[language];
  const code = (one.code || briefly(one)).split('\n').map((line) => `  ${printable(line)}`);
  // No-break spaces keep an outcome and its chance on one line.
  const outcomes = one.outcomes.map(({ outcome, said }, _, all) =>
    all.length > 1 || one.rest ? `${outcome}: ${said}`.replaceAll(' ', '\u00a0') : outcome,
  );
  const listed = outcomes.length > 0 ? [...outcomes, one.rest ?? []].flat() : one.examples;
  const opening = outcomes.length > 0 ? [] : [text.varied];
  const lines = one.sample
    ? [...opening, ...listed].map((line) => line.replaceAll('\u00a0', ' '))
    : [[...opening, listed.join('; ')].join(' ')];
  return [
    `${code.join('\n')}  ${colours.dim(`(${printable(tagsOf(one, language).join(', '))})`)}`,
    ...(one.sample ?? []).map((step) => stepLine(session, step, { brackets: true })),
    ...lines.map((line) => paragraph(session, printable(line), '    → ').replaceAll('\u00a0', ' ')),
    ...one.warnings.map(({ message }) =>
      colours.yellow(paragraph(session, printable(message), `    ${text.warning}: `)),
    ),
  ];
}
