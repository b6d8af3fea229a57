// "What is your name?" and "Play again?" are no part of the task. Which questions those are cannot be
// told from their words, so each is tried: does the work go more like the model without it?

import { highest } from '../../../grading/intake/collections.ts';
import type { Conduct, Runner } from '../judging/runner.ts';
import { guessesFor } from '../screens/guesses.ts';
import type { Steps } from '../screens/kinds.ts';
import { kindOf } from '../screens/reading.ts';
import { Search } from '../screens/search.ts';
import { tokenizerFor } from './overhearing.ts';
import { hearingOf, poolOf, type Pooled } from './pool.ts';

export const IDLE = { most: 3, answers: ['', 'n', 'no', 'nee', 'N'] };
/** So many choices are carried on to one more question: two may be needed before any of it helps. */
const BEAM = 3;
const MOST_QUESTIONS = 8;
const PERFECT = 2 - 1e-9;
const BETTER = 0.01;

interface Try {
  readonly idle: Conduct['idle'];
  readonly pool: readonly Pooled[];
  readonly score: number;
}

/** The idle questions by their place, each with its answer. */
export async function idleQuestionsIn(
  start: readonly Pooled[],
  runner: Runner,
  steps: Steps,
): Promise<Conduct['idle']> {
  if (start.length === 0 || scoreOf(start, steps) >= PERFECT) return {};
  const tried = async (idle: Conduct['idle']): Promise<Try> => {
    const pool = await poolOf(start, runner, { idle, slots: null }, 'probe');
    return { idle, pool, score: pool.length < start.length ? 0 : scoreOf(pool, steps) };
  };
  const widened = async (parent: Try, question: string): Promise<Try | undefined> => {
    const tries: Try[] = [];
    for (const answer of IDLE.answers) {
      const one = await tried({ ...parent.idle, [question]: answer });
      if (one.score >= PERFECT) return one;
      if (one.score > 0 && takesItsAnswer(one, parent)) tries.push(one);
    }
    return highest(tries, ({ score }) => [score]);
  };

  let best = await tried({});
  const seen = new Set<string>();
  for (let beam = [best], size = 0; size < IDLE.most; size++) {
    const next: Try[] = [];
    for (const parent of beam) {
      for (const question of questionsIn(parent.pool)) {
        const set = [...Object.keys(parent.idle), question].sort().join();
        const one = seen.size < seen.add(set).size ? await widened(parent, question) : undefined;
        if (!one) continue;
        if (one.score >= PERFECT) return one.idle;
        if (one.score > best.score + BETTER) best = one;
        next.push(one);
      }
    }
    beam = next.sort((a, b) => b.score - a.score).slice(0, BEAM);
  }
  return best.idle;
}

/** 2 where every run ends as one of the model's may, and every screen may be the model's. */
function scoreOf(pool: readonly Pooled[], steps: Steps): number {
  const hearings = pool.map((one) => hearingOf(one, { replies: 0 }));
  const endings = hearings.flatMap(({ work, model }) =>
    work.shares.map(([run, share]) => (model.mayEnd(run.screens.length, run) ? share : 0)),
  );
  const { vocabulary } = tokenizerFor(pool[0]?.answer.phrases ?? []);
  const screens = new Search(hearings, steps, guessesFor(hearings, vocabulary)).agreement();
  return screens + endings.reduce((sum, share) => sum + share, 0) / pool.length;
}

/** A real question crashes on Enter, or is asked again and again. */
function takesItsAnswer({ pool, idle }: Try, parent: Try): boolean {
  const crashing = (some: readonly Pooled[]): number =>
    some.filter(({ runs }) => runs.shares.some(([{ ending }]) => kindOf(ending) === 'crashes'))
      .length;
  return crashing(pool) <= crashing(parent.pool) && !questionsIn(pool).some((one) => one in idle);
}

function questionsIn(pool: readonly Pooled[]): string[] {
  const turns = pool.flatMap(({ runs }) => runs.shares.flatMap(([run]) => run.turns));
  return [...new Set(turns.flatMap(({ question }) => question ?? []))].slice(0, MOST_QUESTIONS);
}
