// A difference between two distributions, in a sentence.

import type { Fraction } from 'fraction.js';
import type { Language } from '../../../i18n/language.ts';
import { STYLES } from '../../../i18n/translated.ts';
import { WHOLE, type Aspect } from '../comparing/aspects.ts';
import type { Event } from '../comparing/events.ts';
import { decimalOf } from '../comparing/exact.ts';
import type { Profile } from '../comparing/profile.ts';
import { spreadIn } from '../judging/strays.ts';
import type { Outcome } from '../outcome.ts';
import { ownText } from './text.ts';
import type { Voice } from './voice.ts';

/** A fraction where it is exact, else the share of a sample. */
export type Chance = Fraction | number;

const LONGEST_VALUE = 120;
/** A fraction with more below the line tells a reader less than a percentage does. */
const LARGEST_DENOMINATOR = 100_000n;

export function shown(outcome: Outcome, { show }: Pick<Voice, 'show'>): string {
  return shortened(show(outcome));
}

export function shortened(text: string): string {
  return text.length > LONGEST_VALUE
    ? `${text.slice(0, LONGEST_VALUE - 1).replace(/[\ud800-\udbff]$/, '')}…`
    : text;
}

export const shareOf = (chance: Chance): number =>
  typeof chance === 'number' ? chance : decimalOf(chance);

/** With enough decimals to tell it from 0%, from 100% and from `other`. */
export function percentage(share: number, language: Language, other = 0): string {
  const nearest = Math.min(...[share, 1 - share, Math.abs(share - other)].filter((gap) => gap > 0));
  const decimals = Math.min(12, Math.max(1, Math.ceil(-Math.log10(nearest * 100)) + 1));
  return `${STYLES[language].fixed(share * 100, decimals).replace(/[.,]?0+$/, '') || '0'}%`;
}

function oddsOf(chance: Chance): [number, number] | undefined {
  const isShort = typeof chance !== 'number' && chance.d <= LARGEST_DENOMINATOR && chance.n > 0n;
  return isShort ? [Number(chance.n), Number(chance.d)] : undefined;
}

/** "1 in 6", or "16.7%". */
export function chanceSaid(chance: Chance, language: Language, other: Chance = 0): string {
  const odds = shareOf(chance) < 1 ? oddsOf(chance) : undefined;
  return odds
    ? ownText[language].odds(...odds)
    : percentage(shareOf(chance), language, shareOf(other));
}

/** "5 times in 27", or "in 18.5% of the runs". */
export function howOften(chance: Chance, language: Language, other: Chance = 0): string {
  const [text, odds] = [ownText[language], oddsOf(chance)];
  if (shareOf(chance) === 1) return text.everyTime;
  return odds
    ? text.times(...odds)
    : text.inShare(percentage(shareOf(chance), language, shareOf(other)));
}

export function valueSaid(aspect: Aspect, value: Outcome, text: Voice): string {
  if (aspect.startsWith('is-rise:')) return value ? text.larger : text.notLarger;
  const types: Partial<Record<string, string>> =
    aspect === 'type:' ? { ...text.types, none: text.show(null) } : {};
  return (typeof value === 'string' ? types[value] : undefined) ?? shown(value, text);
}

/** Four digits say where a threshold lies, unless it lies among numbers that differ only further on. */
export const boundSaid = (bound: number): string =>
  String(
    Number.isInteger(bound) || Math.abs(bound) >= 1000
      ? Number(bound.toFixed(2))
      : Number(bound.toPrecision(4)),
  );

function eventSaid(aspect: Aspect, event: Event, subject: string, text: Voice): string {
  if (event.kind === 'rare') return text.events.rare(subject);
  if (event.kind === 'is') return text.events.is(subject, valueSaid(aspect, event.value, text));
  if (event.bound === Number.MAX_VALUE) return text.events.is(subject, text.types.number);
  return text.events[event.kind === 'below' ? 'below' : 'atMost'](subject, boundSaid(event.bound));
}

interface Named {
  readonly aspect: Aspect;
  /** The aspect in words. */
  readonly subject: string;
  readonly event: Event;
  readonly expected: Chance;
  readonly actual: Chance;
}

/** "[2, 1, 3] comes up 5 times in 27; it should be 1 in 6." */
export function differenceSaid(
  { aspect, subject, event, expected, actual }: Named,
  model: Profile,
  text: Voice,
): string {
  const { language } = text;
  const often = howOften(actual, language, expected);
  const value = aspect === WHOLE && event.kind === 'is' ? shown(event.value, text) : undefined;
  const seen =
    value === undefined
      ? text.happens(eventSaid(aspect, event, subject, text), often)
      : shareOf(actual) > 0
        ? text.comesUp(value, often)
        : text.neverComes(value);
  const [share, isExact] = [shareOf(expected), model.runs === null];
  if (share > 1 - 1e-12) return `${seen}; ${text.shouldAlways}.`;
  if (share > 0) {
    const chance = chanceSaid(expected, language, actual);
    return `${seen}; ${text.shouldBe(isExact ? chance : text.about(chance))}.`;
  }
  // A sample does not list its rare values, and those may still have come.
  const mayHaveCome = event.kind === 'is' && Boolean(spreadIn(model, aspect)?.unlisted);
  return `${seen}; ${isExact ? text.shouldNever : mayHaveCome ? text.modelSeldom : text.modelNever}.`;
}
