// Question 3: the two powers of two around n - 1, and m.

import type { ExamAnswers } from '../exam.ts';
import { boundOf } from '../reading/final-answers.ts';
import { readNumber } from '../reading/one-number.ts';
import { areEqual } from '../reading/typed.ts';
import type { StepMark, Working } from './scheme.ts';
import { carried, filledIn, right, textOf, unread, wrong } from './step-marks.ts';

export function markPowers(answers: ExamAnswers, working: Working): StepMark[] {
  const powers = filledIn(working, 'powers').map(({ text }) => readNumber(text)?.value ?? NaN);
  return [markPair(answers, working, powers), markBound(answers, working, powers)];
}

function markPair(answers: ExamAnswers, working: Working, powers: readonly number[]): StepMark {
  if (powers.length === 0 || powers.some(Number.isNaN)) return unread('powers', working);
  const pair = powers.toSorted((a, b) => a - b);
  const expected = [answers.powers.below, answers.powers.above];
  if (areEqual(pair, expected)) return right('powers');
  return wrong('powers', areEqual(pair, expected.map(Math.log2)) ? 'exponents' : 'other-powers');
}

function markBound(answers: ExamAnswers, working: Working, powers: readonly number[]): StepMark {
  const claim = readNumber(textOf(working, 'bound'), boundOf(answers));
  if (!claim?.isWorkedOut) return unread('bound', working);
  const m = claim.value;
  if (m === answers.formulaBound) return right('bound');
  const exponents = powers.map(Math.log2).filter(Number.isInteger);
  if (exponents.length === 2 && m === Math.max(...exponents) + 1) return carried('bound');
  return wrong('bound', m === answers.formulaBound - 1 ? 'exponent-for-m' : 'other-bound');
}
