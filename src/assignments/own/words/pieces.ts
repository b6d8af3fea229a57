// An aspect in words: `length:.splitlines()[2].split()` is "the number of words in line 3".

import { translated } from '../../../i18n/translated.ts';
import { partsOf, type Aspect, type Measure } from '../comparing/aspects.ts';
import type { Case } from '../folder/definition.ts';
import { itemsOf, quoted, tagged, type Outcome } from '../outcome.ts';
import type { Voice } from './voice.ts';

/** What a piece consists of. */
type Unit = 'item' | 'line' | 'word' | 'character' | 'key' | 'value';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const IN_DUTCH = {
  item: ['het', 'element', 'elementen'],
  line: ['de', 'regel', 'regels'],
  word: ['het', 'woord', 'woorden'],
  character: ['het', 'teken', 'tekens'],
  key: ['de', 'sleutel', 'sleutels'],
  value: ['de', 'waarde', 'waarden'],
} as const;

/** `x` is a piece of the result, and `units` what it consists of. */
const PIECES = translated(
  () => ({
    result: 'the result',
    output: 'the output',
    units: (unit: Unit) => `${unit}s`,
    line: (n: number) => `line ${n}`,
    nth: (n: number, unit: Unit, x: string) =>
      `the ${n}${ENDINGS[ORDINALS.select(n)] ?? 'th'} ${unit} of ${x}`,
    last: (unit: Unit, x: string) => `the last ${unit} of ${x}`,
    atKey: (key: string, x: string) => `the value for ${key} in ${x}`,
    measures: {
      value: (x: string) => x,
      type: (x: string) => x,
      length: (x: string, units: string) => `the number of ${units} in ${x}`,
      holds: (x: string, units: string) => `one of the ${units} in ${x}`,
      different: (x: string, units: string) => `the number of different ${units} in ${x}`,
      content: (x: string, units: string) => `the set of ${units} in ${x}`,
      sum: (x: string) => `the sum of the positive numbers in ${x}`,
      least: (x: string) => `the smallest number in ${x}`,
      most: (x: string) => `the largest number in ${x}`,
      rises: (x: string, units: string) =>
        `the number of ${units} in ${x} that are larger than the one before`,
      repeats: (x: string, units: string) =>
        `the number of ${units} in ${x} that equal the one before`,
      'longest-run': (x: string, units: string) => `the longest run of equal ${units} in ${x}`,
      'is-rise': (x: string) => `${x}, beside the one before it,`,
      number: (x: string) => `the number in ${x}`,
    } satisfies Record<Measure, unknown>,
  }),
  () => ({
    result: 'de uitkomst',
    output: 'de uitvoer',
    units: (unit) => IN_DUTCH[unit][2],
    line: (n) => `regel ${n}`,
    nth: (n, unit, x) => `${IN_DUTCH[unit][0]} ${n}e ${IN_DUTCH[unit][1]} van ${x}`,
    last: (unit, x) => `${IN_DUTCH[unit][0]} laatste ${IN_DUTCH[unit][1]} van ${x}`,
    atKey: (key, x) => `de waarde bij ${key} in ${x}`,
    measures: {
      value: (x) => x,
      type: (x) => x,
      length: (x, units) => `het aantal ${units} in ${x}`,
      holds: (x, units) => `een van de ${units} in ${x}`,
      different: (x, units) => `het aantal verschillende ${units} in ${x}`,
      content: (x, units) => `de verzameling ${units} in ${x}`,
      sum: (x) => `de som van de positieve getallen in ${x}`,
      least: (x) => `het kleinste getal in ${x}`,
      most: (x) => `het grootste getal in ${x}`,
      rises: (x, units) => `het aantal ${units} in ${x} dat groter is dan hun voorganger`,
      repeats: (x, units) => `het aantal ${units} in ${x} dat gelijk is aan hun voorganger`,
      'longest-run': (x, units) => `de langste reeks gelijke ${units} in ${x}`,
      'is-rise': (x) => `${x}, vergeleken met zijn voorganger,`,
      number: (x) => `het getal in ${x}`,
    },
  }),
);

const STEP = /\.(\w+)(?:\(\))?|\[(-?\d+|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")\]/g;
const UNITS: Partial<Record<string, Unit>> = { splitlines: 'line', split: 'word', values: 'value' };

/** `[2]` may be an item, a character or a key, so this follows the path through a `result`. */
export function subjectOf(
  aspect: Aspect,
  result: Outcome,
  { compare }: Case,
  voice: Voice,
): string {
  const text = PIECES[voice.language];
  const { measure, path } = partsOf(aspect);
  const whole = compare === 'output' ? text.output : text.result;
  let [name, piece, unit] = [whole, result, unitOf(result)];
  for (const [, split, key = ''] of path.matchAll(STEP)) {
    if (split) {
      [piece, unit] = [split === 'values' ? piece : '', UNITS[split] ?? 'character'];
      continue;
    }
    const at = Number(key);
    if (unit === 'key' || Number.isNaN(at)) name = text.atKey(key, name);
    else if (at < 0) name = text.last(unit, name);
    else
      name = unit === 'line' && name === whole ? text.line(at + 1) : text.nth(at + 1, unit, name);
    piece = pieceOf(piece, key) ?? null;
    unit = unitOf(piece);
  }
  return text.measures[measure](name, text.units(unit));
}

/** The index of the line that an aspect is about: -1 for the last, and 0 where it is about none. */
export function lineOf(aspect: Aspect): number {
  return Number(/\.splitlines\(\)\[(-?\d+)\]/.exec(aspect)?.[1] ?? 0);
}

function unitOf(piece: Outcome): Unit {
  if (typeof piece === 'string') return 'character';
  return tagged(piece)?.kind === 'dict' ? 'key' : 'item';
}

function pieceOf(outcome: Outcome, key: string): Outcome | undefined {
  if (typeof outcome === 'string') return outcome;
  const items = itemsOf(outcome);
  if (unitOf(outcome) !== 'key') return items.at(Number(key)) ?? items[0];
  const isNamed = (one?: Outcome): boolean =>
    typeof one === 'string' ? quoted(one) === key : one === Number(key);
  return items.map(itemsOf).find(([one]) => isNamed(one))?.[1];
}
