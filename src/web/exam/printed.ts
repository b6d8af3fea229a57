// The sets whose sheets were opened in this browser, so that their keys can be found again.

import type { PrintedSet } from '../../exam/sets/printed-set.ts';
import { isSameSet, openSet, saveSet } from '../../exam/sets/saved-set.ts';
import type { Params } from '../state/route.ts';
import { attempt } from '../state/settings.ts';
import { recall, remember } from '../state/storage.ts';
import { taskParams } from './settings.ts';

const KEY = 'printed';

/** The latest first. */
export function printedSets(): PrintedSet[] {
  return (recall(KEY) ?? '')
    .split('\n')
    .flatMap((line) => attempt(() => openSet(line)).value ?? []);
}

export function notePrinted(set: PrintedSet): void {
  const sets = printedSets();
  // Printing a few sheets again leaves the others printed.
  const count = Math.max(set.count, sets.find((one) => isSameSet(one, set))?.count ?? 0);
  const others = sets.filter((one) => !isSameSet(one, set));
  remember(KEY, [{ ...set, count }, ...others].map(saveSet).join('\n'));
}

export function forgetPrinted(): void {
  remember(KEY, '');
}

export function paramsOf({ seed, count, own }: PrintedSet): Params {
  return { view: 'print', versions: String(count), seed: String(seed), ...taskParams(own) };
}
