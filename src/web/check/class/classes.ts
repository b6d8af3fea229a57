// The classes that this browser keeps, and which of them a tab shows.

import { signal } from '@preact/signals';
import { clear, createStore, getMany } from 'idb-keyval';
import { digestOf } from '../../../formats/digest.ts';
import type { Results } from '../../../grading/results.ts';
import { resultsIn } from '../../../grading/saved-results.ts';
import type { Dropped } from '../../parts/dropped.ts';
import { asItIs, SharedRecord } from '../../state/record.ts';
import { param, route, setParams } from '../../state/route.ts';
import { recall, remember } from '../../state/storage.ts';
import { deskAt, store, type Desk, type Files } from './desk.ts';
import { namedBy } from './gradebook.tsx';

export interface Listed {
  readonly key: string;
  readonly name: string;
  /** For the one class of format 1: its students' keys, in the order that old links count them. */
  readonly rows?: readonly string[];
}

/** The desk without a class. An assignment or a gradebook waits there for the next one. */
export const EMPTY = 'new';
export const MADE_UP = 'made-up';
const LAST_OPENED = 'class';

export const classes = new SharedRecord(store, 'list', asItIs<readonly Listed[]>([]));
export const isReady = signal(false);
export const ready = classes.opened
  .then(takeOverFormat1)
  // What cannot be taken over stays where it is.
  .catch(() => undefined)
  .then(() => void (isReady.value = true));

/** The class that the address names, and else the one that was opened last. */
export function openDesk(): Desk {
  const listed = classes.value;
  const linkedByRow = param('row') === null ? undefined : listed.find(({ rows }) => rows)?.key;
  const key = [param('class'), linkedByRow, recall(LAST_OPENED), listed.at(-1)?.key].find(
    (wanted) => wanted === EMPTY || listed.some((one) => one.key === wanted),
  );
  return deskAt(key ?? EMPTY);
}

export function show({ key }: Desk): void {
  remember(LAST_OPENED, key);
  const isThere = route.value.page === 'check' && param('view') === 'class';
  if (isThere && param('class') !== key)
    setParams({ class: key, ...(param('class') !== null && { student: null }) });
}

/** Lists a class under a name that no other has. */
export function addClass(
  name: string,
  results: Results,
  files: Partial<Files>,
  { key = digestOf([name, Math.random()]), rows }: Partial<Listed> = {},
): Desk {
  const desk = deskAt(key);
  desk.marking.edit((marking) => ({ ...marking, results: marking.results ?? results }));
  desk.put(files);
  classes.edit((listed) => {
    let unique = name;
    for (let number = 2; listed.some((one) => one.name === unique); number++)
      unique = `${name} (${number})`;
    const isListed = listed.some((one) => one.key === key);
    return isListed ? listed : [...listed, { key, name: unique, ...(rows && { rows }) }];
  });
  return desk;
}

export function rename({ key }: Desk, name: string): void {
  classes.edit((listed) => listed.map((one) => (one.key === key ? { ...one, name } : one)));
}

export async function removeClass({ key, marking, files }: Desk): Promise<void> {
  classes.edit((listed) => listed.filter((one) => one.key !== key));
  show(deskAt(EMPTY));
  await Promise.all([marking.remove(), files.remove()]);
}

/** A class is called after the ZIP or folder that it came in. */
export function nameFor(dropped: readonly Dropped[], { assignment }: Results): string {
  const bundle = dropped.find(
    ({ name, content }) => Array.isArray(content) || /\.zip$/i.test(name),
  );
  return bundle?.name.replace(/\.zip$/i, '') ?? assignment;
}

/** Format 1 held one class. It is cleared only once that class is safely here. */
async function takeOverFormat1(): Promise<void> {
  const name = 'raadlab.1.class';
  const old = createStore(name, 'desk');
  const stored = await getMany<unknown>(['results', 'dropped', 'gradebook', 'own'], old);
  if (stored.every((value) => value === undefined)) return;
  const [saved, dropped, gradebook, own] = stored as [
    unknown,
    readonly Dropped[] | undefined,
    Files['gradebook'],
    Files['own'],
  ];
  const results = saved === undefined ? undefined : resultsIn(name, saved);
  const { isSample } = await import('./sample.ts');
  const isMadeUp =
    results && isSample(results) && !classes.value.some(({ key }) => key === MADE_UP);
  // The assignment that was chosen last need not be the one that this class was marked by.
  const isWaiting = own?.title !== results?.assignment;
  const desks = [deskAt(EMPTY)];
  desks[0]?.put({ ...(isWaiting && { own }), ...(!results && { gradebook }) });
  if (results) {
    // Two tabs that do this at once make the same class.
    const key = isMadeUp ? MADE_UP : digestOf(saved);
    const rows = results.submissions.map((one) => one.key);
    const files = { drops: dropped ? [dropped] : [], gradebook, own: isWaiting ? undefined : own };
    const named = namedBy(gradebook, results);
    desks.push(addClass(nameFor(dropped ?? [], results), named, files, { key, rows }));
  }
  const records = [classes, ...desks.flatMap(({ marking, files }) => [marking, files])];
  if ((await Promise.all(records.map((record) => record.isSaved()))).every(Boolean))
    await clear(old);
}
