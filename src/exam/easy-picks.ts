import { RaadlabError } from '../errors/error.ts';
import { parseShare } from '../formats/numbers-in.ts';
import { includes, numbersIn, sizeOf, type Range } from '../guess/rules.ts';
import { solvableRange, type Pick } from '../guess/solve/solution.ts';
import { LIMITS } from '../limits.ts';
import { allOf, easyNumbers } from './easy-numbers.ts';
import { ORIGINAL_TASK } from './exam.ts';

/**
 * The picks of a thinker who, with chance `share`, takes one of the exam's 22 easy numbers, and
 * otherwise any number of the range. The share is as people type it: 0.5, "50%" or "1/3".
 */
export function easyPicks(bounds: Range, share: string | number, name = 'share'): Pick[] {
  const range = solvableRange(bounds, LIMITS.solvedNumbers);
  const easy = allOf(easyNumbers(ORIGINAL_TASK.digits));
  if (!easy.every((number) => includes(range, number))) {
    throw new RaadlabError('easy-outside', { low: Math.min(...easy), high: Math.max(...easy) });
  }
  const { part, whole } = parseShare(name, String(share));
  return [
    ...easy.map((number) => ({ number, count: part * sizeOf(range) })),
    ...numbersIn(range).map((number) => ({ number, count: (whole - part) * easy.length })),
  ];
}
