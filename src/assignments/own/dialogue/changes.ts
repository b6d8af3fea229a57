// What must change in a screen. The facts that are right already are left out.

import { within, type Fact } from '../screens/reading.ts';

export interface Change {
  readonly lacking: readonly Fact[];
  readonly surplus: readonly Fact[];
}

/** A number that none of the model's screens has in its place, and those that they do have. */
export interface Stray {
  readonly value: number;
  readonly lowest: number;
  readonly highest: number;
}

/** Numbers go by their place where there are as many as there should be. */
export function changeTo(wanted: readonly Fact[], found: readonly Fact[]): Change {
  const isPaired = within('numbers', wanted).length === within('numbers', found).length;
  const onlyIn = (some: readonly Fact[], others: readonly Fact[]): Fact[] =>
    some.filter((fact, at) =>
      isPaired && typeof fact === 'number'
        ? others[at] !== fact
        : timesIn(some.slice(0, at + 1), fact) > timesIn(others, fact),
    );
  return { lacking: onlyIn(wanted, found), surplus: onlyIn(found, wanted) };
}

/** Where a wrong word is said, the numbers may only follow from that. */
export function plainest(change: Change): Change {
  const [lacking, surplus] = [within('words', change.lacking), within('words', change.surplus)];
  return lacking.length > 0 && surplus.length > 0 ? { lacking, surplus } : change;
}

export function strayIn(
  found: readonly Fact[],
  options: readonly (readonly Fact[])[],
): Stray | undefined {
  const strays = found.flatMap((value, at) => {
    const others = options.map((facts) => facts[at]).filter((one) => typeof one === 'number');
    if (typeof value !== 'number' || others.length < options.length) return [];
    const [lowest, highest] = [Math.min(...others), Math.max(...others)];
    return lowest < highest && (value < lowest || value > highest)
      ? { value, lowest, highest }
      : [];
  });
  return strays[0];
}

function timesIn(facts: readonly Fact[], fact: Fact): number {
  return facts.filter((one) => one === fact).length;
}
