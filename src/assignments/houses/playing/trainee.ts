// Plays the training in a student's program, with the houses and the answers of a plan.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import type { Cue, Loaded, Scene, Script } from '../../../runtimes/csharp/csharp.ts';
import type { Trace } from '../../../runtimes/csharp/observed.ts';
import type { Opening } from '../findings.ts';
import { readPlay, type Play } from '../reading/play.ts';
import { cutAtQuestions, USUAL_RHYTHM, type Rhythm } from './rhythms.ts';

export interface Offer {
  readonly price: number;
  readonly buys: boolean;
}

export interface Plan {
  readonly opening: Opening;
  readonly offers: readonly Offer[];
}

/** How to make a program offer a house of our choice. */
export interface Market {
  readonly cue: Cue;
  /** For each price, from low to high, the draws that give it. */
  readonly houses: ReadonlyMap<number, readonly number[]>;
}

export type Answers = readonly [yes: string, no: string];

export const EXAM_ANSWERS: Answers = ['j', 'n'];
/** To see the rest of a program that misreads the exam's. */
// prettier-ignore
export const OTHER_ANSWERS: readonly Answers[] = [['n', 'j'], ['ja', 'nee'], ['J', 'N'], ['y', 'n'], ['true', 'false'], ['1', '0']];

/** What a program wants to be told. */
export interface Dialect {
  readonly bonus: Answers;
  readonly buying: Answers;
  /** An answer to a question before the difficulty, such as a name. */
  readonly greeting?: string;
  readonly asksBonusFirst?: boolean;
  readonly rhythm?: Rhythm;
}

/** Enough to see that a program goes on for too long. */
export const PLANNED_OFFERS = MOST_OFFERS + 4;
/** For a question that the exam does not have: "again?", or "press Enter". */
const SPARE_ANSWERS = ['n', '', 'n', ''];

export class Trainee {
  /** A plan always gives the same play, and several judges want the same plans. */
  readonly #plays = new Map<string, Play>();

  constructor(
    readonly program: Loaded,
    readonly market: Market,
    readonly dialect: Dialect = { bonus: EXAM_ANSWERS, buying: EXAM_ANSWERS },
    readonly standIns: readonly string[] = [],
  ) {}

  get prices(): number[] {
    return [...this.market.houses.keys()];
  }

  get middlePrice(): number {
    return this.prices[(this.prices.length - 1) >> 1] ?? 0;
  }

  with({ program = this.program, market = this.market }: Partial<Trainee>): Trainee {
    return new Trainee(program, market, this.dialect, this.standIns);
  }

  speaking(dialect: Partial<Dialect>): Trainee {
    return new Trainee(this.program, this.market, { ...this.dialect, ...dialect }, this.standIns);
  }

  /** With the model solution's method in the place of the student's. */
  beside(method: string): Trainee {
    return new Trainee(this.program, this.market, this.dialect, [...this.standIns, method]);
  }

  async play(plan: Plan): Promise<Play> {
    const key = JSON.stringify(plan);
    const known = this.#plays.get(key);
    if (known) return known;
    const play = this.#read(await this.program.run(this.script(plan)), plan);
    this.#plays.set(key, play);
    return play;
  }

  script({ opening, offers }: Plan): Script {
    const { rhythm = USUAL_RHYTHM, buying } = this.dialect;
    const all = offers.map(({ buys }) => buying[buys ? 0 : 1]);
    const due = (houses: number): string[] => [
      ...rhythm.answersAfter(houses, all),
      ...SPARE_ANSWERS,
    ];
    const rounds = offers.map((offer, at): Scene => ({
      draws: this.market.houses.get(this.#priceOf(offer)) ?? [],
      answers: due(at + 1),
    }));
    const first = { draws: [], answers: [...this.answersTo(opening), ...due(0)] };
    return { scenes: [first, ...rounds], cue: this.market.cue, standIns: this.standIns };
  }

  answersTo({ difficulty, bonus }: Opening): string[] {
    const { greeting, asksBonusFirst } = this.dialect;
    const answers = [String(difficulty), this.dialect.bonus[bonus ? 0 : 1]];
    return [
      ...(greeting === undefined ? [] : [greeting]),
      ...(asksBonusFirst ? answers.reverse() : answers),
    ];
  }

  #read(trace: Trace, { opening, offers }: Plan): Play {
    const priceIn = (scene: number): number => this.#priceOf(offers[scene]);
    if (!this.dialect.rhythm?.startsAtQuestion)
      return readPlay(trace, opening, this.market.cue.method ? undefined : priceIn);
    const events = cutAtQuestions(trace.events, this.answersTo(opening).length);
    return readPlay({ ...trace, events }, opening, priceIn);
  }

  #priceOf(offer: Offer | undefined): number {
    return this.dialect.rhythm?.hasOneHouse ? this.middlePrice : (offer?.price ?? 0);
  }
}
