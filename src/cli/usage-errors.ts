import type { Command, CommanderError } from 'commander';
import type { Language } from '../i18n/language.ts';
import { cliText } from './words/frame.ts';

/** One of commander's errors as one line: the cause, and the way out. */
export function describeUsageError(
  error: CommanderError,
  command: Command,
  language: Language,
): string {
  const text = cliText[language];
  // Commander gives the particulars only inside its English message, in quotes.
  const [first = '', second = ''] = Array.from(error.message.matchAll(/'([^']*)'/g), ([, quoted]) =>
    quoted?.replace(/ <.*>$/, ''),
  );
  const near = /Did you mean (?:one of )?(.+)\?/.exec(error.message)?.[1];
  const causes: Partial<Record<string, string>> = {
    'commander.unknownCommand': text.unknownCommand(first),
    'commander.unknownOption': text.unknownFlag(first),
    'commander.optionMissingArgument': text.missingValue(first),
    'commander.missingMandatoryOptionValue': text.missingFlag(first),
    'commander.missingArgument': text.missingArgument(first),
    'commander.excessArguments': text.excessArguments,
    'commander.conflictingOption': text.conflict(first, second),
    'commander.help': text.missingCommand,
  };
  const wayOut = near ? text.didYouMean(near) : text.seeHelp(fullNameOf(command));
  return `${causes[error.code] ?? error.message} ${wayOut}`;
}

function fullNameOf(command: Command): string {
  return command.parent ? `${fullNameOf(command.parent)} ${command.name()}` : command.name();
}
