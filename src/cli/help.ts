import type { Command, HelpConfiguration } from 'commander';
import type { Language } from '../i18n/language.ts';
import { cliText } from './words/frame.ts';

export function translatedHelp(language: Language): HelpConfiguration {
  const text = cliText[language];
  const titles: Partial<Record<string, string>> = text.titles;
  return {
    showGlobalOptions: true,
    styleTitle: (title) => titles[title] ?? title,
    styleUsage: (usage) =>
      usage.replace('[options]', text.options).replace('[command]', text.command),
    subcommandTerm: (command) => command.name(),
    argumentDescription: (argument) => argument.description,
    optionDescription: ({ description, defaultValue }) =>
      typeof defaultValue === 'number' || typeof defaultValue === 'string'
        ? `${description} ${text.default(String(defaultValue))}`
        : description,
  };
}

/** Describes a command, and ends its help with a command line to try. */
export function introduce(
  command: Command,
  language: Language,
  about: string,
  example: string,
): Command {
  const line = `raadlab ${command.name()} ${example}`;
  return command
    .description(about)
    .addHelpText('after', `\n${cliText[language].example}\n  ${line}`);
}
