import type { Command } from 'commander';
import { workedExam, type Step } from '../../exam/documents/worked-exam.ts';
import { answerExam, ORIGINAL_TASK, type ExamTask } from '../../exam/exam.ts';
import { examText } from '../../exam/words/exam.ts';
import { LIMITS, requireWhole } from '../../limits.ts';
import { jsonFlag, wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';
import { table } from '../views/table.ts';

interface Options extends ExamTask {
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { about, flags } = examText[session.language];
  introduce(command, session.language, about, '--digits 5 --high 12 --secret 10 --n 100')
    .addOption(wholeFlag('--digits', flags.digits, LIMITS.digits, ORIGINAL_TASK.digits))
    .addOption(wholeFlag('--high', flags.high, LIMITS.examHigh, ORIGINAL_TASK.high))
    .addOption(wholeFlag('--secret', flags.secret, LIMITS.examHigh, ORIGINAL_TASK.secret))
    .addOption(wholeFlag('--n', flags.n, LIMITS.examN, ORIGINAL_TASK.n))
    .addOption(jsonFlag(session.language))
    .action((options: Options) => exam(session, options));
}

function exam(session: Session, options: Options): void {
  requireWhole('--secret', options.secret, { min: 1, max: options.high });
  const answers = answerExam(options);
  if (options.json) {
    session.printJson(answers);
    return;
  }
  const { bold } = session.colours;
  const text = examText[session.language];
  session.say(paragraph(session, text.strategy));
  for (const { title, question, steps, answer } of workedExam(answers, session.language)) {
    session.say(
      '',
      bold(title),
      paragraph(session, plainMaths(question)),
      ...steps.flatMap((step) => stepLines(session, step)),
      bold(`${text.answer}: ${plainMaths(answer)}`),
    );
  }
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

function plainMaths(sentence: string): string {
  return sentence
    .replaceAll('$', '')
    .replaceAll('\\le', '≤')
    .replace(/\^\{(\w+)\}/g, '^$1')
    .replace(/\^\{(.+?)\}/g, '^($1)');
}
