// What the cases cannot see: small wrong edits of the model that still pass.

import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import { UnknownWording } from '../dialogue/unknown-wording.ts';
import { judge } from '../judging/judge.ts';
import type { Runner } from '../judging/runner.ts';
import { casesIn } from '../key.ts';
import type { EditsReport } from '../languages/edit.ts';
import type { Rehearsal } from '../rehearsal.ts';

const MOST_EDITS = 40;

/** Ends the judging at the first wrong case. */
class Caught extends Error {}

/** Each edit is judged as a student's work is. */
export async function tryEdits(
  rehearsal: Rehearsal,
  runner: Runner,
  report?: (share: number) => void,
): Promise<EditsReport> {
  const { folder } = rehearsal;
  const isWhole = casesIn(folder).some(({ code }) => !code);
  const all = (await runner.editsOf?.(folder.solution, isWhole)) ?? [];
  const tried = evenlyFrom(all, MOST_EDITS);
  const survivors = [];
  let unjudged = 0;
  for (const [at, { text, ...edit }] of tried.entries()) {
    try {
      if (await passes(text, rehearsal, runner)) survivors.push(edit);
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      unjudged++;
    }
    report?.((at + 1) / tried.length);
  }
  return { edits: { found: all.length, tried: tried.length, unjudged }, survivors };
}

async function passes(text: string, { folder, key }: Rehearsal, runner: Runner): Promise<boolean> {
  // With a part for each case, and the exact ones first, few edits need to be sampled.
  const parts = casesIn(key)
    .toSorted((a, b) => Number(!a.law) - Number(!b.law))
    .map((one, at) => ({ name: String(at), points: 1, cases: [{ ...one, weight: 1 }] }));
  try {
    await judge([{ ...folder.solution, text }], {
      key: { ...key, parts },
      runner,
      seed: '',
      credit: 'checks',
      task: folder.task,
      onPart(_, isRight) {
        if (!isRight) throw new Caught();
      },
    });
    return true;
  } catch (error) {
    // The sentences are the model's own, so one that would have to mean something else is wrong.
    if (error instanceof Caught || error instanceof UnknownWording) return false;
    throw error;
  }
}

function evenlyFrom<Item>(all: readonly Item[], most: number): Item[] {
  const slotOf = (at: number): number => Math.floor((at * most) / all.length);
  return all.filter((_, at) => slotOf(at) > slotOf(at - 1));
}
