import { RaadlabError } from '../errors/error.ts';
import type { Connect, Line, News, Service } from './protocol.ts';
import { startWatchdog, SYSTEM_CLOCK, type Clock } from './watchdog.ts';

export interface Watch<Progress> {
  /** How long the other side may go without progress. Without it, as long as it takes. */
  readonly patienceMs?: number;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Failure {
  readonly failure: 'silent' | 'died';
  readonly reason: string;
}

export type Reply<Result> = { readonly result: Result } | Failure;

/** A service that runs elsewhere, one call at a time. After a failure the next call starts it anew. */
export class Remote<Methods extends Service<Progress>, Progress> {
  #line: Line | null = null;
  /** Set while a call is under way. */
  #hear: ((news: News<Progress>) => void) | null = null;
  readonly #closing = new AbortController();

  constructor(
    private readonly connect: Connect<Progress>,
    private readonly clock: Clock = SYSTEM_CLOCK,
  ) {}

  /** Whether the next call meets the other side as the last call left it. */
  get isRunning(): boolean {
    return this.#line !== null;
  }

  get isBusy(): boolean {
    return this.#hear !== null;
  }

  /** Throws a `RaadlabError` that the service threw, and an `AbortError` once this is closed. */
  async call<Name extends keyof Methods & string>(
    name: Name,
    input: Parameters<Methods[Name]>[0],
    { patienceMs = Infinity, onProgress }: Watch<Progress> = {},
  ): Promise<Reply<Awaited<ReturnType<Methods[Name]>>>> {
    this.#closing.signal.throwIfAborted();
    let isSilent = false as boolean;
    const watchdog = startWatchdog(this.clock, patienceMs, () => {
      isSilent = true;
      this.#lose('timeout');
    });
    const news = await new Promise<Exclude<News<Progress>, { progress: Progress }>>((resolve) => {
      this.#hear = (heard) => {
        watchdog.feed();
        if ('progress' in heard) onProgress?.(heard.progress);
        else resolve(heard);
      };
      (this.#line ??= this.#open()).send({ name, input });
    }).finally(() => {
      watchdog.dismiss();
      this.#hear = null;
    });
    this.#closing.signal.throwIfAborted();
    if ('problem' in news) throw new RaadlabError(news.problem.code, news.problem.values);
    if ('died' in news) return { failure: isSilent ? 'silent' : 'died', reason: news.died };
    return { result: news.result as Awaited<ReturnType<Methods[Name]>> };
  }

  close(): void {
    this.#closing.abort();
    this.#lose('closed');
  }

  #open(): Line {
    const line: Line = this.connect((news) => {
      // The last words of a line that was ended are not about the call at hand.
      if (this.#line !== line) return;
      if ('died' in news) this.#lose(news.died);
      else this.#hear?.(news);
    });
    return line;
  }

  #lose(reason: string): void {
    this.#line?.end();
    this.#line = null;
    this.#hear?.({ died: reason });
  }
}

/** Lends `resource` to `use`, and closes it afterwards, or as soon as `signal` aborts. */
export async function closing<Resource extends { close(): void }, Result>(
  resource: Resource,
  signal: AbortSignal | undefined,
  use: (resource: Resource) => Promise<Result>,
): Promise<Result> {
  const close = (): void => resource.close();
  signal?.addEventListener('abort', close);
  try {
    signal?.throwIfAborted();
    return await use(resource);
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}
