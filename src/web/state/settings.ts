import { useLayoutEffect } from 'preact/hooks';
import { problemOf, type Problem } from '../../errors/error.ts';
import { parseInteger, parseWhole } from '../../formats/numbers-in.ts';
import { createRange, type Range } from '../../guess/rules.ts';
import { LIMITS, requireChoice, type Limit } from '../../limits.ts';
import { freshSeed } from '../../random/random.ts';
import { shellText } from '../words.ts';
import { words } from './language.ts';
import { param, setParams } from './route.ts';

export type Attempt<Value> =
  | { readonly value: Value; readonly problem?: never }
  | { readonly value?: never; readonly problem: Problem };

export function attempt<Value>(make: () => Value): Attempt<Value> {
  try {
    return { value: make() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/** A setting in the address. It is kept as typed, so a damaged link is just a field that is wrong. */
export type Setting<Value> = {
  readonly name: string;
  readonly label: string;
  readonly text: string;
} & Attempt<Value>;

export function setting<Value>(
  name: string,
  label: string,
  fallback: string,
  parse: (label: string, text: string) => Value,
): Setting<Value> {
  const text = param(name) ?? fallback;
  return { name, label, text, ...attempt(() => parse(label, text)) };
}

export function wholeSetting(
  name: string,
  label: string,
  fallback: number,
  limit: Limit,
): Setting<number> {
  return setting(name, label, String(fallback), (...typed) => parseWhole(...typed, limit));
}

export function choiceSetting<Choice extends string>(
  name: string,
  label: string,
  choices: readonly Choice[],
): Setting<Choice> {
  return setting(name, label, choices[0] ?? '', (...typed) => requireChoice(...typed, choices));
}

export function rangeSettings(defaults: Range): {
  low: Setting<number>;
  high: Setting<number>;
  range: Range | undefined;
} {
  const { fields } = words(shellText);
  const low = wholeSetting('low', fields.low, defaults.low, LIMITS.bound);
  const high = setting('high', fields.high, String(defaults.high), (...typed) => {
    const bound = parseWhole(...typed, LIMITS.bound);
    return createRange({ low: low.value ?? 0, high: bound }).high;
  });
  return {
    low,
    high,
    range: low.problem || high.problem ? undefined : { low: low.value, high: high.value },
  };
}

export function newSeed(): void {
  setParams({ seed: String(freshSeed()) });
}

/** Without a seed in the address one is put there, so that the link gives the same again. */
export function useSeed(): Setting<bigint> {
  const isMissing = param('seed') === null;
  useLayoutEffect(() => {
    if (isMissing) newSeed();
  }, [isMissing]);
  return setting('seed', words(shellText).fields.seed, '0', parseInteger);
}
