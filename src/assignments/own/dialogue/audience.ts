// Judges all of a work's dialogues together, since one reading holds for them all.

import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import { counted } from '../comparing/tally.ts';
import type { Conduct } from '../judging/runner.ts';
import { tryCase, type Bench, type Trial } from '../judging/trial.ts';
import type { Answer } from '../key.ts';
import type { Outcome } from '../outcome.ts';
import { guessesFor } from '../screens/guesses.ts';
import { isGuess, OutOfSteps, Steps, type Hearing } from '../screens/kinds.ts';
import { pointsOf, Search, type Found } from '../screens/search.ts';
import type { Choices } from '../screens/solutions.ts';
import type { Token } from '../screens/tokens.ts';
import { idleQuestionsIn } from './idle.ts';
import { misstepIn, type Misstep } from './misstep.ts';
import { heardBy, tokenizerFor } from './overhearing.ts';
import { conductIn, hearingOf, pooled, poolOf, type Pooled, type Talk } from './pool.ts';
import { runWith } from './shown.ts';
import { UnknownWording } from './unknown-wording.ts';

export interface Heard {
  readonly trials: ReadonlyMap<Answer, Trial>;
  readonly missteps: ReadonlyMap<Answer, Misstep>;
  readonly idle: Conduct['idle'];
  readonly reading: Choices;
  readonly pool: readonly Pooled[];
}

const STEPS = 40_000_000;
/** A reading that a larger sample shows to be wrong is chosen anew, and tested on new runs. */
const ROUNDS = 3;
/** A reply needs the reading of the screen before it, so the reading grows screen by screen. */
const REPLIES = [0, 1, 2, Infinity];
const MOST_KEPT = 3000;

/** The bench's runner must be `overhearing`. Throws `CouldNotRun` where the work's wording is unknown, or too much to search. */
export async function hearAll(talks: readonly Talk[], bench: Bench): Promise<Heard> {
  try {
    return await new Audience(talks, bench).hear();
  } catch (error) {
    if (error instanceof OutOfSteps) throw new CouldNotRun({ code: 'no-reading', values: {} });
    throw error;
  }
}

class Audience {
  readonly #steps = new Steps(STEPS);
  readonly #bench: Bench;
  #conduct: Conduct = { idle: {}, slots: null };
  #pool: readonly Pooled[] = [];
  #reading: Choices = new Map();

  constructor(
    private readonly talks: readonly Talk[],
    bench: Bench,
  ) {
    this.#bench = { ...bench, cases: bench.cases * ROUNDS };
  }

  async hear(): Promise<Heard> {
    await this.#gather();
    const idle = await idleQuestionsIn(this.#pool, this.#bench.runner, this.#steps);
    if (Object.keys(idle).length > 0) await this.#gather({ idle });
    for (const replies of this.#replies ? REPLIES : []) {
      const slots = keptNumerals(this.#search(this.#hearings({ replies })).choices);
      if (slots.join() !== this.#conduct.slots?.join()) await this.#gather({ slots });
    }

    let trials = new Map<Answer, Trial>();
    let telling: Choices = new Map();
    let searched = this.#pool;
    for (let round = 0; round < ROUNDS; round++) {
      searched = this.#pool;
      const hearings = this.#hearings();
      const found = this.#search(hearings);
      telling = this.#withGuesses(hearings, found);
      const isKnown = [...found.choices].every(([slot, one]) => this.#reading.get(slot) === one);
      if (round > 0 && isKnown) break;
      this.#reading = found.choices;
      const promised = this.#pool.filter((_, at) =>
        found.passing.includes(hearings[at] as Hearing),
      );
      trials = await this.#test(round);
      const isSurprise = ({ answer, runs }: Pooled): boolean =>
        runs.size !== null && (trials.get(answer)?.failure?.kind ?? 'trouble') !== 'trouble';
      if (!promised.some(isSurprise)) break;
    }
    const { idle: answered } = this.#conduct;
    const missteps = this.#missteps(trials, new Map([...this.#reading, ...telling]), searched);
    return { trials, missteps, idle: answered, reading: this.#reading, pool: this.#pool };
  }

  get #replies(): boolean {
    return this.talks.some(({ answer }) => answer.reply !== null);
  }

  async #gather(change: Partial<Conduct> = {}): Promise<void> {
    this.#conduct = { ...this.#conduct, ...change };
    // A case whose runs did not end is not tried over and over.
    const talks = change.slots ? this.#pool : this.talks;
    this.#pool = await poolOf(talks, this.#bench.runner, this.#conduct, 'search');
  }

  #hearings(how?: Parameters<typeof hearingOf>[1]): Hearing[] {
    return this.#pool.map((one) => hearingOf(one, how));
  }

  #search(hearings: readonly Hearing[]): Found {
    return new Search(hearings, this.#steps).best();
  }

  /** The reading that feedback goes by. Unknown wording is no fault, and so it is none to tell. */
  #withGuesses(hearings: readonly Hearing[], plain: Found): Choices {
    if (plain.passing.length === hearings.length) return plain.choices;
    const { vocabulary } = tokenizerFor(this.talks[0]?.answer.phrases ?? []);
    const { choices, passing } = new Search(
      hearings,
      this.#steps,
      guessesFor(hearings, vocabulary),
    ).best();
    if (pointsOf(passing) <= pointsOf(plain.passing) + 1e-9) return choices;
    const sentences = new Map(
      tokensIn(hearings).flatMap(({ slot, sentence }) => {
        const choice = choices.get(slot) ?? 'dropped';
        return isGuess(choice) ? [[slot, { sentence, meaning: choice.slice(1) }] as const] : [];
      }),
    );
    if (sentences.size === 0) return choices;
    const steps = runWith([...sentences.keys()], this.#pool, choices);
    throw new UnknownWording([...sentences.values()], steps);
  }

  /** The runs of a case that fails go into the pool, for the next round and for the feedback. */
  async #test(round: number): Promise<Map<Answer, Trial>> {
    const trials = new Map<Answer, Trial>();
    const bench = { ...this.#bench, seed: `${this.#bench.seed} ${round}` };
    const slots = this.#replies ? keptNumerals(this.#reading) : null;
    for (const talk of this.talks) {
      const { answer } = talk;
      const seen: Outcome[] = [];
      const hear = (raw: readonly Outcome[]): Outcome[] => {
        seen.push(...raw.slice(0, Math.max(0, MOST_KEPT - seen.length)));
        this.#meet(talk, raw);
        return heardBy(answer, this.#reading, raw);
      };
      const trial = await tryCase(
        { ...answer, ...conductIn(answer, { ...this.#conduct, slots }), hear },
        bench,
      );
      trials.set(answer, trial);
      const at = this.#pool.findIndex((one) => one.answer === answer && one.runs.size !== null);
      const sample = this.#pool[at];
      if (!sample || !trial.failure || trial.failure.kind === 'trouble') continue;
      const [fuller = sample] =
        trial.failure.kind === 'exact'
          ? await poolOf([talk], bench.runner, { ...this.#conduct, slots }, 'whole')
          : [pooled(talk, [...sample.counts, ...counted(seen)], false)];
      this.#pool = this.#pool.with(at, fuller);
    }
    return trials;
  }

  /** A sentence too rare for the search to have met it is read as suits the work. */
  #meet(talk: Talk, raw: readonly Outcome[]): void {
    const hearing = hearingOf(pooled(talk, counted(raw), false));
    const isNew = ({ slot, kind }: Token): boolean => kind !== 'open' && !this.#reading.has(slot);
    const shares = hearing.work.shares.filter(([{ screens }]) =>
      screens.some((one) => one.some(isNew)),
    );
    if (shares.length === 0) return;
    const news = { ...hearing, work: { ...hearing.work, shares } };
    this.#reading = new Search([news], this.#steps).completed(this.#reading);
  }

  #missteps(
    trials: ReadonlyMap<Answer, Trial>,
    reading: Choices,
    searched: readonly Pooled[],
  ): Map<Answer, Misstep> {
    const failing = this.#pool.filter(({ answer }) => trials.get(answer)?.failure);
    const inAnyOrder = failing.some(
      ({ answer }) => answer.order === 'kept' && answer.compare === 'facts',
    )
      ? searched.map((one) => hearingOf(one, { order: 'any' }))
      : [];
    const lenient = this.#search(inAnyOrder);
    return new Map(
      failing.flatMap((one) => {
        const isOrder = lenient.passing.includes(inAnyOrder[this.#pool.indexOf(one)] as Hearing);
        const byOrder = isOrder ? misstepIn(one, lenient.choices) : undefined;
        const misstep = byOrder?.kind === 'order' ? byOrder : misstepIn(one, reading);
        return misstep ? [[one.answer, misstep] as const] : [];
      }),
    );
  }
}

function tokensIn(hearings: readonly Hearing[]): Token[] {
  const screens = hearings.flatMap(({ work }) => work.shares.flatMap(([run]) => run.screens));
  return [...new Set(screens)].flat();
}

/** A numeral's slot starts with its place. */
function keptNumerals(choices: Choices): string[] {
  return [...choices]
    .flatMap(([slot, choice]) => (choice !== 'dropped' && /^-?\d/.test(slot) ? slot : []))
    .sort();
}
