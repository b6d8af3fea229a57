import type { ZodMiniType } from 'zod/mini';
import { OUTLINING, type Outline } from '../../../runtimes/python/outline.ts';
import type { Python } from '../../../runtimes/python/python.ts';
import type { Place, Program } from '../../../runtimes/source.ts';
import { BUDGET } from '../comparing/plan.ts';
import { OPENED, READ_CASE, SAMPLED, TRAIL, WALKED } from '../requests.ts';
import type { Opened, ReadCase, RunnableCase, Sampled, Walked } from '../requests.ts';

/** Five dice and seven cards still fit. */
export const MOST_PATHS = 10_000;
/** These keep one answer from Python at a few megabytes. */
const BATCH = { runs: 20_000, steps: 2_000_000 };

/** Runs cases on one program at a time: a student's work, or the model. */
export class Runner {
  constructor(
    private readonly python: Python,
    private readonly patienceMs: number,
  ) {}

  /** The same Python, given at least this long. */
  waiting(patienceMs: number): Runner {
    return new Runner(this.python, Math.max(patienceMs, this.patienceMs));
  }

  /** `needs` are the names to look for. */
  open(program: Program, needs: readonly string[]): Promise<Opened> {
    const files = program.map(({ name, text, cells = [1] }) => ({ name, text, cells }));
    this.python.reset();
    return this.#ask('open_work', { files, needs }, OPENED);
  }

  read(code: string): Promise<ReadCase> {
    return this.#ask('read_case', { code }, READ_CASE);
  }

  outline(): Promise<Outline> {
    return this.python.ask(OUTLINING, { patienceMs: this.patienceMs });
  }

  walk(one: RunnableCase): Promise<Walked> {
    return this.#ask('walk', { ...batchOf(one, ''), paths: MOST_PATHS, budget: BUDGET }, WALKED);
  }

  /** At least one run, and at most `runs`. Each `seed` gives runs that owe nothing to another's. */
  sample(one: RunnableCase, seed: string, runs: number): Promise<Sampled> {
    return this.#ask(
      'sample',
      { ...batchOf(one, seed), runs: Math.min(runs, BATCH.runs) },
      SAMPLED,
    );
  }

  /** The last lines of one run. */
  trace(one: RunnableCase): Promise<Place[]> {
    return this.#ask('trace', batchOf(one, ''), TRAIL);
  }

  #ask<Answer>(name: string, input: object, answer: ZodMiniType<Answer>): Promise<Answer> {
    return this.python.ask({ name, input, answer }, { patienceMs: this.patienceMs });
  }
}

function batchOf(one: RunnableCase, seed: string): object {
  const { code, input, compare, needs, imports, honoursSeeds, limit } = one;
  return {
    case: { code, input, compare, needs, imports },
    honoursSeeds,
    limit,
    budget: BATCH.steps,
    seed: JSON.stringify([seed, code, input]),
  };
}
