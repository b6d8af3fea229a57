// Checks of what library users pass in. The types do not protect a caller in
// plain JavaScript, where the text "false" counts as true.

import { RaadlabError } from './errors/error.ts';
import { LANGUAGES, type Language } from './i18n/language.ts';
import { SAFE } from './limits.ts';

export function requireBoolean(name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw new RaadlabError('not-true-or-false', { name, text: asInSource(value) });
}

export function requireText(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new RaadlabError('not-text', { name, text: asInSource(value) });
}

/** A number that need not be whole, but is neither negative nor endless. */
export function requireAmount(name: string, value: unknown): number {
  if (typeof value !== 'number' || !Number.isFinite(value))
    throw new RaadlabError('not-a-number', { name, text: String(value) });
  if (value < 0) throw new RaadlabError('out-of-limits', { name, value, min: 0, max: SAFE.max });
  return value;
}

export function requireOneOf<Value>(
  name: string,
  value: unknown,
  choices: readonly Value[],
): Value {
  if (choices.includes(value as Value)) return value as Value;
  throw new RaadlabError('unknown-choice', {
    name,
    text: String(value),
    choices: choices.map(String),
  });
}

export function requireLanguage(language: unknown): Language {
  return requireOneOf('language', language, LANGUAGES);
}

/** Tells 7 from "7", 7n and [7], which all print alike. */
export function asInSource(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'string') return JSON.stringify(value);
  return value instanceof Object ? Object.prototype.toString.call(value) : String(value);
}
