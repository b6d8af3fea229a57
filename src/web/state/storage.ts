import { computed, signal, type Signal } from '@preact/signals';

/** The version is that of the stored format: see docs/web.md. */
const PREFIX = 'raadlab.1.';

/** Text by key. A component that recalls a key follows its changes. */
class Store {
  readonly #known = new Map<string, Signal<string | null>>();
  /** Every name that may have a text. */
  readonly #names = signal<readonly string[]>([]);
  /** A browser may refuse storage, or have none left. These texts then last until a reload. */
  readonly unsaved = signal<ReadonlyMap<string, string | null>>(new Map());

  constructor(private readonly area: () => Storage) {
    this.#relist();
    addEventListener('storage', ({ key }) => this.#reread(key));
    // A page that the browser put aside for Back has heard nothing in the meantime.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#reread(null));
  }

  recall(key: string): string | null {
    return this.#cell(PREFIX + key).value;
  }

  /** Null removes the key. False where the browser refuses. */
  remember(key: string, value: string | null): boolean {
    this.#cell(PREFIX + key).value = value;
    this.#relist();
    const due = new Map([[key, value], ...this.unsaved.peek()]).set(key, value);
    // This text goes first: if it has become shorter, there may now be room for the others.
    this.unsaved.value = new Map([...due].filter((entry) => !this.#write(...entry)));
    return !this.unsaved.peek().has(key);
  }

  keysUnder(start: string): string[] {
    return this.#names.value
      .filter((name) => name.startsWith(PREFIX + start) && this.#cell(name).value !== null)
      .map((name) => name.slice(PREFIX.length));
  }

  #relist(): void {
    this.#names.value = [...new Set([...this.#known.keys(), ...this.#storedNames()])];
  }

  #storedNames(): string[] {
    try {
      return Object.keys(this.area());
    } catch {
      return [];
    }
  }

  #write(key: string, value: string | null): boolean {
    try {
      if (value === null) this.area().removeItem(PREFIX + key);
      else this.area().setItem(PREFIX + key, value);
      return true;
    } catch {
      return false;
    }
  }

  #cell(name: string): Signal<string | null> {
    const cell = this.#known.get(name) ?? signal(this.#read(name));
    this.#known.set(name, cell);
    return cell;
  }

  #read(name: string): string | null {
    try {
      return this.area().getItem(name);
    } catch {
      return null;
    }
  }

  #reread(changed: string | null): void {
    for (const [name, cell] of this.#known) {
      if (this.unsaved.peek().has(name.slice(PREFIX.length))) continue;
      if (changed === null || changed === name) cell.value = this.#read(name);
    }
    this.#relist();
  }
}

const allTabs = new Store(() => localStorage);
/** What other tabs must not disturb. It outlives a reload, and goes with the tab. */
export const thisTab = new Store(() => sessionStorage);

const PREFERENCES = ['language', 'theme'];

/** Whether closing this tab would lose work. */
export const hasUnsavedWork = computed(() =>
  [...allTabs.unsaved.value.keys()].some((key) => !PREFERENCES.includes(key)),
);
addEventListener('beforeunload', (event) => hasUnsavedWork.value && event.preventDefault());

export const recall = (key: string): string | null => allTabs.recall(key);
export const remember = (key: string, value: string): boolean => allTabs.remember(key, value);
export const forget = (key: string): void => void allTabs.remember(key, null);
export const keysUnder = (start: string): string[] => allTabs.keysUnder(start);

/** Text that outlives a reload. Every tab shows the latest, so none writes over it with older text. */
export function useStored(key: string, fallback = ''): [string, (value: string) => void] {
  return [recall(key) ?? fallback, (value) => remember(key, value)];
}
