// Finds the reading under which work earns most. Numbers and words are searched apart: first for
// readings in which each screen is possible, and then among those for one with the model's chances.

import type { Runs } from './expectation.ts';
import { gaugeOf } from './gap.ts';
import { kindsIn, type Guesses, type Hearing, type Kind, type Steps } from './kinds.ts';
import { factsIn, type Choice, type Course, type Fact } from './reading.ts';
import { fixing, solutionsOf, type Choices, type Table } from './solutions.ts';
import { DOMAINS, remembered, type Domain, type Token } from './tokens.ts';

/** In a sample, a kind of screen that came fewer times than this says too little to search by. */
const FEWEST_SIGHTINGS = 4;
/** So many readings are compared where it takes more than one to find the nearest. */
const MOST_RIVALS = 12;

export interface Found {
  readonly choices: Choices;
  /** The cases that seem right under it. */
  readonly passing: readonly Hearing[];
}

export class Search {
  readonly #kinds: Record<Domain, Kind[]>;
  readonly #gauges = new Map<string, (work: Runs<Course>) => number>();

  /** With `guesses`, open sentences may be given a meaning. Its methods throw `OutOfSteps`. */
  constructor(
    private readonly hearings: readonly Hearing[],
    private readonly steps: Steps,
    guesses?: Guesses,
  ) {
    this.#kinds = {
      numbers: kindsIn(hearings, 'numbers', guesses),
      words: kindsIn(hearings, 'words', guesses),
    };
  }

  /** It has a choice for every slot, also in the cases that fail. */
  best(): Found {
    const { choices, passing } = this.#mostPoints();
    let nearest = choices;
    for (const hearing of this.hearings.filter((one) => !passing.includes(one)))
      for (const domain of DOMAINS) nearest = this.#nearest(domain, hearing, nearest);
    return { choices: this.completed(nearest), passing };
  }

  /** Chooses for the slots that have no choice yet, so that each screen lies nearest to the model's. */
  completed(start: Choices): Choices {
    const choices = new Map(start);
    // A screen that shows little leaves the least doubt about what counts in it.
    const kinds = DOMAINS.flatMap((domain) => this.#kinds[domain]);
    for (const kind of kinds.sort((a, b) => a.slots.length - b.slots.length)) {
      const open = kind.slots.flatMap((slot, at) =>
        choices.has(slot) ? [] : (kind.options[at] ?? []).map((choice) => [slot, choice] as const),
      );
      if (open.length === 0) continue;
      const seenIn = this.hearings.filter((one) => kind.shareIn(one) > 0);
      const own = new Map(
        kind.slots.flatMap((slot) =>
          choices.has(slot) ? [[slot, choices.get(slot) as Choice]] : [],
        ),
      );
      const tables = [fixing(own), { slots: kind.slots, rows: kind.rowsFor(seenIn, this.steps) }];
      const [fitting] = solutionsOf(tables, this.steps);
      for (const [slot, choice] of fitting ?? this.#climbed(kind, own, open))
        choices.set(slot, choice);
    }
    return choices;
  }

  /** The share of the screens and endings that are possible, each taken by itself. */
  agreement(): number {
    let [possible, all] = [0, 0];
    for (const hearing of this.hearings) {
      for (const kind of DOMAINS.flatMap((domain) => this.#kinds[domain])) {
        const share = kind.shareIn(hearing);
        all += share;
        if (share > 0 && kind.rowsFor([hearing], this.steps).length > 0) possible += share;
      }
    }
    return all > 0 ? possible / all : 1;
  }

  #mostPoints(): Found {
    const whole = this.#passing(this.hearings);
    if (whole) return { choices: whole, passing: this.hearings };
    const able = this.hearings.filter((one) => this.#passing([one]));
    let best: Found = { choices: new Map(), passing: [] };
    const isBetter = (passing: readonly Hearing[]): boolean =>
      pointsOf(passing) > pointsOf(best.passing);
    const branch = (taken: readonly Hearing[], [next, ...rest]: readonly Hearing[]): void => {
      const all = [...taken, ...(next ? [next] : []), ...rest];
      if (!isBetter(all)) return;
      const choices = this.#passing(all);
      if (choices) best = { choices, passing: all };
      if (choices ?? !next) return;
      if (this.#passing([...taken, next])) branch([...taken, next], rest);
      branch(taken, rest);
    };
    branch([], able);
    return best;
  }

  /** A reading under which all these cases seem right. */
  #passing(hearings: readonly Hearing[]): Choices | undefined {
    const numbers = this.#fitting('numbers', hearings);
    for (const words of numbers.length > 0 ? this.#fitting('words', hearings) : []) {
      const both = numbers.map((some) => new Map([...some, ...words]));
      const found = both.find((choices) => this.#gap(null, hearings, choices) < 1);
      if (found) return found;
    }
    return undefined;
  }

  /** The nearest first. */
  #fitting(domain: Domain, hearings: readonly Hearing[]): Choices[] {
    const found: [Choices, number][] = [];
    for (const choices of solutionsOf(this.#tables(domain, hearings), this.steps)) {
      const gap = this.#gap(domain, hearings, choices);
      if (gap < 1 && found.push([choices, gap]) === MOST_RIVALS) break;
    }
    // Exact chances that agree differ only by rounding.
    const rank = (gap: number): number => Math.round(gap * 10);
    return found.sort(([, a], [, b]) => rank(a) - rank(b)).map(([choices]) => choices);
  }

  #nearest(domain: Domain, hearing: Hearing, start: Choices): Choices {
    let [best, least, tried] = [start, Infinity, 0];
    for (const choices of solutionsOf(
      [fixing(start), ...this.#tables(domain, [hearing])],
      this.steps,
    )) {
      const gap = this.#gap(domain, [hearing], choices);
      if (gap < least) [best, least] = [choices, gap];
      if (++tried === MOST_RIVALS) break;
    }
    return best;
  }

  /** Keeps one slot after another, for as long as that brings the screens nearer. */
  #climbed(kind: Kind, start: Choices, open: readonly (readonly [string, Choice])[]): Choices {
    let best: Choices = new Map([...open.map(([slot]) => [slot, 'dropped'] as const), ...start]);
    for (let least = kind.distanceUnder(best), before; best !== before;) {
      before = best;
      for (const [slot, choice] of open) {
        this.steps.spend(kind.slots.length * this.hearings.length);
        const tried = new Map(before).set(slot, choice);
        const distance = kind.distanceUnder(tried);
        if (distance < least - 1e-12) [best, least] = [tried, distance];
      }
    }
    return best;
  }

  #tables(domain: Domain, hearings: readonly Hearing[]): Table[] {
    return this.#kinds[domain].flatMap((kind) => {
      const isCommonIn = (hearing: Hearing): boolean => {
        const size = hearing.work.size ?? hearing.model.runs.size;
        return kind.shareIn(hearing) > (size === null ? 0 : (FEWEST_SIGHTINGS - 0.5) / size);
      };
      const seenIn = hearings.filter(isCommonIn);
      return seenIn.length > 0 ? { slots: kind.slots, rows: kind.rowsFor(seenIn, this.steps) } : [];
    });
  }

  /** Of the case that is furthest off, or of the first one that is too far off. */
  #gap(domain: Domain | null, hearings: readonly Hearing[], partly: Choices): number {
    const hasRareKinds = hearings.some(
      ({ work, model }) => (work.size ?? model.runs.size) !== null,
    );
    const choices = hasRareKinds ? this.completed(partly) : partly;
    let widest = 0;
    for (const hearing of hearings) {
      const { work, model, depth } = hearing;
      const gauge = remembered(
        this.#gauges,
        `${this.hearings.indexOf(hearing)} ${domain ?? ''}`,
        () => gaugeOf(model.runs, { domain, depth }, work.size),
      );
      this.steps.spend(work.shares.reduce((sum, [{ screens }]) => sum + 4 * screens.length, 0));
      widest = Math.max(widest, gauge(coursesOf(hearing, choices)));
      if (widest >= 1) break;
    }
    return widest;
  }
}

export function coursesOf({ work, model }: Hearing, choices: Choices): Runs<Course> {
  const known = new Map<readonly Token[], Fact[]>();
  const read = (tokens: readonly Token[]): Fact[] =>
    remembered(known, tokens, () => factsIn(tokens, choices, model.manner));
  return {
    size: work.size,
    shares: work.shares.map(([{ screens, ending }, share]) => [
      { screens: screens.map(read), ending },
      share,
    ]),
  };
}

/** A case that is worth nothing is still better passed than failed. */
export function pointsOf(hearings: readonly Pick<Hearing, 'points'>[]): number {
  return hearings.reduce((sum, { points }) => sum + points + 1e-6, 0);
}
