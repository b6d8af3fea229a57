// Question 3: the two powers of two around n - 1, and m.

import type { ExamAnswers } from '../exam.ts';
import { boundOf } from '../reading/final-answers.ts';
import { readNumber } from '../reading/one-number.ts';
import { areEqual, distinct } from '../reading/typed.ts';
import type { StepMark, Working } from './scheme.ts';
import { carried, filledIn, right, textOf, unread, wrong } from './step-marks.ts';

export function markPowers(answers: ExamAnswers, working: Working): StepMark[] {
  const claims = filledIn(working, 'powers').map(({ text }) => readNumber(text));
  const powers = claims.map((claim) => claim?.value ?? NaN);
  const pair = markPair(answers, working, powers);
  const isMiscalculated = pair.points > 0 && claims.some((claim) => claim?.hasFalseSum);
  return [
    isMiscalculated ? wrong('powers', 'other-powers') : pair,
    markBound(answers, working, powers),
  ];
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
  if (claim.hasFalseSum) return wrong('bound', 'other-bound');
  const m = claim.value;
  if (m === answers.formulaBound) return right('bound');
  // With one slip in the powers, one of the two is still right.
  const hasOneSlip = Object.values(answers.powers).some((power) => powers.includes(power));
  const [, higher, ...more] = distinct(powers).map(Math.log2);
  if (hasOneSlip && more.length === 0 && Number.isInteger(higher) && m - 1 === higher)
    return carried('bound');
  return wrong('bound', m === answers.formulaBound - 1 ? 'exponent-for-m' : 'other-bound');
}
