import type { ZodMiniType } from 'zod/mini';
import type { Python } from '../../runtimes/python/python.ts';
import { Failed } from './faults.ts';
import { LOADED, observationsOf, type Loaded, type Observation } from './observation.ts';
import type { Probe } from './probe.ts';

const PLAYER_METHODS = ['eerste_poging', 'nieuwe_poging'];
const WANTED = {
  HogerLager: ['__init__', 'speel'],
  SpelerDom: [...PLAYER_METHODS, '__init__'],
  SpelerRandom: [...PLAYER_METHODS, '__init__'],
  SpelerSlim: [...PLAYER_METHODS, '__init__'],
  gemiddeld_aantal_beurten: [],
};

// The clock only catches what steps cannot count, such as 9 ** 9 ** 9. A part needs a small
// fraction of its least allowance; the whole file stays under 15 s, restarts included.
const FILE_ALLOWANCE_MS = 4000;
const LEAST_ALLOWANCE_MS = 800;

/** One submission in Python. Where Python hangs or dies, the part at hand has `Failed`. */
export class Observer {
  #loaded = false;
  #usedMs = 0;
  #deadlineMs = FILE_ALLOWANCE_MS;

  constructor(
    private readonly python: Python,
    private readonly source: string,
  ) {}

  startPart(): void {
    this.#deadlineMs = Math.max(FILE_ALLOWANCE_MS, this.#usedMs + LEAST_ALLOWANCE_MS);
  }

  load(): Promise<Loaded> {
    this.python.reset();
    this.#loaded = true;
    return this.#request(
      { kind: 'load', purpose: 'judging', source: this.source, wanted: WANTED },
      LOADED,
    );
  }

  /** The probes run on one load of the file and stop at the first trouble, or each on its own. */
  async observe(probes: readonly Probe[], apart = false): Promise<Observation[]> {
    if (!this.#loaded) await this.load();
    return this.#request({ kind: 'observe', probes, apart }, observationsOf(probes));
  }

  async #request<Answer>(request: object, shape: ZodMiniType<Answer>): Promise<Answer> {
    const reply = await this.python.request(request, this.#deadlineMs - this.#usedMs);
    this.#usedMs += reply.elapsedMs;
    const answer = 'answer' in reply ? shape.safeParse(reply.answer) : undefined;
    if (answer?.success) return answer.data;
    this.#loaded = false;
    const timedOut = 'failure' in reply && reply.failure === 'timeout';
    throw new Failed({ code: timedOut ? 'endless-loop' : 'crash', line: null });
  }
}
