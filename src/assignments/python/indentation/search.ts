// Indentation that parses shows as a fault on some other line, which is correct. So we try it out:
// move one statement, and run the checks again. The mark is settled before this starts.

import { RaadlabError } from '../../../errors/error.ts';
import { groupBy } from '../../../grading/intake/collections.ts';
import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import { holds, type Outline } from '../../../runtimes/python/outline.ts';
import type { Program } from '../../../runtimes/source.ts';
import type { Retry, Tried } from '../../retrying.ts';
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
  'no-self-parameter',
  'not-called',
  'true-division',
  'bound-past-end',
];

/** A line too many. Moving it out of its function would pass only because it then no longer runs. */
const SURPLUS = ['extra-input', 'wrong-line'];

/**
 * For each check, the statement to move if that mends it. A move counts only if all
 * checks of the same names pass with it, and so does every check that passed without it.
 */
export async function diagnoseIndentation<Check extends Tried>(
  { program, outline }: { readonly program: Program; readonly outline: () => Promise<Outline> },
  checks: readonly Check[],
  retry: Retry<Check>,
): Promise<(Diagnosis<Misindented> | undefined)[]> {
  const mended = checks.map((): Diagnosis<Misindented> | undefined => undefined);
  const waiting = new Set(groupsToMend(checks));
  const outlined = waiting.size > 0 && (await outline().catch(asSetback));
  if (!outlined || outlined instanceof Error) return mended;
  const { movesFor, mayTouch } = surveyOf(program, outlined);

  const attempt = async (move: Move, group: Group<Check>): Promise<void> => {
    const passes = await retry(withMove(program, move));
    if (!(await allPass(group, passes))) return;
    const atRisk = checks.filter((check) => check.failure === null && mayTouch(move, check));
    if (!(await allPass(atRisk, passes))) return;
    for (const other of waiting) {
      const isMended =
        other === group || (movesFor(other[0]).includes(move) && (await allPass(other, passes)));
      if (!isMended) continue;
      for (const check of other)
        mended[checks.indexOf(check)] = { cause: causeOf(move), place: move.blocks[0].place };
      waiting.delete(other);
    }
  };

  let left = MOST_MOVES.all;
  for (const group of waiting) {
    for (const move of movesFor(group[0]).slice(0, MOST_MOVES.each)) {
      if (!waiting.has(group) || left-- <= 0) break;
      const setback = await attempt(move, group).catch(asSetback);
      // A runtime that fell silent has cost enough time.
      if (setback && (setback instanceof RaadlabError || setback.mayPass)) return mended;
    }
  }
  return mended;
}

/** The work has been judged, and no trouble in explaining its faults may undo that. */
function asSetback(error: unknown): CouldNotRun | RaadlabError {
  if (error instanceof CouldNotRun || error instanceof RaadlabError) return error;
  throw error;
}

/** Failed checks that call the same names. */
type Group<Check> = readonly [Check, ...Check[]];

function groupsToMend<Check extends Tried>(checks: readonly Check[]): Group<Check>[] {
  const failed = checks.filter(({ failure }) => failure !== null);
  return [...groupBy(failed, ({ names }) => names.toSorted().join()).values()].filter((group) =>
    group.every(({ failure }) => !SETTLED.includes(failure ?? '')),
  );
}

interface Survey {
  /** The moves in the code that a check reaches: the nearest code first, and there the likeliest. */
  readonly movesFor: (check: Tried) => Move[];
  readonly mayTouch: (move: Move, check: Tried) => boolean;
}

function surveyOf(program: Program, outline: Outline): Survey {
  const levels = blocksIn(program);
  const moves = levels.flatMap((level) => movesAmong(level)).sort((a, b) => rankOf(a) - rankOf(b));
  const reach = new Reach(program, outline, levels.flat());
  const liesIn = (top: Block, { host, blocks }: Move): boolean =>
    holds(top, host.place) || holds(top, blocks[0].place);
  return {
    movesFor: ({ names, failure }) =>
      [
        ...new Set(reach.of(names).flatMap((top) => moves.filter((move) => liesIn(top, move)))),
      ].filter(
        ({ direction, host }) =>
          !(direction === 'out' && host.word === 'def' && SURPLUS.includes(failure ?? '')),
      ),
    // A move to or from the top level changes which names there are.
    mayTouch: (move, { names, partners = [] }) =>
      !reach.isComplete ||
      move.host.indent === '' ||
      reach.of([...names, ...partners]).some((top) => liesIn(top, move)),
  };
}

async function allPass<Check>(
  checks: readonly Check[],
  passes: (check: Check) => Promise<boolean>,
): Promise<boolean> {
  for (const check of checks) if (!(await passes(check))) return false;
  return true;
}
