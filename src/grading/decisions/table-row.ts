// What one row of a teacher's table decides. A figure that is there already, or that Raadlab
// computes, is no decision.

import { markOf, scoreNow } from '../mark.ts';
import type { Adjustment, Graded } from '../results.ts';
import { sumOf, toHundredths, totalOf } from '../scheme.ts';
import { numberIn, type StudentRow, type Writing } from './edited-grades.ts';
import { adjusted, ownPart } from './own-marks.ts';
import { parsePoints } from './points.ts';

export const NONE = '-';

export interface RowReading {
  /** What an error calls the table. */
  readonly name: string;
  readonly writing: Writing;
  /** What the assignment is worth today. */
  readonly worth: number;
  /** Without a column for any part, each score is the teacher's own. */
  readonly hasParts: boolean;
}

/** The student with the row's marks, or null where those are ours from before a change. */
export function withRow(one: StudentRow, total: string, reading: RowReading): Graded | null {
  const { graded, parts } = one;
  const { writing, worth, hasParts } = reading;
  const { scheme, knowsOwnMarks, isOfOtherWork } = writing;
  const [mark, score] = [markOf(graded, scheme), numberIn(total)];
  const name = `${reading.name}, ${graded.student}`;
  const changed = (row: Graded, change: Partial<Adjustment>): Graded =>
    adjusted(row, change, worth);
  const withTotal = (row: Graded): Graded => {
    const outOf = totalOf(scheme.parts);
    const own = total === NONE ? null : parsePoints(name, total, Math.max(worth, outOf));
    return changed(row, { score: own, outOf: own !== null && own > outOf ? worth : outOf });
  };
  if (!hasParts) return total ? withTotal(graded) : graded;

  // Rounded parts need not add up to the total, which is rounded once.
  const short = sumOf(parts.map(numberIn)) - score;
  const isSum = [0, writing.deductionIn(one)].some(
    (off) => Math.abs(short - off) < 0.005 * (parts.length + 1),
  );
  const isTotalUntouched = !total || score === mark.score;
  if (isOfOtherWork(one)) {
    const { change } = graded;
    const former = change?.kind === 'changed' ? scoreNow(change.before, scheme.parts) : null;
    if (!isTotalUntouched) return isSum || score === former ? null : withTotal(graded);
    const isSame = mark.parts.every(
      ({ earned }, at) => !parts[at] || earned === numberIn(parts[at]),
    );
    return isSame ? graded : null;
  }
  const isAsComputed = mark.parts.every(({ computed }, at) => computed === numberIn(parts[at]));
  if (!knowsOwnMarks && isAsComputed && score === mark.computedScore)
    return isTotalUntouched ? graded : null;

  const row = mark.parts.reduce((before, part, at) => {
    const cell = parts[at] ?? '';
    if (!cell || numberIn(cell) === part.earned) return before;
    const isOwn = cell !== NONE && numberIn(cell) !== part.computed;
    const own = isOwn ? parsePoints(`${name}, ${part.label}`, cell, part.points) : null;
    const outOf = scheme.parts[at]?.points ?? 0;
    return changed(before, ownPart(before, part.name, { score: own, outOf }));
  }, graded);
  if (isTotalUntouched) return row;
  const byParts = changed(row, { score: null });
  return markOf(byParts, scheme).score === toHundredths(score) ? byParts : withTotal(row);
}
