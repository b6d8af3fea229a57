// Question 1: the three counts and their sum.

import type { EasyNumbers } from '../easy-numbers.ts';
import type { ExamAnswers } from '../exam.ts';
import { easyCountOf } from '../reading/final-answers.ts';
import { readNumber, type Claim } from '../reading/one-number.ts';
import type { PlainSlipKind, StepMark, StepName, Working } from './scheme.ts';
import { carried, right, textOf, unread, wrong } from './step-marks.ts';

export const KINDS = ['equal', 'rising', 'falling'] as const;

export function markCounts(answers: ExamAnswers, working: Working): StepMark[] {
  const read = (step: StepName): Claim | undefined => {
    const claim = readNumber(textOf(working, step), easyCountOf(answers));
    return claim?.isWorkedOut ? claim : undefined;
  };
  const counts = KINDS.map((kind) => {
    const count = read(kind);
    if (!count) return unread(kind, working);
    const excess = count.value - answers.easyNumbers[kind].length;
    return excess === 0 && !count.hasFalseSum ? right(kind) : wrong(kind, slipIn(kind, excess));
  });

  const total = read('total');
  if (!total) return [...counts, unread('total', working)];
  if (total.hasFalseSum) return [...counts, wrong('total', 'misadds')];
  if (total.value === answers.easyCount) return [...counts, right('total')];
  const ownSum = KINDS.reduce((sum, kind) => sum + (read(kind)?.value ?? NaN), 0);
  if (total.value === ownSum && counts.some(({ points }) => points > 0))
    return [...counts, carried('total')];
  const isMisadded = !Number.isNaN(ownSum) && total.value !== ownSum;
  return [...counts, wrong('total', isMisadded ? 'misadds' : 'miscounts')];
}

function slipIn(kind: keyof EasyNumbers, excess: number): PlainSlipKind {
  if (kind === 'equal' && excess === 1) return 'counts-zeros';
  // One more for 0123, one for 7890, or both.
  if (kind === 'rising' && (excess === 1 || excess === 2)) return 'rises-through-zero';
  return kind === 'falling' && excess === -1 ? 'misses-final-zero' : 'miscounts';
}
