import { expect, it } from 'vitest';
import { markAnswer } from '../../src/exam/marking.ts';
import { answerExam } from '../../src/index.ts';

it.each([
  [0, '22 getallen', 'right'],
  [0, '9 + 6 + 7 = 22', 'right'],
  [0, '21 of 22', 'wrong'],
  [0, '2,2', 'wrong'],
  [0, 'tweeëntwintig', 'unreadable'],
  [1, '2, 3 of 4', 'right'],
  [1, '4;3,2', 'right'],
  [1, '2 t/m 4', 'right'],
  [1, '2, 3 of 4 beurten: 5-8, 5-7-8, 5 → 7 → 9 → 8', 'right'],
  [1, '2 or 4', 'partly'],
  [1, '1-4', 'wrong'],
  [2, 'm = 6', 'right'],
  [2, '5', 'wrong'],
  [2, '-6', 'wrong'],
  [3, '5, want de formule geeft 6', 'right'],
  [3, '5 turns', 'right'],
  [3, '25, 12, 6, 3, 1: 5', 'right'],
  [3, '25 12 6 3 1', 'partly'],
  [3, '6', 'wrong'],
])('marks answer %d, "%s", as %s', (question, typed, mark) => {
  expect(markAnswer(answerExam(), question, typed)).toBe(mark);
});

it('reads a thousands separator', () => {
  expect(
    markAnswer(answerExam({ n: 1001 }), 3, '1.000, 500, 250, 125, 62, 31, 15, 7, 3, 1 dus 10'),
  ).toBe('right');
});
