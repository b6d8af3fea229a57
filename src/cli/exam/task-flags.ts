import type { Command } from 'commander';
import { limitOf, TASK_NUMBERS, type ExamTask } from '../../exam/exam.ts';
import { examText } from '../../exam/words/exam.ts';
import type { Language } from '../../i18n/language.ts';
import { wholeFlag } from '../flags.ts';

export function addTaskFlags(
  command: Command,
  language: Language,
  defaults: Partial<ExamTask> = {},
): Command {
  const { flags } = examText[language];
  for (const name of TASK_NUMBERS)
    command.addOption(wholeFlag(`--${name}`, flags[name], limitOf(name), defaults[name]));
  return command;
}
