import * as z from 'zod/mini';
import { RaadlabError, type Problem } from '../../errors/error.ts';
import type { Connect } from '../../remote/protocol.ts';
import { Remote, type Watch } from '../../remote/remote.ts';
import type { Clock } from '../../remote/watchdog.ts';
import { resultOf, STARTING } from '../calling.ts';
import { CouldNotRun } from '../could-not-run.ts';
import type { Guest } from './guest.ts';
import type { Beat, Python, Request, Sources } from './python.ts';

const LIMIT_MET = z.object({
  limit: z.enum(['missing-library', 'not-allowed', 'out-of-memory', 'too-deep']),
  name: z.string(),
});

/** Python in a guest that can be ended at any moment. Nothing else stops all that Python can do. */
export class Sandbox implements Python {
  readonly #remote: Remote<Guest, Beat>;
  #version: Promise<string> | undefined;
  #isDue = false;

  constructor(
    connect: Connect<Beat>,
    private readonly sources: Sources,
    clock?: Clock,
  ) {
    this.#remote = new Remote(connect, clock);
  }

  /** Whether it has started, and waits for a request. */
  get isIdle(): boolean {
    return this.#remote.isRunning && !this.#remote.isBusy;
  }

  version(): Promise<string> {
    return (this.#version ??= this.#start());
  }

  reset(): void {
    this.#isDue = true;
  }

  async ask<Answer>({ name, input, answer }: Request<Answer>, watch: Watch<Beat>): Promise<Answer> {
    await this.version();
    if (this.#isDue) {
      resultOf(await this.#remote.call('renew', this.sources, STARTING));
      this.#isDue = false;
    }
    const asked = await this.#remote.call('ask', JSON.stringify({ name, input }), watch);
    const reply = parsed(resultOf(asked));
    const answered = z.object({ answer }).safeParse(reply).data;
    if (answered) return answered.answer;
    throw new CouldNotRun(problemIn(reply));
  }

  close(): void {
    this.#remote.close();
  }

  async #start(): Promise<string> {
    const outcome = await this.#remote.call('renew', this.sources, STARTING);
    if ('result' in outcome) return outcome.result;
    this.#version = undefined;
    throw new RaadlabError('no-python', { reason: outcome.reason });
  }
}

/** Work can spoil the harness, so that it answers with anything at all. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

function problemIn(reply: unknown): Problem {
  const { limit = 'runtime-died', name = '' } = LIMIT_MET.safeParse(reply).data ?? {};
  if (limit === 'missing-library') return { code: limit, values: { library: name } };
  if (limit === 'not-allowed') return { code: limit, values: { action: name } };
  return { code: limit, values: {} };
}
