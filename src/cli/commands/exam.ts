import { Option, type Command } from 'commander';
import { workedExam } from '../../exam/documents/worked-exam.ts';
import {
  answerExam,
  ORIGINAL_TASK,
  requireOwnNumbers,
  TASK_NUMBERS,
  type ExamTask,
} from '../../exam/exam.ts';
import { freshSetCode, parseSetCode } from '../../exam/sets/set-code.ts';
import { examText } from '../../exam/words/exam.ts';
import { addTaskFlags } from '../exam/task-flags.ts';
import { UsageError } from '../exit.ts';
import { jsonFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';
import { paragraph } from '../views/paragraph.ts';
import { questionLines, solutionLines } from '../views/worked-exam.ts';
import { examCliText } from '../words/exam.ts';
import { cliText } from '../words/frame.ts';

interface Options extends ExamTask {
  readonly practise?: boolean;
  /** The site's address, where one is given. */
  readonly handOut?: string | true;
  readonly homework?: string;
  readonly name?: string;
  readonly json?: boolean;
}

export function define(command: Command, session: Session): void {
  const { language } = session;
  const { flags } = examCliText[language];
  const setCode = (typed: string): string => parseSetCode('--homework', typed);
  introduce(
    command,
    language,
    examText[language].about,
    '--digits 5 --high 12 --secret 10 --n 100',
  );
  addTaskFlags(command, language, ORIGINAL_TASK)
    .addOption(new Option('--practise', flags.practise).conflicts(['handOut', 'homework']))
    .addOption(new Option('--hand-out [site]', flags.handOut).conflicts('name'))
    .option('--homework <code>', flags.homework, setCode)
    .option('--name <name>', flags.name)
    .addOption(jsonFlag(language))
    .action(async (options: Options) => {
      if (options.handOut === undefined && options.homework === undefined) {
        if (options.name !== undefined)
          throw new UsageError(cliText[language].missingFlag('--homework'));
        return exam(session, options);
      }
      // In homework, a number that is not given differs from pupil to pupil.
      const given = TASK_NUMBERS.filter((name) => command.getOptionValueSource(name) === 'cli');
      const own = Object.fromEntries(given.map((name) => [name, options[name]]));
      const homework = {
        setCode: options.homework ?? freshSetCode(),
        own: requireOwnNumbers(own, '--'),
      };
      const { doHomework, handOut } = await import('../exam/homework.ts');
      if (options.handOut === undefined) await doHomework(session, homework, options);
      else handOut(session, homework, options);
    });
}

async function exam(session: Session, options: Options): Promise<void> {
  const answers = answerExam(requireOwnNumbers(options, '--'));
  if (options.practise) {
    const { practise } = await import('../exam/practice.ts');
    await practise(session, answers, options.json);
  } else if (options.json) {
    session.printJson(answers);
  } else {
    session.say(paragraph(session, examText[session.language].strategy));
    for (const worked of workedExam(answers, session.language))
      session.say(...questionLines(session, worked), ...solutionLines(session, worked));
  }
}
