import { Option, type Command } from 'commander';
import { parseInteger, parseWhole } from '../formats/numbers-in.ts';
import type { Rules } from '../guess/rules.ts';
import type { Language } from '../i18n/language.ts';
import { LIMITS, type Limit } from '../limits.ts';
import { freshSeed } from '../random/random.ts';
import { cliText } from './words/frame.ts';

export function wholeFlag(flag: string, about: string, limit: Limit, fallback?: number): Option {
  return new Option(`${flag} <n>`, about)
    .argParser((typed) => parseWhole(flag, typed, limit))
    .default(fallback);
}

/** A flag that may be given more than once, and collects its values. */
export function repeatedFlag(
  flags: string,
  about: string,
  parse: (typed: string) => unknown,
): Option {
  return new Option(flags, about).argParser((typed, earlier: unknown[] | undefined) => [
    ...(earlier ?? []),
    parse(typed),
  ]);
}

export function seedFlag(language: Language): Option {
  return new Option('--seed <n>', cliText[language].flags.seed)
    .argParser((typed) => parseInteger('--seed', typed))
    .default(BigInt(freshSeed()));
}

export function jsonFlag(language: Language): Option {
  return new Option('--json', cliText[language].flags.json);
}

export function forceFlag(language: Language): Option {
  return new Option('--force', cliText[language].flags.force);
}

export function csvFlag(language: Language): Option {
  return new Option('--csv', cliText[language].flags.csv).conflicts('json');
}

export function addRangeFlags(
  command: Command,
  language: Language,
  defaults: Partial<Rules>,
): void {
  const { flags } = cliText[language];
  command
    .addOption(wholeFlag('--low', flags.low, LIMITS.bound, defaults.low))
    .addOption(wholeFlag('--high', flags.high, LIMITS.bound, defaults.high));
}

export function addRulesFlags(
  command: Command,
  language: Language,
  defaults: Partial<Rules>,
): void {
  const { flags } = cliText[language];
  addRangeFlags(command, language, defaults);
  command.addOption(wholeFlag('--max-turns', flags.maxTurns, LIMITS.maxTurns, defaults.maxTurns));
}
