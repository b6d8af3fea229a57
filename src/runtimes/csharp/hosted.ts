import * as z from 'zod/mini';
import { RaadlabError } from '../../errors/error.ts';
import type { Connect } from '../../remote/protocol.ts';
import { Remote } from '../../remote/remote.ts';
import { resultOf, STARTING } from '../calling.ts';
import { CouldNotRun } from '../could-not-run.ts';
import type { Program } from '../source.ts';
import { refusalOf, type CompileError, type CSharp, type Loaded, type Order } from './csharp.ts';
import { LOADING, OBSERVATION, TALLY, TRACE, type Trace } from './observed.ts';

/** A host that is built, and can be started any number of times. */
export interface Host {
  readonly connect: Connect<true>;
  /** Where the SDK lies. */
  readonly folder: string;
}

type Orders = Record<string, (input: unknown) => unknown>;

/** C# in a process that can be ended at any moment, and is then started anew. */
export class HostedCSharp implements CSharp {
  #remote: Remote<Orders, true> | undefined;
  readonly #closing = new AbortController();

  constructor(
    private readonly host: () => Promise<Host>,
    private readonly model: string | null,
  ) {}

  async version(): Promise<string> {
    const started = await (await this.#connected()).call('start', this.model, STARTING);
    if ('failure' in started) {
      const { folder } = await this.host();
      throw new RaadlabError('broken-dotnet', { folder, reason: started.reason });
    }
    return z.string().parse(started.result);
  }

  async ask<Answer>({ name, input, answer }: Order<Answer>, patienceMs: number): Promise<Answer> {
    const remote = await this.#connected();
    if (!remote.isRunning) await this.version();
    return answer.parse(resultOf(await remote.call(name, input, { patienceMs })));
  }

  async load(
    program: Program,
    watched: Readonly<Record<string, string>>,
    patienceMs: number,
  ): Promise<Loaded | CompileError> {
    const ask = <Answer>(name: string, input: unknown, answer: z.ZodMiniType<Answer>) =>
      this.ask({ name, input, answer }, patienceMs);

    const loading = await ask('load', { files: program.map(({ text }) => text), watched }, LOADING);
    if (loading.kind === 'compile-error') return loading;
    if (loading.kind !== 'ready') throw refusalOf(loading, program);
    return {
      ...loading,
      run: async (script) => withinMemory(await ask('run', script, TRACE)),
      async call(leadIn, { id }, calls) {
        const seen = await ask(
          'call',
          { leadIn, method: id, calls },
          z.nullable(z.array(OBSERVATION)),
        );
        return seen?.map(withinMemory) ?? null;
      },
      async tally(leadIn, { id }, { after = [], samples = 0 } = {}) {
        const tally = await ask('tally', { leadIn, method: id, after, samples }, z.nullable(TALLY));
        tally?.outcomes?.forEach(({ example }) => withinMemory(example));
        return tally;
      },
    };
  }

  close(): void {
    this.#closing.abort();
    this.#remote?.close();
  }

  async #connected(): Promise<Remote<Orders, true>> {
    const { connect } = await this.host();
    this.#closing.signal.throwIfAborted();
    return (this.#remote ??= new Remote(connect));
  }
}

function withinMemory<Seen extends Trace>(seen: Seen): Seen {
  if (seen.ending.kind === 'out-of-memory')
    throw new CouldNotRun({ code: 'out-of-memory', values: {} });
  return seen;
}
