// The answers here and in answers.tsv are made up and model-labelled.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answerExam, examVersions, LANGUAGES, markAnswer, workedExam } from '../../src/index.ts';
import { rowsOf } from './tsv.ts';

const EXAM = answerExam();

it.each(rowsOf('answers.tsv'))('marks answer %s, "%s", as %s', (question, typed, marks) => {
  expect(marks!.split(' or ')).toContain(markAnswer(EXAM, Number(question), typed!));
});

// prettier-ignore
it.each([
  [0, 'right', ['22 getallen', '9 + 6 + 7 = 22', 'Er zijn 22 getallen.', '22 (9+6+7)', '22.0', '２２']],
  [0, 'partly', ['9+6+7', '9+6+6=22']],
  [0, 'wrong', ['21 of 22', '2,2', '9+6+7=21', '22²', '−22']],
  [0, 'unreadable', ['', 'veel', '22,000', '22 (21)', '22 dus 23', '- 22', '22 getallen van 5 cijfers', '2 2']],
  [1, 'right', ['2, 3 of 4', '4;3,2', '2 t/m 4', '2 – 4', 'in 2, 3, or 4 turns', '{2,3,4}', '2, 3 of 4 beurten: 5-8, 5-7-8, 5 → 7 → 9 → 8']],
  [1, 'partly', ['2 or 4', '2, 3 of 4: 5-8, 5-1-8']],
  [1, 'wrong', ['1-4', '234', '2, 3, 4, 5']],
  [1, 'unreadable', ['5-8', '2, 3, niet 4', '2, 3, -4', '2+3+4', '2, 3 of 4 (5)', '2,0; 3,0; 4,0', '2 tot 4']],
  [2, 'right', ['m = 6', 'M is 6', 'm: 6', 'm - 1 = 5, dus m = 6', 'm = 6, want 25 < 2⁵', '2^(6-1) = 32 > 25, so m = 6']],
  [2, 'wrong', ['5', '-6', 'm = 6 of 7', 'm - 1 = 6, dus m = 7']],
  [2, 'unreadable', ['m ≥ 6', 'n = 6', '2m = 6', 'm != 6', 'm = 6 (25 > 32)', 'm = 6 (7)', '2^5 = 32']],
  [3, 'right', ['5, want de formule geeft 6', '5 turns', 'hoogstens 5', '25, 12, 6, 3, 1: 5', '25 12 6 3 1 5']],
  [3, 'partly', ['25 12 6 3 1', '25, 12, 6, 3, 1, 0']],
  [3, 'wrong', ['6', '25, 12, 6, 3, 1, dus 6']],
  [3, 'unreadable', ['minstens 5', '5 is niet genoeg', '5 (6)', '5, de formule geeft 7', '1 2 3 4 5', '5'.repeat(3000)]],
])('marks answers to question %d as %s', (question, mark, answers) => {
  for (const typed of answers) expect(markAnswer(EXAM, question, typed), typed).toBe(mark);
});

it('reads a thousands separator, and asks about a dash that may be a list or a span', () => {
  const typed = '1.000, 500, 250, 125, 62, 31, 15, 7, 3, 1 dus 10';
  expect(markAnswer(answerExam({ n: 1001 }), 3, typed)).toBe('right');
  expect(markAnswer(answerExam({ n: 201 }), 3, '200,100,50,25,12,6,3,1: 8')).toBe('right');
  expect(markAnswer(answerExam({ high: 13, secret: 3 }), 1, '2-4')).toBe('unreadable');
});

it("accepts the key's own answer, and not with any doubt around it", () => {
  const doubts = [
    'niet _',
    'not _',
    '_ maar ook 1',
    '> _',
    '_%',
    '_ of meer',
    'geen _',
    '_ (fout)',
  ];
  const ownTasks = [{ n: 2 }, { n: 4 }, { n: 1e15, high: 1e15 }, { high: 1, secret: 1 }];
  for (const task of [...examVersions('B4821', 40), ...ownTasks])
    for (const language of LANGUAGES) {
      const answers = answerExam(task);
      for (const [question, { answer }] of workedExam(answers, language).entries()) {
        const typed = answer.replaceAll('$', '');
        expect(markAnswer(answers, question, typed), typed).toBe('right');
        const marks = doubts.map((one) => markAnswer(answers, question, one.replace('_', typed)));
        expect(marks, typed).not.toContain('right');
      }
    }
});

it('marks any text, and none as right that lacks the answer', () => {
  const pieces = fc.constantFrom(...'0178 ,.;:()+-=<>^m', 'of', 'dus', 'beurten');
  fc.assert(
    fc.property(fc.array(pieces), fc.nat(3), (typed, question) => {
      expect(markAnswer(EXAM, question, typed.join(''))).not.toBe('right');
    }),
    { numRuns: 2000 },
  );
});
