// What the model shows in each screen of a case, whatever came before. It is what a search prunes by.

import { inOrder, kindOf, within, type Course, type Fact, type Manner } from './reading.ts';
import type { Domain } from './tokens.ts';

/** Runs with their shares, which add up to 1. `size` is null where those are exact chances. */
export interface Runs<Run> {
  readonly shares: readonly (readonly [run: Run, share: number])[];
  readonly size: number | null;
}

/** The values at one position, among the screens with so many numbers. */
class Column {
  readonly #shares = new Map<number, number>();
  #range: readonly [number, number] | null | undefined;

  constructor(private readonly size: number | null) {}

  add(value: number, share: number): void {
    this.#shares.set(value, (this.#shares.get(value) ?? 0) + share);
  }

  /** A sample in which some value came only once has not shown all that there are. */
  allows(value: number): boolean {
    if (this.#shares.has(value)) return true;
    if (this.#range === undefined) {
      const values = [...this.#shares.keys()];
      const isOpen = [...this.#shares.values()].some(
        (share) => share * (this.size ?? Infinity) < 1.5,
      );
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const room = values.length > 1 ? high - low : Infinity;
      this.#range = isOpen ? [low - room, high + room] : null;
    }
    return this.#range !== null && value >= this.#range[0] && value <= this.#range[1];
  }
}

export class ScreenExpectation {
  readonly #columns = new Map<number, Column[]>();
  readonly #meanings = new Map<string, readonly Fact[]>();

  constructor(
    private readonly manner: Manner,
    private readonly size: number | null,
  ) {}

  add(facts: readonly Fact[], share: number): void {
    const numbers = within('numbers', facts) as number[];
    const columns = this.#columns.get(numbers.length) ?? numbers.map(() => new Column(this.size));
    this.#columns.set(numbers.length, columns);
    numbers.forEach((value, at) => columns[at]?.add(value, share));
    const meanings = within('words', facts);
    this.#meanings.set(meanings.join('\n'), meanings);
  }

  /** Whether more facts could still make these right. */
  mayStartWith(domain: Domain, facts: readonly Fact[]): boolean {
    if (domain === 'words')
      return [...this.#meanings.values()].some((all) => facts.every((one) => all.includes(one)));
    const isAnywhere = this.manner.order === 'any';
    return [...this.#columns.values()].some(
      (columns) =>
        columns.length >= facts.length &&
        facts.every((value, at) =>
          (isAnywhere ? columns : [columns[at]]).some((column) => column?.allows(value as number)),
        ),
    );
  }

  /** 0 for what the model may show. A wrong value counts for less than one too many or too few. */
  distanceTo(domain: Domain, found: readonly Fact[]): number {
    const facts = inOrder(found, this.manner);
    const distances =
      domain === 'words'
        ? [...this.#meanings.values()].map((all) => {
            const shared = facts.filter((one) => all.includes(one)).length;
            return (
              2 * Math.abs(all.length - facts.length) + Math.min(all.length, facts.length) - shared
            );
          })
        : [...this.#columns.values()].map(
            (columns) =>
              2 * Math.abs(columns.length - facts.length) +
              facts.filter((value, at) => columns[at]?.allows(value as number) === false).length,
          );
    return Math.min(...distances);
  }
}

export class Expectation {
  readonly runs: Runs<Course>;
  readonly #screens: ScreenExpectation[] = [];
  readonly #outlines = new Set<string>();

  constructor(
    { shares, size }: Runs<Course>,
    readonly manner: Manner,
  ) {
    const sorted = ({ screens, ending }: Course): Course => ({
      screens: screens.map((facts) => inOrder(facts, manner)),
      ending,
    });
    this.runs = { shares: shares.map(([course, share]) => [sorted(course), share]), size };
    for (const [course, share] of this.runs.shares) {
      this.#outlines.add(outlineOf(course.screens.length, course));
      for (const [at, facts] of course.screens.entries())
        (this.#screens[at] ??= new ScreenExpectation(manner, size)).add(facts, share);
    }
  }

  /** Undefined past the model's longest run. */
  at(index: number): ScreenExpectation | undefined {
    return this.#screens[index];
  }

  /** Whether the model has a run with so many screens and this kind of ending. */
  mayEnd(screens: number, run: Pick<Course, 'ending'>): boolean {
    return this.#outlines.has(outlineOf(screens, run));
  }
}

function outlineOf(screens: number, { ending }: Pick<Course, 'ending'>): string {
  return `${screens} ${kindOf(ending)}`;
}
