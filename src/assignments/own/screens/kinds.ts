// Screens with the same slots are of one kind. For each kind and case, a table lists the ways to keep
// and drop those slots under which each of its screens is one that the model may show there.

import { groupBy } from '../../../grading/intake/collections.ts';
import type { Expectation, Runs } from './expectation.ts';
import { valuesOf, WAYS } from './numerals.ts';
import { factsOf, inOrder, type Choice, type Fact } from './reading.ts';
import type { Domain, Token } from './tokens.ts';
import type { Ending } from './transcript.ts';

export interface TokenRun {
  readonly screens: readonly (readonly Token[])[];
  readonly ending: Ending;
}

/** One case: what the work did, and what the model does. */
export interface Hearing {
  readonly work: Runs<TokenRun>;
  readonly model: Expectation;
  readonly points: number;
  /** Screens past this many are not looked at. */
  readonly depth: number;
}

interface Sighting {
  readonly tokens: readonly Token[];
  readonly index: number;
  share: number;
}

export interface Row {
  /** For each slot of the kind. */
  readonly choices: readonly Choice[];
  /** Equal for rows that give the same facts. */
  readonly effect: string;
}

/** The meanings that an open sentence might be given. */
export type Guesses = (token: Token) => readonly Fact[];

export class OutOfSteps extends Error {}

export class Steps {
  constructor(private left: number) {}

  spend(steps: number): void {
    if ((this.left -= steps) < 0) throw new OutOfSteps();
  }
}

/** More screens of one kind seldom rule out more, and the whole runs are compared afterwards. */
const MOST_SIGHTINGS = 40;
/** A sample of the model lacks some of what the model can do. */
const UNSEEN_SHARE = 0.05;
const MOST_GUESSES = 2;

export class Kind {
  readonly slots: readonly string[];
  readonly #sightings = new Map<Hearing, Map<string, Sighting>>();
  readonly #tables = new Map<Hearing, Map<string, Row>>();
  #options: readonly (readonly Choice[])[] | undefined;

  constructor(
    readonly domain: Domain,
    private readonly tokens: readonly Token[],
    private readonly guesses: Guesses,
  ) {
    this.slots = [...new Set(tokens.map(({ slot }) => slot))];
  }

  see(hearing: Hearing, tokens: readonly Token[], index: number, share: number): void {
    const sightings = this.#sightings.get(hearing) ?? new Map<string, Sighting>();
    const key = `${index} ${tokens.map((one) => (one.kind === 'numeral' ? one.numeral : '')).join(' ')}`;
    const sighting = sightings.get(key) ?? { tokens, index, share: 0 };
    sighting.share += share;
    this.#sightings.set(hearing, sightings.set(key, sighting));
  }

  shareIn(hearing: Hearing): number {
    return [...(this.#sightings.get(hearing)?.values() ?? [])].reduce(
      (sum, one) => sum + one.share,
      0,
    );
  }

  /** The rows that hold in all these cases: first those that guess least, then those that drop least. */
  rowsFor(hearings: readonly Hearing[], steps: Steps): Row[] {
    const tables = hearings.map((hearing) => {
      const table = this.#tables.get(hearing) ?? this.#tableFor(hearing, steps);
      this.#tables.set(hearing, table);
      return table;
    });
    const rows = [...(tables[0] ?? [])].flatMap(([key, { choices }]) => {
      const effects = tables.map((table) => table.get(key)?.effect);
      return effects.includes(undefined) ? [] : { choices, effect: effects.join('\n') };
    });
    steps.spend(tables.length * (1 + (tables[0]?.size ?? 0)));
    const dropped = ({ choices }: Row): number => choices.filter((one) => one === 'dropped').length;
    return rows.sort(
      (a, b) => guessesIn(a.choices) - guessesIn(b.choices) || dropped(a) - dropped(b),
    );
  }

  /** How far its screens lie from the model's under these choices, by their shares. */
  distanceUnder(choices: ReadonlyMap<string, Choice>): number {
    let sum = 0;
    for (const hearing of this.#sightings.keys()) {
      const { model } = hearing;
      for (const { tokens, index, share } of this.#someIn(hearing)) {
        const facts = tokens.flatMap((one) =>
          factsOf(one, choices.get(one.slot) ?? 'dropped', model.manner),
        );
        sum += share * (model.at(index)?.distanceTo(this.domain, facts) ?? 0);
      }
    }
    return sum;
  }

  /** For each slot, what could be chosen. Ways that make no difference here are left out. */
  get options(): readonly (readonly Choice[])[] {
    const all = [...this.#sightings.values()].flatMap((some) => [...some.values()]);
    return (this.#options ??= this.slots.map((slot): Choice[] => {
      const at = this.tokens.findIndex((one) => one.slot === slot);
      const token = this.tokens[at];
      // Of two sentences that would fit, this gives the meaning to the first.
      if (token?.kind === 'open')
        return [...this.guesses(token).map((one) => `=${one}` as const), 'dropped'];
      const odd = all
        .map(({ tokens }) => tokens[at])
        .flatMap((one) => (one?.kind === 'numeral' && /\D/.test(one.numeral) ? one.numeral : []));
      const ways = groupBy(WAYS, (way) =>
        odd.map((numeral) => valuesOf(numeral, way).join()).join(' '),
      );
      return [...Array.from(ways.values(), ([way]) => way), 'dropped'];
    }));
  }

  #someIn(hearing: Hearing): Sighting[] {
    const all = [...(this.#sightings.get(hearing)?.values() ?? [])];
    const stride = Math.ceil(all.length / MOST_SIGHTINGS);
    return all.filter((_, at) => at % stride === 0);
  }

  #tableFor(hearing: Hearing, steps: Steps): Map<string, Row> {
    const { model } = hearing;
    const isSampled = model.runs.size !== null;
    const sightings = this.#someIn(hearing).filter(({ index }) => !isSampled || model.at(index));
    const allowed = isSampled
      ? UNSEEN_SHARE * sightings.reduce((sum, one) => sum + one.share, 0)
      : 0;
    const table = new Map<string, Row>();
    const chosen = new Map<string, Choice>();
    const { options, domain } = this;

    const extend = (at: number, found: readonly (readonly Fact[])[]): void => {
      steps.spend(1 + sightings.length);
      const token = this.tokens[at];
      const off = sightings.filter(({ index }, one) => {
        const [expected, facts = []] = [model.at(index), found[one]];
        return token
          ? !expected?.mayStartWith(domain, facts)
          : expected?.distanceTo(domain, facts) !== 0;
      });
      if (off.reduce((sum, one) => sum + one.share, 0) > allowed) return;
      if (!token) {
        const choices = this.slots.map((slot) => chosen.get(slot) ?? 'dropped');
        const effect = JSON.stringify(found.map((facts) => inOrder(facts, model.manner)));
        table.set(choices.join('\n'), { choices, effect });
        return;
      }
      const earlier = chosen.get(token.slot);
      for (const choice of earlier ? [earlier] : (options[this.slots.indexOf(token.slot)] ?? [])) {
        chosen.set(token.slot, choice);
        if (guessesIn([...chosen.values()]) > MOST_GUESSES) continue;
        const more = sightings.map(({ tokens }) =>
          factsOf(tokens[at] ?? token, choice, model.manner),
        );
        extend(
          at + 1,
          found.map((facts, one) => [...facts, ...(more[one] ?? [])]),
        );
      }
      if (!earlier) chosen.delete(token.slot);
    };
    extend(
      0,
      sightings.map(() => []),
    );
    return table;
  }
}

export const isGuess = (choice: Choice): boolean => choice.startsWith('=');

function guessesIn(choices: readonly Choice[]): number {
  return choices.filter(isGuess).length;
}

/** Without `guesses`, open sentences are no tokens. */
export function kindsIn(hearings: readonly Hearing[], domain: Domain, guesses?: Guesses): Kind[] {
  const kinds = new Map<string, Kind>();
  const known = new Map<readonly Token[], readonly [Kind, Token[]]>();
  const kindOf = (screen: readonly Token[]): readonly [Kind, Token[]] => {
    const tokens = screen.filter(
      (one) => one.domain === domain && (one.kind !== 'open' || (guesses?.(one).length ?? 0) > 0),
    );
    const key = tokens.map(({ slot }) => slot).join('\n');
    const kind = kinds.get(key) ?? new Kind(domain, tokens, guesses ?? (() => []));
    kinds.set(key, kind);
    return [kind, tokens];
  };
  for (const hearing of hearings) {
    for (const [{ screens }, share] of hearing.work.shares) {
      for (const [index, screen] of screens.slice(0, hearing.depth).entries()) {
        const [kind, tokens] = known.get(screen) ?? kindOf(screen);
        known.set(screen, [kind, tokens]);
        kind.see(hearing, tokens, index, share);
      }
    }
  }
  return [...kinds.values()];
}
