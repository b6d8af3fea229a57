// The first line of a text that the model would not have there.

import { WHOLE } from '../comparing/aspects.ts';
import type { Profile } from '../comparing/profile.ts';
import { itemsOf, numberOf, raisingOf, type Outcome } from '../outcome.ts';
import { allValuesOf, nearestFirst, spreadIn } from './strays.ts';

export interface LineOff {
  readonly lines: readonly string[];
  /** One past the last where the text ends too early. */
  readonly at: number;
  /** What may stand there, the nearest first. None where the text should have ended. */
  readonly wanted: readonly string[];
  /** A text of the model that is the same up to there, where one is known. */
  readonly model?: readonly string[];
}

/** Stands in a line for a word that is seldom the same twice. */
const VARIES = '…';

/** Of a text, or of what was printed before an exception. */
export function linesIn(outcome: Outcome): string[] | undefined {
  const text = raisingOf(outcome) ? itemsOf(outcome)[0] : outcome;
  if (typeof text !== 'string') return undefined;
  return text === '' ? [] : text.split('\n');
}

export function lineOffIn(result: Outcome, model: Profile): LineOff | undefined {
  const lines = linesIn(result);
  if (!lines) return undefined;
  const whole = allValuesOf(spreadIn(model, WHOLE), model);
  if (!whole) return raisingOf(result) ? undefined : offByPlace(lines, model);
  return offAmong(
    lines,
    whole.map(linesIn).filter((one) => one !== undefined),
  );
}

/** Where all the model's texts are known, each line is held against those that start alike. */
function offAmong(lines: readonly string[], texts: readonly string[][]): LineOff | undefined {
  let alike = texts;
  for (let at = 0; at <= lines.length && alike.length > 0; at++) {
    const still = alike.filter((one) => one[at] === lines[at]);
    if (still.length === 0) {
      const wanted = nearestFirst(
        [...new Set(alike.flatMap((one) => one[at] ?? []))],
        lines[at] ?? '',
      );
      return { lines, at, wanted, model: alike.find((one) => one[at] === wanted[0]) };
    }
    alike = still;
  }
  return undefined;
}

/** Of texts that are too varied to list, it is still known what can stand on each line. */
function offByPlace(lines: readonly string[], model: Profile): LineOff | undefined {
  const lengths = spreadIn(model, 'length:.splitlines()');
  const isAlwaysLines = lengths?.total === spreadIn(model, WHOLE)?.total;
  const counts = lengths ? isAlwaysLines && allValuesOf(lengths, model)?.map(Number) : [1];
  const [fewest, most] = counts ? [Math.min(...counts), Math.max(...counts)] : [0, Infinity];
  const pathOf = (at: number): string | undefined => {
    if (!lengths) return '';
    if (at === 0 && !isAlwaysLines) return undefined;
    return `.splitlines()[${at > 0 && at === lines.length - 1 && fewest < most ? -1 : at}]`;
  };
  for (let at = 0; at < Math.max(lines.length, fewest); at++) {
    if (at >= most) return { lines, at, wanted: [] };
    const [line, path] = [lines[at], pathOf(at)];
    const wanted = path === undefined ? undefined : linesAt(path, line ?? '', model);
    if (line === undefined) return wanted && { lines, at, wanted };
    if (wanted && !wanted.includes(line)) return { lines, at, wanted };
  }
  return undefined;
}

/** The model's lines at a place. Where they are too varied, `line` with the model's fixed words. */
function linesAt(path: string, line: string, model: Profile): string[] | undefined {
  const textsAt = (place: string): string[] | undefined =>
    allValuesOf(spreadIn(model, `value:${place}`), model)?.filter((one) => typeof one === 'string');
  const listed = textsAt(path);
  if (listed) return nearestFirst(listed, line);

  const lengths = spreadIn(model, `length:${path}.split()`);
  if (!lengths || lengths.total !== spreadIn(model, `value:${path}`)?.total) return undefined;
  const words = line.split(/\s+/).filter(Boolean);
  const counts = allValuesOf(lengths, model)?.map(numberOf) ?? [words.length];
  const isAligned = counts.includes(words.length);
  const mended = Array.from({ length: isAligned ? words.length : (counts[0] ?? 0) }, (_, at) => {
    const [word = '', options] = [words[at], textsAt(`${path}.split()[${at}]`)];
    if (!options) return isAligned ? word : VARIES;
    return options.includes(word) ? word : (nearestFirst(options, word)[0] ?? word);
  });
  return [mended.join(' ') === words.join(' ') ? line : mended.join(' ')];
}
