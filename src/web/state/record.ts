// A value in IndexedDB that several tabs may change at once.

import { signal, type Signal } from '@preact/signals';
import { del, get, update, type UseStore } from 'idb-keyval';

export type Edit<Value> = (value: Value) => Value;

/** How a value is stored. `read` gets undefined where nothing is, and throws at what it cannot read. */
export interface Format<Value> {
  readonly read: (stored: unknown) => Value;
  readonly write: (value: Value) => unknown;
}

interface Stamped {
  /** New at each write, so that a tab can tell whether another wrote in between. */
  readonly stamp: number;
  readonly value: unknown;
}

/**
 * A change is kept as a function until it is saved. If another tab has saved meanwhile, it is made
 * again on what that tab left, so that neither writes over the other.
 */
export class SharedRecord<Value> {
  /** A browser may refuse storage, or have none left. The value then lasts until a reload. */
  readonly storage = signal<'opening' | 'open' | 'refused'>('opening');
  readonly opened: Promise<void>;
  readonly #value: Signal<Value>;
  readonly #otherTabs: BroadcastChannel;
  readonly #unsaved: Edit<Value>[] = [];
  #stamp: number | undefined;
  #saving: Promise<void> | undefined;

  constructor(
    private readonly store: UseStore,
    private readonly key: string,
    private readonly format: Format<Value>,
  ) {
    this.#value = signal(format.read(undefined));
    this.#otherTabs = new BroadcastChannel(`raadlab ${key}`);
    this.#otherTabs.onmessage = () => void this.#load();
    addEventListener('pageshow', ({ persisted }) => persisted && void this.#load());
    addEventListener('beforeunload', (event) => this.#unsaved.length > 0 && event.preventDefault());
    this.opened = this.#load();
  }

  get value(): Value {
    return this.#value.value;
  }

  edit(change: Edit<Value>): void {
    this.#value.value = change(this.#value.peek());
    this.#unsaved.push(change);
    this.#saving ??= this.#save();
  }

  /** Whether every change so far has reached the disk. */
  async isSaved(): Promise<boolean> {
    await this.#saving;
    return this.#unsaved.length === 0;
  }

  async remove(): Promise<void> {
    await this.#saving;
    this.#unsaved.length = 0;
    this.#stamp = undefined;
    this.#value.value = this.format.read(undefined);
    await del(this.key, this.store).catch(() => undefined);
    this.#otherTabs.postMessage(null);
  }

  async #load(): Promise<void> {
    try {
      const stored = await get<Stamped>(this.key, this.store);
      // A save catches up by itself, and may already be past what was read here.
      if (!this.#saving) this.#catchUp(stored);
      this.storage.value = 'open';
    } catch {
      this.storage.value = 'refused';
    }
  }

  #catchUp(stored: Stamped | undefined): void {
    if (stored?.stamp === this.#stamp) return;
    const theirs = this.format.read(stored?.value);
    this.#value.value = this.#unsaved.reduce((value, change) => change(value), theirs);
    this.#stamp = stored?.stamp;
  }

  /** One write at a time: changes that come meanwhile share the next one. */
  async #save(): Promise<void> {
    try {
      for (let written = 0; this.#unsaved.length > 0; this.#unsaved.splice(0, written)) {
        const latest = (stored: Stamped | undefined): Stamped => {
          this.#catchUp(stored);
          written = this.#unsaved.length;
          this.#stamp = Math.random();
          return { stamp: this.#stamp, value: this.format.write(this.#value.peek()) };
        };
        await update(this.key, latest, this.store);
        this.#otherTabs.postMessage(null);
      }
      this.storage.value = 'open';
    } catch {
      this.storage.value = 'refused';
    }
    this.#saving = undefined;
  }
}

/** For a value that the browser can store as it is. */
export function asItIs<Value>(initial: Value): Format<Value> {
  return { read: (stored) => (stored ?? initial) as Value, write: (value) => value };
}
