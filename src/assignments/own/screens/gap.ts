// How far two sets of runs lie apart. This only chooses among readings: no mark rests on it.

import type { Runs } from './expectation.ts';
import { kindOf, within, type Course, type Fact } from './reading.ts';
import { remembered, type Domain } from './tokens.ts';

/** The part of each run that is looked at. */
export interface View {
  /** Null for both. */
  readonly domain: Domain | null;
  /** So many screens at most. */
  readonly depth: number;
}

const EXACTLY = 1e-9;
/** Two samples of one distribution seldom lie further apart than this many standard errors. */
const LEEWAY = 2.5;
const MOST_COMPARED = 6;

/** Each event that is counted, with the values that it took and their shares. */
type Features = Map<string, Map<number, number>>;

/** Every search for every student holds work against the same runs of the model. */
const modelFeatures = new WeakMap<Runs<Course>, Map<string, Features>>();

/** Gives a measure of the work's runs that is below 1 where they may well be the model's. */
export function gaugeOf(
  model: Runs<Course>,
  view: View,
  size: number | null,
): (work: Runs<Course>) => number {
  const isExact = model.size === null && size === null;
  const featuresOf = isExact ? wholesOf : piecesOf;
  const known = modelFeatures.get(model) ?? new Map<string, Features>();
  modelFeatures.set(model, known);
  const expected = remembered(known, JSON.stringify([isExact, view]), () =>
    featuresOf(model, view),
  );
  const leeway = isExact
    ? EXACTLY
    : LEEWAY * Math.sqrt(1 / (size ?? Infinity) + 1 / (model.size ?? Infinity));
  return (work) => {
    const actual = featuresOf(work, view);
    const gaps = [...new Set([...expected.keys(), ...actual.keys()])].map((name) =>
      widestBetween(expected.get(name), actual.get(name)),
    );
    return gaps.reduce((all, gap) => (isExact ? all + gap : Math.max(all, gap)), 0) / leeway;
  };
}

function seen({ screens, ending }: Course, { domain, depth }: View): [Fact[][], string] {
  const shown = screens.slice(0, depth).map((facts) => within(domain, facts));
  return [shown, screens.length >= depth ? '' : kindOf(ending)];
}

function add(features: Features, name: string, value: number, share: number): void {
  const shares = features.get(name) ?? new Map<number, number>();
  features.set(name, shares.set(value, (shares.get(value) ?? 0) + share));
}

function wholesOf({ shares }: Runs<Course>, view: View): Features {
  const features: Features = new Map();
  for (const [course, share] of shares) add(features, JSON.stringify(seen(course, view)), 0, share);
  return features;
}

/** Each screen by itself, and which of its numbers repeat one from the screen before. */
function piecesOf({ shares }: Runs<Course>, view: View): Features {
  const features: Features = new Map();
  for (const [course, share] of shares) {
    const [screens, ending] = seen(course, view);
    add(features, ending, screens.length, share);
    let before: Fact[] = [];
    for (const [index, facts] of screens.entries()) {
      const numbers = within('numbers', facts);
      add(features, `${index} ${within('words', facts).join()}`, numbers.length, share);
      numbers.forEach((value, at) => {
        add(features, `${index}.${at}`, value as number, share);
        if (at >= MOST_COMPARED) return;
        [...before, ...numbers.slice(0, at)].forEach((other, where) => {
          if (other === value) add(features, `${index}.${at}=${where}`, 0, share);
        });
      });
      before = numbers.slice(0, MOST_COMPARED);
    }
  }
  return features;
}

/** The largest difference between the two shares up to any value. */
function widestBetween(a = new Map<number, number>(), b = new Map<number, number>()): number {
  let [sum, widest] = [0, 0];
  for (const value of [...new Set([...a.keys(), ...b.keys()])].sort((x, y) => x - y)) {
    sum += (a.get(value) ?? 0) - (b.get(value) ?? 0);
    widest = Math.max(widest, Math.abs(sum));
  }
  return widest;
}
