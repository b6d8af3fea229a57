// A run that passes its limit proves little while it is still drawing: correct work may draw until
// it is lucky. docs/chance.md has the argument.

import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import type { Place } from '../../../runtimes/source.ts';
import { STEP_LIMIT } from '../comparing/plan.ts';
import type { Answer } from '../key.ts';
import { briefly } from '../mistakes.ts';
import { inWork, type Endless, type Runner, type Trouble } from './runner.ts';

/** As much of a trial as counts here. */
interface Tried {
  readonly answer: Answer;
  /** Of a sample, the runs that have ended. */
  readonly runs: number;
  readonly failure: { readonly kind: string; readonly trouble?: Trouble } | null;
}

interface Setting {
  readonly runner: Runner;
  readonly seed: string;
  readonly endless?: readonly Place[];
}

/** Further runs, which share one limit. If half of all runs end, 1 in 10^15 has none that does. */
const TRIES = 50;
/** In the place of the limit's spare steps, for a loop that has failed another case already. */
const SPARE_AGAIN = 100_000;

export function endlessIn({ failure }: Tried): Endless | undefined {
  return failure?.trouble?.kind === 'endless' ? failure.trouble : undefined;
}

/** Makes the `attempt`, and throws `CouldNotRun` where its steps run out without proving a thing. */
export async function withProof<Trial extends Tried>(
  attempt: (answer: Answer) => Promise<Trial>,
  answer: Answer,
  { runner, seed, endless = [] }: Setting,
): Promise<Trial> {
  if (endless.length > 0 && answer.limit >= STEP_LIMIT.spare) {
    const trial = await attempt({
      ...answer,
      limit: answer.limit - STEP_LIMIT.spare + SPARE_AGAIN,
    });
    const loop = endlessIn(trial);
    if (!loop) return { ...trial, answer };
    if (isAmong(endless, loop.place) && !(loop.isDrawing && trial.runs > 0)) return trial;
  }

  const trial = await attempt(answer);
  const loop = endlessIn(trial);
  if (!loop?.isDrawing || (trial.runs === 0 && !(await everEnds(answer, runner, seed))))
    return trial;
  const line = inWork(loop.place)?.line ?? null;
  throw new CouldNotRun({ code: 'still-drawing', values: { code: briefly(answer), line } });
}

async function everEnds(answer: Answer, runner: Runner, seed: string): Promise<boolean> {
  const short = { ...answer, limit: answer.limit / TRIES };
  for (let at = 0; at < TRIES; at++) {
    const { outcomes } = await runner.sample(short, `try ${seed} ${at}`, 1);
    if (outcomes.length > 0) return true;
  }
  return false;
}

function isAmong(places: readonly Place[], place: Place | null): boolean {
  return places.some(({ file, line }) => file === place?.file && line === place.line);
}
