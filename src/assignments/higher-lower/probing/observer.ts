import * as z from 'zod/mini';
import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import { DOING_WITHOUT_RESERVE, loading, type Loaded } from '../../../runtimes/python/loading.ts';
import { PLACE } from '../../../runtimes/python/observed.ts';
import { lineAt, OUTLINING, type Line, type Outline } from '../../../runtimes/python/outline.ts';
import type { Python, Request } from '../../../runtimes/python/python.ts';
import type { Program } from '../../../runtimes/source.ts';
import { METHODS, PARTS, PYTHON_NAMES } from '../parts.ts';
import { observationsOf, type Observation } from './observation.ts';
import type { Probe } from './probe.ts';

const LOAD_OPTIONS = {
  isScripted: true,
  tryOuts: ['speel', ...METHODS.blind, PYTHON_NAMES.average],
  // A player needs no `__init__`, but a misspelt one is worth knowing of.
  wanted: Object.fromEntries(
    PARTS.map((part) => [PYTHON_NAMES[part], [...new Set([...METHODS[part], '__init__'])]]),
  ),
};

/** A game that recurses for this many turns is getting on, and has only met the end of our stack. */
const TURNS_OF_HONEST_RECURSION = 30;

type Ask = <Answer>(request: Request<Answer>) => Promise<Answer>;

/** One program, loaded in a fresh interpreter. Every method throws `CouldNotRun` at a limit of ours. */
export class Observer {
  private constructor(
    private readonly python: Python,
    private readonly ask: Ask,
    readonly loaded: Loaded,
    readonly outline: Outline,
  ) {}

  static async of(python: Python, program: Program, patienceMs: number): Promise<Observer> {
    const ask: Ask = (request) => python.ask(request, { patienceMs });
    python.reset();
    return new Observer(
      python,
      ask,
      await ask(loading(program, LOAD_OPTIONS)),
      await ask(OUTLINING),
    );
  }

  /**
   * The same program with other indentation, in this one's place. Its lines say what they said, so
   * the outline will do. No mark depends on it, so its loops need not be proved endless.
   */
  async moved(program: Program): Promise<Observer> {
    this.python.reset();
    const loaded = await this.ask(loading(program, LOAD_OPTIONS));
    await this.ask(DOING_WITHOUT_RESERVE);
    return new Observer(this.python, this.ask, loaded, this.outline);
  }

  /** The probes run on one load of the program and stop at the first trouble, or each on its own. */
  async observe(probes: readonly Probe[], apart = false): Promise<Observation[]> {
    const input = { probes, apart };
    const seen = await this.ask({ name: 'observe', input, answer: observationsOf(probes) });
    if (seen.some(isTooDeep)) throw new CouldNotRun({ code: 'too-deep', values: {} });
    return seen;
  }

  /** The lines that a probe runs: while the object is made, then in each game or guess. */
  async trace(probe: Probe): Promise<Line[][]> {
    const trails = await this.ask({ name: 'trace', input: probe, answer: z.array(z.array(PLACE)) });
    return trails.map((trail) => trail.map((place) => lineAt(this.outline, place)));
  }

  /** The attributes in which the student's game keeps its turn limit, as the outline names them. */
  async limitNames(): Promise<string[]> {
    const names = await this.ask({ name: 'limit_names', input: {}, answer: z.array(z.string()) });
    return names.map((name) => `.${name}`);
  }
}

function isTooDeep({ trouble, games }: Observation): boolean {
  const isRecursion = trouble?.kind === 'crash' && trouble.crash.detail?.kind === 'recursion';
  return isRecursion && (games.at(-1)?.calls.length ?? 0) > TURNS_OF_HONEST_RECURSION;
}
