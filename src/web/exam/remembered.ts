// The sets that were used in this browser, so that they can be found again.

import { homeworkId, type Homework } from '../../exam/homework/homework.ts';
import type { PrintedSet } from '../../exam/sets/printed-set.ts';
import { isSameSet, openSet, saveSet } from '../../exam/sets/saved-set.ts';
import { attempt } from '../state/settings.ts';
import { recall, remember } from '../state/storage.ts';

/** The latest first. */
function setsUnder(key: string): PrintedSet[] {
  return (recall(key) ?? '')
    .split('\n')
    .flatMap((line) => attempt(() => openSet(line)).value ?? []);
}

function keep(key: string, sets: readonly PrintedSet[]): void {
  remember(key, sets.map(saveSet).join('\n'));
}

/** Those whose sheets were opened. */
export const printedSets = (): PrintedSet[] => setsUnder('printed');
export const forgetPrinted = (): void => keep('printed', []);

export function notePrinted(set: PrintedSet): void {
  const sets = printedSets();
  // Printing a few sheets again leaves the others printed.
  const count = Math.max(set.count, sets.find((one) => isSameSet(one, set))?.count ?? 0);
  keep('printed', [{ ...set, count }, ...sets.filter((one) => !isSameSet(one, set))]);
}

/** Homework is kept as a set of one version. */
class HomeworkList {
  constructor(private readonly key: string) {}

  get all(): Homework[] {
    return setsUnder(this.key).flatMap(({ seed, own }) =>
      typeof seed === 'string' ? { setCode: seed, own } : [],
    );
  }

  has(homework: Homework): boolean {
    return this.#others(homework).length < this.all.length;
  }

  add(homework: Homework): void {
    this.#keep([homework, ...this.#others(homework)]);
  }

  remove(homework: Homework): void {
    this.#keep(this.#others(homework));
  }

  forget(): void {
    this.#keep([]);
  }

  #others(homework: Homework): Homework[] {
    return this.all.filter((one) => homeworkId(one) !== homeworkId(homework));
  }

  #keep(list: readonly Homework[]): void {
    keep(
      this.key,
      list.map(({ setCode, own = {} }) => ({ seed: setCode, count: 1, own })),
    );
  }
}

/** The homework whose link a teacher was shown. */
export const handedOut = new HomeworkList('handed-out');
/** The homework whose link a pupil followed. */
export const received = new HomeworkList('received');
