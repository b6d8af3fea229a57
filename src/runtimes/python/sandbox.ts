import { RaadlabError } from '../../errors/error.ts';
import type { FromGuest, Guest, Sources, StartGuest, ToGuest } from './messages.ts';
import type { Beat, Python, Reply } from './python.ts';

type Booted = Extract<FromGuest, { kind: 'booted' }>;

const START_LIMIT_MS = 180_000;

/** Python in a guest that can be ended at any moment. Nothing else stops all that Python can do. */
export class Sandbox implements Python {
  #guest: Guest | null = null;
  #guestHasSnapshot = false;
  #booted: Promise<Booted> | undefined;
  #isRestored = false;
  #isClosed = false;
  #hear: (message: FromGuest) => void = () => undefined;

  constructor(
    private readonly startGuest: StartGuest,
    private readonly sources: Sources,
  ) {}

  async version(): Promise<string> {
    return (await this.#boot()).version;
  }

  reset(): void {
    this.#isRestored = false;
  }

  async request(request: object, limitMs: number, onBeat?: (beat: Beat) => void): Promise<Reply> {
    const { snapshot } = await this.#boot();
    if (!this.#isRestored) {
      await this.#start({
        kind: 'restore',
        snapshot: this.#guestHasSnapshot ? undefined : snapshot,
      });
      this.#isRestored = true;
    }
    const start = performance.now();
    const reply = await this.#exchange(
      { kind: 'request', json: JSON.stringify(request) },
      limitMs,
      onBeat,
    );
    const elapsedMs = performance.now() - start;
    if (reply?.kind === 'answer') return { answer: reply.answer, elapsedMs };
    this.#dismiss();
    return { failure: reply ? 'died' : 'timeout', elapsedMs };
  }

  /** Ends the guest for good. A request that is under way throws. */
  close(): void {
    this.#isClosed = true;
    this.#dismiss();
    this.#hear({ kind: 'died', reason: 'closed' });
  }

  #boot(): Promise<Booted> {
    return (this.#booted ??= this.#start({
      kind: 'boot',
      sources: this.sources,
    }) as Promise<Booted>);
  }

  async #start(message: ToGuest): Promise<FromGuest> {
    const reply = await this.#exchange(message, START_LIMIT_MS);
    if (!reply || reply.kind === 'died')
      throw new RaadlabError('no-python', { reason: reply?.reason ?? 'timeout' });
    this.#guestHasSnapshot = true;
    return reply;
  }

  /** The guest's reply, or undefined if none comes in time. */
  async #exchange(
    message: ToGuest,
    limitMs: number,
    onBeat?: (beat: Beat) => void,
  ): Promise<FromGuest | undefined> {
    this.#requireOpen();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const reply = await new Promise<FromGuest | undefined>((resolve) => {
      const wait = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => resolve(undefined), limitMs);
      };
      this.#hear = (heard) => {
        if (heard.kind !== 'beat') {
          resolve(heard);
        } else if (onBeat) {
          onBeat(heard);
          wait();
        }
      };
      wait();
      this.#currentGuest().send(message);
    });
    clearTimeout(timer);
    this.#hear = () => undefined;
    this.#requireOpen();
    return reply;
  }

  #currentGuest(): Guest {
    if (this.#guest) return this.#guest;
    const guest: Guest = this.startGuest((message) => {
      // The last words of a guest that was dismissed are not about the request at hand.
      if (this.#guest === guest) this.#hear(message);
    });
    return (this.#guest = guest);
  }

  #dismiss(): void {
    this.#guest?.kill();
    this.#guest = null;
    this.#guestHasSnapshot = false;
    this.#isRestored = false;
  }

  #requireOpen(): void {
    if (this.#isClosed) throw new RaadlabError('no-python', { reason: 'closed' });
  }
}
