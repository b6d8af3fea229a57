// Runs the teacher's model on each case, which makes the answer key.

import { PATIENCE_MS } from '../../grading/judge-all.ts';
import { CouldNotRun } from '../../runtimes/could-not-run.ts';
import { countsIn } from './comparing/exact.ts';
import { mostRunsAt, planFor, STEP_LIMIT } from './comparing/plan.ts';
import { profileOf, type Profile } from './comparing/profile.ts';
import { aspectsIn, counted, Tally, valuesOf, type Count } from './comparing/tally.ts';
import { answerToDemand } from './demands/model.ts';
import { overhearing } from './dialogue/overhearing.ts';
import { isDialogue, type WrittenCase } from './folder/case.ts';
import type { Folder } from './folder/folder.ts';
import type { Batch, Opened, RunnableCase, Runner } from './judging/runner.ts';
import { profileOfLaw, type Answer, type Key } from './key.ts';
import { Mistakes } from './mistakes.ts';
import type { Outcome } from './outcome.ts';

export interface ModelAnswer extends Answer, WrittenCase {
  /** What the model raised, and where. */
  readonly crashes: Batch['crashes'];
  readonly examples: readonly Outcome[];
  /** With `holds`, where the law does not tell. */
  readonly method?: 'exact' | 'sampled';
}

export interface ModelKey extends Key<ModelAnswer> {
  readonly opened: Opened;
}

const MOST_STEPS_OF_MODEL = 10_000_000;
export const MOST_STEPS = 40_000_000;
/** The runs that choose the aspects and the plan are not used for the test itself. */
const PILOT_RUNS = 1000;
const EXAMPLES = 3;

/** Throws a `RaadlabError` that names the file and line of any mistake in the model or a case. */
export async function keyOf(
  folder: Folder,
  anyRunner: Runner,
  onCase?: () => void,
): Promise<ModelKey> {
  const runner = overhearing(anyRunner).waiting(PATIENCE_MS.alone);
  const mistakes = new Mistakes(folder);
  const opened = await mistakes.whileLoading(runner.open([folder.solution], []));
  const parts = [];
  for (const part of folder.parts) {
    const cases = [];
    for (const one of part.cases) {
      cases.push(await answerTo(one, folder, runner));
      onCase?.();
    }
    parts.push({ ...part, cases });
  }
  return { language: folder.language, parts, hidden: 0, opened };
}

async function answerTo(
  written: WrittenCase,
  folder: Folder,
  runner: Runner,
): Promise<ModelAnswer> {
  const mistakes = new Mistakes(folder);
  const plain = { ...written, honoursSeeds: true, limit: MOST_STEPS_OF_MODEL };
  const demanded = async (one: WrittenCase & RunnableCase): Promise<ModelAnswer> => ({
    ...(await answerToDemand(one, folder, runner)),
    // The task leaves open how much work goes into a result.
    limit: MOST_STEPS,
    crashes: [],
    examples: [],
  });
  if (written.names) return demanded({ ...plain, needs: [], imports: [], records: {} });
  const uses = await mistakes.whileReading(written, runner.read(written, 'code'));
  if (written.reply !== null)
    await mistakes.whileReading({ ...written, code: written.reply }, runner.read(written, 'reply'));
  const tried = { ...plain, ...uses };
  if (written.holds !== undefined) {
    const expression = { ...written, code: written.holds };
    const { imports } = await mistakes.whileReading(expression, runner.read(written, 'holds'));
    return demanded({ ...tried, imports: [...uses.imports, ...imports] });
  }
  const walked = await mistakes.whileRunning(written, runner.walk(tried));
  const { law } = walked;
  const pilot = law
    ? null
    : await mistakes.whileRunning(written, runner.sample(tried, 'pilot', PILOT_RUNS));
  const { seeds, steps, runs, longest, crashes } = pilot ?? walked;
  const counts = law ? countsIn(law) : counted(pilot?.outcomes ?? []);
  const honoursSeeds = seeds.length > 0;
  const mostRuns = mostRunsAt(steps / runs);
  const limit = Math.min(MOST_STEPS, STEP_LIMIT.spare + STEP_LIMIT.times * longest);
  const examples = valuesOf(counts.slice(0, EXAMPLES));
  const answer = { ...tried, honoursSeeds, limit, law, mostRuns, crashes, examples };
  if (law) return { ...answer, profileAt: profileOfLaw(law) };

  const sample = new GrowingSample(folder, { ...tried, honoursSeeds }, counts, mostRuns);
  await sample.profileAt(0, runner);
  return {
    ...answer,
    ...(isDialogue(written) && { specimens: counts }),
    profileAt: (stage, other) => sample.profileAt(stage, other),
  };
}

/** The model's runs on one case. They are the same, whoever asks for them and when. */
class GrowingSample {
  readonly #stages: readonly number[];
  readonly #profiles: (Promise<Profile> | undefined)[] = [];
  #tally: Tally;

  constructor(
    private readonly folder: Folder,
    private readonly one: RunnableCase & WrittenCase,
    pilot: readonly Count[],
    mostRuns: number,
  ) {
    this.#stages = planFor(mostRuns).stages;
    this.#tally = new Tally(aspectsIn(pilot));
  }

  profileAt(stage: number, runner: Runner): Promise<Profile> {
    return (this.#profiles[stage] ??= this.#grow(
      stage,
      overhearing(runner).waiting(PATIENCE_MS.alone),
    ).catch((error: unknown) => {
      // A mistake in the model stays, but a machine that was busy may do better.
      const { cause } = error as Error;
      if (cause instanceof CouldNotRun && cause.mayPass) this.#profiles[stage] = undefined;
      throw error;
    }));
  }

  async #grow(stage: number, runner: Runner): Promise<Profile> {
    const mistakes = new Mistakes(this.folder);
    if (stage > 0) {
      await this.profileAt(stage - 1, runner);
      await mistakes.whileLoading(runner.open([this.folder.solution], []));
    }
    const [tally, runs = 0] = [this.#tally, this.#stages[stage]];
    // A stage is added whole or not at all, so that a second try makes the very same runs.
    const batches: Count[][] = [];
    for (let made = tally.runs; made < runs;) {
      const batch = runner.sample(this.one, `model ${made}`, runs - made);
      const { outcomes } = await mistakes.whileRunning(this.one, batch);
      batches.push(counted(outcomes));
      made += outcomes.length;
    }
    for (const counts of batches) tally.add(counts);
    if (stage === this.#stages.length - 1) this.#tally = new Tally([]);
    return profileOf(tally, false);
  }
}
