// The class that a teacher is working on. It is kept in IndexedDB, so that it outlives another
// page and a reload, and every tab shows the same.

import { signal } from '@preact/signals';
import { clear, createStore, getMany, setMany } from 'idb-keyval';
import type { Gradebook } from '../../../grading/gradebooks/fill.ts';
import type { Results } from '../../../grading/results.ts';
import { documentOf, resultsIn } from '../../../grading/saved-results.ts';
import type { Dropped } from '../../parts/dropped.ts';

export interface Desk {
  readonly results: Results | undefined;
  /** What the results were read from, to read it again in another way. */
  readonly dropped: readonly Dropped[] | undefined;
  readonly gradebook: Gradebook | undefined;
  /** The teacher's own assignment, where the class is marked by one. */
  readonly own: { readonly title: string; readonly dropped: Dropped } | undefined;
}

/** The version is that of the stored format: see docs/web.md. */
const NAME = 'raadlab.1.class';
const EMPTY: Desk = {
  results: undefined,
  dropped: undefined,
  gradebook: undefined,
  own: undefined,
};
const KEYS = Object.keys(EMPTY) as (keyof Desk)[];

const store = createStore(NAME, 'desk');
const otherTabs = new BroadcastChannel(NAME);
const unsaved = new Set<keyof Desk>();
let saving: Promise<void> | undefined;

export const desk = signal(EMPTY);
/** A browser may refuse storage, or have none left. The class then lasts until a reload. */
export const storage = signal<'opening' | 'open' | 'refused'>('opening');
export const opened = load();

otherTabs.onmessage = () => void load();
addEventListener('beforeunload', (event) => {
  if (desk.value.results && storage.value === 'refused') event.preventDefault();
});

export function put(changes: Partial<Desk>): void {
  desk.value = { ...desk.value, ...changes };
  for (const key of KEYS) if (key in changes) unsaved.add(key);
  saving ??= save();
}

export async function clearDesk(): Promise<void> {
  desk.value = EMPTY;
  unsaved.clear();
  await saving;
  await clear(store).catch(() => undefined);
  otherTabs.postMessage(null);
}

async function load(): Promise<void> {
  try {
    const [saved, dropped, gradebook, own] = await getMany<unknown>(KEYS, store);
    const results = saved === undefined ? undefined : resultsIn(NAME, saved);
    if (!saving) desk.value = { results, dropped, gradebook, own } as Desk;
    storage.value = 'open';
  } catch {
    storage.value = 'refused';
  }
}

/** One write at a time, and always of the latest: changes that come meanwhile share the next one. */
async function save(): Promise<void> {
  try {
    do {
      const { results } = desk.value;
      const stored = { ...desk.value, results: results && documentOf(results) };
      const entries = Array.from(unsaved, (key): [string, unknown] => [key, stored[key]]);
      unsaved.clear();
      await setMany(entries, store);
    } while (unsaved.size > 0);
    otherTabs.postMessage(null);
  } catch {
    storage.value = 'refused';
  }
  saving = undefined;
}
