// The handouts that a student has opened, by name. They are too large for `localStorage`.

import { signal } from '@preact/signals';
import { createStore, entries, set } from 'idb-keyval';
import { ownAssignment } from '../../../assignments/own/assignment.ts';
import { openHandout } from '../../../assignments/own/handout.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { setAside } from '../../state/shelf.ts';
import { recall } from '../../state/storage.ts';
import { placeOf, type Placed } from './kinship.ts';

/** The version is that of the stored format: see docs/web.md. */
const store = createStore('raadlab.1.handouts', 'handouts');

/** Undefined until they are read. Where the browser refuses storage, they last until a reload. */
export const handouts = signal<ReadonlyMap<string, string> | undefined>(undefined);

async function read(): Promise<void> {
  const stored = await entries<string, string>(store).catch(() => []);
  handouts.value = new Map([...(handouts.peek() ?? []), ...stored]);
}
void read();

/** The key of the student's code for the handout with this name. */
export const codeKeyOf = (name: string): string => `solution.${name}`;

/** Throws if it is no handout. `name` is what the error calls it. */
export function assignmentIn(name: string, content: string): Assignment {
  return ownAssignment(openHandout(name, content));
}

export async function keepHandout(title: string, content: string): Promise<Placed> {
  // Another tab may have taken a name in the meantime.
  await read();
  const placed = placeOf(title, content, handouts.value ?? new Map());
  const code = recall(codeKeyOf(placed.name));
  // Should it be another assignment after all, the code for the first is still there.
  if (placed.isCorrection && code) setAside(codeKeyOf(placed.name), code);
  await set(placed.name, content, store).catch(() => undefined);
  handouts.value = new Map(handouts.value).set(placed.name, content);
  return placed;
}
