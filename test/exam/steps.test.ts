import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { afterCheck, afterHelp, NOT_BEGUN } from '../../src/exam/steps/progress.ts';
import { answerExam, explainStep, LANGUAGES, markSteps, workedExam } from '../../src/index.ts';
import type { Step, Working } from '../../src/index.ts';
import { numbersFrom } from '../support/arbitraries.ts';
import { everyPath } from './brute-force.ts';

const EXAM = answerExam();

/** What a pupil would copy from a step of the printed key. */
function copied({ name, says, lines, table }: Step): readonly string[] {
  const found = (pattern: RegExp) => pattern.exec(says)!.slice(1);
  if (name === 'series') return lines!;
  if (name === 'table') return table![1]!.slice(1);
  if (name === 'total') return found(/\$(.+)\$/);
  if (name === 'turnCounts') return found(/(?:it is|dus:) (.+)/);
  if (name === 'powers') return found(/: \$(.+) \\le .+ < (.+)\$/);
  if (name === 'bound') return found(/\$(m = \d+)\$/);
  if (name === 'worstCase') return found(/(\d+ (?:turn|beurt)\w*)/);
  if (name === 'reason') return [/full half|volle helft/.test(says) ? 'full-half' : ''];
  return found(/(\d+)\.$/);
}

it("gives full marks for each key's own steps", () => {
  const upTo = fc.constantFrom(20, 300, 1e6, 1e15);
  const tasks = upTo.chain((max) =>
    fc.integer({ min: 1, max }).chain((high) =>
      fc.record({
        digits: fc.integer({ min: 2, max: 10 }),
        high: fc.constant(high),
        secret: fc.integer({ min: 1, max: high }),
        n: fc.integer({ min: 2, max }),
      }),
    ),
  );
  fc.assert(
    fc.property(tasks, fc.constantFrom(...LANGUAGES), (task, language) => {
      const answers = answerExam(task);
      const earned = workedExam(answers, language).map(({ steps }, question) => {
        const working = Object.fromEntries(steps.map((step) => [step.name, copied(step)]));
        const marks = markSteps(answers, question, working);
        expect(marks.map(({ step, verdict, points }) => [step, verdict, points])).toEqual(
          steps.map(({ name, points }) => [name, 'right', points]),
        );
        return marks.reduce((sum, { points }) => sum + points, 0);
      });
      expect(earned).toEqual([4, 4, 2, 4]);
    }),
    { numRuns: 300 },
  );
});

describe('a series of guesses', () => {
  it('is right whenever the strategy makes it, however it is typed', () => {
    const glues = [', ', ',', ' ', '-', ' → ', '->', ';', ' – '];
    for (const high of numbersFrom(1, 24))
      for (const secret of numbersFrom(1, high)) {
        const paths = everyPath(numbersFrom(1, high), secret);
        const series = paths.map((path, at) => path.join(glues[(at + secret) % glues.length]));
        const [mark] = markSteps(answerExam({ high, secret }), 1, { series });
        expect(mark, String(series)).toMatchObject({ verdict: 'right', points: 3 });
      }
  });

  it('is otherwise told the first turn that no right series shares', () => {
    const number = fc.integer({ min: 1, max: 14 });
    fc.assert(
      fc.property(number, fc.array(number, { maxLength: 3 }), fc.nat(3), (secret, tail, keep) => {
        const paths = everyPath(numbersFrom(1, 14), secret);
        const start = [...paths[0]!.slice(0, keep), ...tail].filter((guess) => guess !== secret);
        const guesses = [...start, secret];
        const turn =
          1 +
          guesses.findIndex((_, at) =>
            paths.every((path) => path.slice(0, at + 1).join() !== guesses.slice(0, at + 1).join()),
          );
        const [mark] = markSteps(answerExam({ high: 14, secret }), 1, { series: [guesses.join()] });
        const told = mark!.slips.flatMap((slip) =>
          'departure' in slip ? slip.departure.turn : [],
        );
        expect(told).toEqual(turn ? [turn] : []);
      }),
      { numRuns: 500 },
    );
  });

  it('is told so in words', () => {
    const [mark] = markSteps(EXAM, 1, { series: ['5 8', '', '5 1 8', '5 6 8'] });
    expect(explainStep(mark!, 'en')).toEqual([
      'Series 3 leaves the strategy at turn 2: 6 to 9 are left, and 1 is not possible.',
      'Series 4 leaves the strategy at turn 2: 6 to 9 are left, and 6 is not in the middle.',
    ]);
    expect(explainStep(mark!, 'nl')[1]).toContain('Rijtje 4 wijkt bij beurt 2 af');
  });
});

/** The fields of a question's steps: a bar between steps, and a slash between one step's fields. */
function typedIn(question: number, line: string): Working {
  const { steps } = workedExam(EXAM, 'en')[question]!;
  return Object.fromEntries(line.split('|').map((step, at) => [steps[at]!.name, step.split('/')]));
}

// prettier-ignore
it.each([
  [0, '9|6|6|21', [1, 1, 0, 1], ['misses-final-zero']],
  [0, '10|7|7|24', [0, 0, 1, 1], ['counts-zeros', 'rises-through-zero']],
  [0, '9|6|7|21', [1, 1, 1, 0], ['misadds']],
  [0, '9|3|7|20', [1, 0, 1, 0], ['miscounts', 'misadds']],
  [0, '|||21', [0, 0, 0, 0], ['miscounts']],
  [0, '|||22', [0, 0, 0, 1], []],
  [0, '9|zes|7|niet 22', [1, 0, 1, 0], []],
  [1, '5-8, 5-7-8, 5-7-9-8|2, 3 of 4', [3, 1], []],
  [1, '5 8/5 7 8|2 of 3', [2, 1], ['series-missing']],
  [1, '5 8/5 8/5 8|2, 3, 4', [1, 1], ['series-missing']],
  [1, '5 8/5 7 8/5 7 9|2, 3, 4', [2, 1], ['wrong-end']],
  [1, '5 8 9/5 7 8/5 7 9 8|3, 4', [2, 1], ['wrong-end']],
  [1, '5 8/5 1 8/5 1 2 8|2, 3, 4', [1, 1], ['ruled-out', 'ruled-out']],
  [1, '4 7 8/4 7 9 8/4 7 8|3 of 4', [1, 1], ['not-the-middle', 'not-the-middle', 'not-the-middle', 'series-missing']],
  [1, '8|1', [0, 0], ['not-the-middle', 'series-missing', 'other-turn-counts']],
  [1, '5 8/5 7 8/5 7 9 8|1, 2, 3', [3, 0], ['other-turn-counts']],
  [2, '2^4/2⁵|m = 6', [1, 1], []],
  [2, '32/64|7', [0, 1], ['other-powers']],
  [2, '4/5|6', [0, 1], ['exponents']],
  [2, '16/32|5', [1, 0], ['exponent-for-m']],
  [2, '16|5', [0, 0], ['other-powers', 'exponent-for-m']],
  [2, '32/64|8', [0, 0], ['other-powers', 'other-bound']],
  [3, '25, 12, 6, 3, 1|5|full-half', [2, 1, 1], []],
  [3, '25/12/6/3/1/0|5|last-turn', [2, 1, 0], ['other-reason']],
  [3, '26/13/6/3/1|5|', [1, 1, 0], ['wrong-start']],
  [3, '12/6/3/1|4|', [1, 1, 0], ['wrong-start']],
  [3, '25/13/7/4/2/1|6|', [1, 1, 0], ['misrounds']],
  [3, '25/12,5/6,25/3,125/1,5625|5|', [1, 1, 0], ['misrounds']],
  [3, '25/12/5/2/1|5|', [1, 1, 0], ['misrounds']],
  [3, '25/12/8/4/2/1|6|', [1, 1, 0], ['not-halved']],
  [3, '25/12/6/3|4|', [1, 1, 0], ['stops-early']],
  [3, '25/12/6/3/1|6|', [2, 0, 0], ['other-worst-case']],
  [3, '1|1|', [0, 0, 0], ['wrong-start', 'other-worst-case']],
])('gives question %d, typed as %s, the points %j', (question, line, points, slips) => {
  const marks = markSteps(EXAM, question, typedIn(question, line));
  expect(marks.map((mark) => mark.points)).toEqual(points);
  expect(marks.flatMap((mark) => mark.slips.map(({ kind }) => kind))).toEqual(slips);
});

describe('working on a question', () => {
  const go = (...moves: string[]) =>
    moves.reduce(
      (progress, move) =>
        move === 'help'
          ? afterHelp(EXAM, 0, progress)
          : move === 'check'
            ? afterCheck(EXAM, 0, progress)
            : { ...progress, working: typedIn(0, move) },
      NOT_BEGUN,
    ).result;

  it('counts a try for each mending, and keeps the first slip', () => {
    expect(go('check').tries).toBe(0);
    expect(go('9', 'check', '9|zes', 'check', 'check', '9|6|7|22', 'check').tries).toBe(1);
    expect(go('10', 'check', '9|6|6', 'check', '9|6|7|22', 'check')).toEqual({
      points: 4,
      tries: 3,
      help: 'none',
      slip: 'counts-zeros',
    });
  });

  it('gives the hint first, and stops counting at the answer or at full marks', () => {
    expect(go('help', '9|6|7|22', 'check', 'help')).toMatchObject({ points: 4, help: 'hint' });
    expect(go('help', '9|6', 'help', '9|6|7|22', 'check')).toMatchObject({
      points: 2,
      help: 'answer',
    });
    expect(go('9|6|7|22', 'check', '1', 'check', 'help')).toMatchObject({
      points: 4,
      help: 'none',
    });
  });
});
