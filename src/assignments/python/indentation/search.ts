// Indentation that parses shows as a fault on some other line, which is correct. So we try it out:
// move one statement, and run the checks again. The mark is settled before this starts.

import { groupBy } from '../../../grading/intake/collections.ts';
import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import { holds, type Outline } from '../../../runtimes/python/outline.ts';
import type { Program } from '../../../runtimes/source.ts';
import type { Diagnosis, Misindented } from '../mistakes.ts';
import { blocksIn, type Block } from './blocks.ts';
import { causeOf, movesAmong, rankOf, withMove, type Move } from './moves.ts';
import { Reach } from './reach.ts';

/** How many moves are tried for the checks of one function or class, and for one program. */
const MOST_MOVES = { each: 8, all: 16 };

/** No move of a statement mends these. */
const SETTLED = [
  'syntax-error',
  'missing-name',
  'not-written',
  'outside-class',
  'indented-too-far',
];

export interface Check {
  /** The functions and classes of the work that it calls. */
  readonly names: readonly string[];
  /** Those that it may be handed besides. A fault in them is not this check's to tell. */
  readonly partners?: readonly string[];
  /** The kind of its fault's cause, or else of its symptom. Null if it passed. */
  readonly failure: string | null;
}

/** Loads another program in the work's place, and gives a way to run a check on it. */
export type Retry<One> = (program: Program) => Promise<(check: One) => Promise<boolean>>;

/**
 * For each failed check that one move mends, the statement to move. A move counts only if all
 * checks of the same names pass with it, and so does every check that passed without it.
 */
export async function diagnoseIndentation<One extends Check>(
  { program, outline }: { readonly program: Program; readonly outline: Outline },
  checks: readonly One[],
  retry: Retry<One>,
): Promise<Map<One, Diagnosis<Misindented>>> {
  const mended = new Map<One, Diagnosis<Misindented>>();
  const waiting = new Set(groupsToMend(checks));
  if (waiting.size === 0) return mended;
  const { movesFor, mayTouch } = surveyOf(program, outline);

  const attempt = async (move: Move, group: Group<One>): Promise<void> => {
    const passes = await retry(withMove(program, move));
    if (!(await allPass(group, passes))) return;
    const atRisk = checks.filter((check) => check.failure === null && mayTouch(move, check));
    if (!(await allPass(atRisk, passes))) return;
    for (const other of waiting) {
      const isMended =
        other === group || (movesFor(other[0]).includes(move) && (await allPass(other, passes)));
      if (!isMended) continue;
      for (const check of other)
        mended.set(check, { cause: causeOf(move), place: move.blocks[0].place });
      waiting.delete(other);
    }
  };

  let left = MOST_MOVES.all;
  for (const group of waiting) {
    for (const move of movesFor(group[0]).slice(0, MOST_MOVES.each)) {
      if (!waiting.has(group) || left-- <= 0) break;
      try {
        await attempt(move, group);
      } catch (error) {
        // It was our program that met a limit, and not the student's.
        if (!(error instanceof CouldNotRun)) throw error;
        if (error.mayPass) return mended;
      }
    }
  }
  return mended;
}

/** Failed checks that call the same names. */
type Group<One> = readonly [One, ...One[]];

function groupsToMend<One extends Check>(checks: readonly One[]): Group<One>[] {
  const failed = checks.filter(({ failure }) => failure !== null);
  return [...groupBy(failed, ({ names }) => names.toSorted().join()).values()].filter((group) =>
    group.every(({ failure }) => !SETTLED.includes(failure ?? '')),
  );
}

interface Survey {
  /** The moves in the code that a check reaches: the nearest code first, and there the likeliest. */
  readonly movesFor: (check: Check) => Move[];
  readonly mayTouch: (move: Move, check: Check) => boolean;
}

function surveyOf(program: Program, outline: Outline): Survey {
  const levels = blocksIn(program);
  const moves = levels.flatMap((level) => movesAmong(level)).sort((a, b) => rankOf(a) - rankOf(b));
  const reach = new Reach(program, outline, levels.flat());
  const liesIn = (top: Block, { host, blocks }: Move): boolean =>
    holds(top, host.place) || holds(top, blocks[0].place);
  return {
    movesFor: ({ names }) => [
      ...new Set(reach.of(names).flatMap((top) => moves.filter((move) => liesIn(top, move)))),
    ],
    // A move to or from the top level changes which names there are.
    mayTouch: (move, { names, partners = [] }) =>
      !reach.isComplete ||
      move.host.indent === '' ||
      reach.of([...names, ...partners]).some((top) => liesIn(top, move)),
  };
}

async function allPass<One>(
  checks: readonly One[],
  passes: (check: One) => Promise<boolean>,
): Promise<boolean> {
  for (const check of checks) if (!(await passes(check))) return false;
  return true;
}
