// One class as the browser keeps it, so that it outlives a reload and every tab shows the same.

import { createStore } from 'idb-keyval';
import type { Gradebook } from '../../../grading/gradebooks/gradebook.ts';
import type { Graded, Results } from '../../../grading/results.ts';
import { documentOf, resultsIn } from '../../../grading/saved-results.ts';
import type { Runtime } from '../../../runtimes/runtime.ts';
import type { Dropped } from '../../parts/dropped.ts';
import { asItIs, SharedRecord, type Edit, type Format } from '../../state/record.ts';

/** The version is that of the stored format: see docs/web.md. */
const DATABASE = 'raadlab.2.classes';
export const store = createStore(DATABASE, 'classes');

/** What changes with every keystroke. */
export interface Marking {
  readonly results: Results | undefined;
  /** Mended copies that are not checked yet, by the work that they are a copy of. */
  readonly mendings: Readonly<Record<string, readonly string[]>>;
  readonly areChangesSeen: boolean;
  /** A digest for each time that the results were saved to be judged in the terminal. */
  readonly sent: readonly string[];
}

/** A teacher's own assignment. */
export interface OwnFiles {
  readonly title: string;
  readonly dropped: Dropped;
  /** Earlier releases did not keep it. */
  readonly runtime?: Runtime;
}

/** What is large, and seldom changes. */
export interface Files {
  /** The exports that the class was read from, the latest first. */
  readonly drops: readonly (readonly Dropped[])[];
  readonly gradebook: Gradebook | undefined;
  readonly own: OwnFiles | undefined;
}

const MARKING: Format<Marking> = {
  read(stored) {
    const { results, ...rest } = (stored ?? {}) as Partial<Marking>;
    const { mendings = {}, areChangesSeen = false, sent = [] } = rest;
    return { results: results && resultsIn(DATABASE, results), mendings, areChangesSeen, sent };
  },
  write: (marking) => ({ ...marking, results: marking.results && documentOf(marking.results) }),
};

export class Desk {
  readonly marking: SharedRecord<Marking>;
  readonly files: SharedRecord<Files>;
  readonly opened: Promise<unknown>;

  constructor(readonly key: string) {
    const none: Files = { drops: [], gradebook: undefined, own: undefined };
    this.marking = new SharedRecord(store, `${key}.marking`, MARKING);
    this.files = new SharedRecord(store, `${key}.files`, asItIs(none));
    this.opened = Promise.all([this.marking.opened, this.files.opened]);
  }

  get results(): Results | undefined {
    return this.marking.value.results;
  }

  storageIs(state: 'opening' | 'refused'): boolean {
    return [this.marking, this.files].some(({ storage }) => storage.value === state);
  }

  change(edit: Edit<Results>): void {
    this.marking.edit((marking) => ({
      ...marking,
      results: marking.results && edit(marking.results),
    }));
  }

  put(files: Partial<Files>): void {
    this.files.edit((before) => ({ ...before, ...files }));
  }
}

const desks = new Map<string, Desk>();

export function deskAt(key: string): Desk {
  const desk = desks.get(key) ?? new Desk(key);
  desks.set(key, desk);
  return desk;
}

export interface ClassProps {
  readonly desk: Desk;
  readonly results: Results;
}

export interface StudentProps extends ClassProps {
  readonly graded: Graded;
}
