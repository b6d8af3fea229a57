// The handouts that a student has opened, by title. They are too large for `localStorage`.

import { signal } from '@preact/signals';
import { createStore, entries, set } from 'idb-keyval';
import { ownAssignment } from '../../../assignments/own/assignment.ts';
import { openHandout } from '../../../assignments/own/handout.ts';
import type { Assignment } from '../../../grading/assignment.ts';

/** The version is that of the stored format: see docs/web.md. */
const store = createStore('raadlab.1.handouts', 'handouts');

/** Undefined until they are read. Where the browser refuses storage, they last until a reload. */
export const handouts = signal<ReadonlyMap<string, string> | undefined>(undefined);

const read = entries<string, string>(store)
  .catch(() => [])
  .then((stored) => void (handouts.value = new Map(stored)));

/** Throws if it is no handout. `name` is what the error calls it. */
export function assignmentIn(name: string, content: string): Assignment {
  return ownAssignment(openHandout(name, content));
}

export async function keepHandout(title: string, content: string): Promise<void> {
  await read;
  handouts.value = new Map(handouts.value).set(title, content);
  await set(title, content, store).catch(() => undefined);
}
