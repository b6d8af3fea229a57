import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { afterCheck, afterHelp, NOT_BEGUN, resultOf } from '../../src/exam/steps/progress.ts';
import { answerExam, explainStep, LANGUAGES, markSteps, workedExam } from '../../src/index.ts';
import type { QuestionResult, Step, StepName, Working } from '../../src/index.ts';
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
  [0, '9|6|7|9+6+7=21', [1, 1, 1, 0], ['misadds']],
  [0, '9|6|6|9+6+6=22', [1, 1, 0, 0], ['misses-final-zero', 'misadds']],
  [0, '0000 tot 9999 dus 10|6|7|10 + 6 + 7 = 23', [0, 1, 1, 1], ['counts-zeros']],
  [0, '1|1|1|3', [0, 0, 0, 0], ['miscounts', 'miscounts', 'miscounts', 'miscounts']],
  [0, '|||21', [0, 0, 0, 0], ['miscounts']],
  [0, '|||22', [0, 0, 0, 1], []],
  [0, '9|veel|7|niet 22', [1, 0, 1, 0], []],
  [1, '5-8, 5-7-8, 5-7-9-8|2, 3 of 4', [3, 1], []],
  [1, '5 8/5 7 8|2 of 3', [2, 1], ['series-missing']],
  [1, '5 8/5 8/5 8|2, 3, 4', [1, 1], ['series-missing']],
  [1, '5 8/5 7 8/5 7 9|2, 3, 4', [2, 1], ['wrong-end']],
  [1, '5 8 9/5 7 8/5 7 9 8|3, 4', [2, 1], ['wrong-end']],
  [1, '5 8/5 1 8/5 1 2 8|2, 3, 4', [1, 1], ['ruled-out', 'ruled-out']],
  [1, '4 7 8/4 7 9 8/4 7 8|3 of 4', [2, 1], ['not-the-middle', 'not-the-middle', 'not-the-middle']],
  [1, '4 7 8|3', [1, 1], ['not-the-middle', 'series-missing']],
  [1, '5/5 7/5 7 9|1, 2, 3', [2, 1], ['wrong-end', 'wrong-end', 'wrong-end']],
  [1, '5/5 7 (3 beurten)/5 7 9|2, 3, 4', [2, 1], ['wrong-end', 'wrong-end', 'wrong-end']],
  [1, '9 9 9 9|4', [0, 0], ['not-the-middle', 'series-missing', 'other-turn-counts']],
  [1, '8|1', [0, 0], ['not-the-middle', 'other-turn-counts']],
  [1, '9 8|2', [0, 0], ['not-the-middle', 'series-missing', 'other-turn-counts']],
  [1, '5 8/5 7 8/5 7 9 8|1, 2, 3', [3, 0], ['other-turn-counts']],
  [2, '2^4/2⁵|m = 6', [1, 1], []],
  [2, '32/64|7', [0, 1], ['other-powers']],
  [2, '4/5|6', [0, 1], ['exponents']],
  [2, '16/32|5', [1, 0], ['exponent-for-m']],
  [2, '16/32|4+1=5', [1, 0], ['exponent-for-m']],
  [2, '16/32|m = 5 + 1 = 7', [1, 0], ['other-bound']],
  [2, '2^3 = 16/32|6', [0, 1], ['other-powers']],
  [2, '1/2|2', [0, 0], ['other-powers', 'other-bound']],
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
  [3, '25/12/5/2/0|4|', [1, 1, 0], ['misrounds']],
  [3, '25/12/6/3/1|4+1=6|', [2, 0, 0], ['other-worst-case']],
  [3, '9 9 9 9|4|', [0, 0, 0], ['wrong-start', 'not-halved', 'not-halved', 'not-halved', 'stops-early', 'other-worst-case']],
  [3, '1|1|', [0, 0, 0], ['wrong-start', 'other-worst-case']],
])('gives question %d, typed as %s, the points %j', (question, line, points, slips) => {
  const marks = markSteps(EXAM, question, typedIn(question, line));
  expect(marks.map((mark) => mark.points)).toEqual(points);
  expect(marks.flatMap((mark) => mark.slips.map(({ kind }) => kind))).toEqual(slips);
});

describe('an answer as on paper', () => {
  const markOf = (step: StepName, ...typed: string[]) =>
    [0, 1, 2, 3]
      .flatMap((question) => markSteps(EXAM, question, { [step]: typed }))
      .find((mark) => mark.step === step)!;

  // prettier-ignore
  it.each<[StepName, string[]]>([
    ['equal', ['negen', '9 codes', '9 mogelijkheden', '1111 t/m 9999 dus 9', 'Er zijn 9 verschillende manieren.', '9 (van 1111 tot en met 9999)', '1111, 2222, …, 9999 = 9', '1111-9999: 9 stuks', '10 - 1 = 9', '9 x 1 = 9', '1111 to 9999, so 9 possibilities']],
    ['rising', ['1234 2345 3456 4567 5678 6789 → 6', '6, namelijk 1234, 2345 enz.', 'er gaan er 6 omhoog']],
    ['total', ['9 gelijk + 6 omhoog + 7 omlaag = 22', 'dat zijn er samen 22', '9 + 6 + 7 is 22', 'a total of 22 numbers', 'Tweeëntwintig', 'twenty-two', 'de som is 22', 'negen plus zes plus zeven is 22', '9 gelijk + 6 op + 7 af = 22']],
    ['turnCounts', ['het spel kan 2, 3 of 4 beurten duren', 'Het spel duurt dus 2 t/m 4 beurten.', 'na 2 beurten, na 3 beurten of na 4 beurten', 'the game can take 2, 3 or 4 turns', 'aantal beurten: 2, 3 en 4', 'twee, drie óf vier', 'ofwel 2 ofwel 3 ofwel 4', 'minimaal 2 en maximaal 4', 'min. 2, max. 4 beurten', 'it takes at least two and at most four turns']],
    ['bound', ['5 + 1 = 6', '6 = 5+1', '2^5 = 32 dus 5+1=6', 'm = 5 + 1 = 6', 'de formule geeft 6', 'dan is m 6', 'm is dus 6']],
    ['worstCase', ['4+1=5', 'na 5 beurten', '6 - 1 = 5', 'm - 1 = 5', 'Je hebt maximaal 5 beurten nodig', 'nooit meer dan 5', 'after 5 turns', '5 beurten is altijd genoeg', 'in de 5e beurt', 'on the 5th turn', 'maximaal 5x', '5 rondes', 'ten hoogste vijf']],
  ])('is read for %s', (step, answers) => {
    for (const typed of answers) expect(markOf(step, typed).verdict, typed).toBe('right');
  });

  // prettier-ignore
  it.each([
    '5 8 (2 beurten)', '5 en 8', '5 hoger 8 goed', '5 (hoger), 8 (goed geraden!)', '5 te laag → 8 raak', '5, 8 = 2 beurten', '5-8 dus 2', '5 → 8 → 2 beurten',
    'in 2 beurten: 5, 8', 'eerst 5, dan 8', '5 higher, 8 correct (2 turns)', '5,8 (2)', '5 8 in 2 beurten', '(5, 8)', '5/8', '2 beurten: 5, 8; 3 beurten: 5, 7, 8',
    'vijf, acht', '1. 5 2. 8', '1) 5 8', 'beurt 1: 5, beurt 2: 8', '1e beurt: 5 hoger, 2e beurt: 8', '5 8 of 5 7 8', '5, 8 (2 turns) or 5, 7, 8 (3 turns)', '5. 8.',
  ])('is read in the series %s', (typed) => {
    const mark = markOf('series', typed, '5, 7 en 8', '5 hoger 7 hoger 9 lager 8');
    expect(mark).toEqual({ step: 'series', verdict: 'right', points: 3, outOf: 3, slips: [] });
  });

  // prettier-ignore
  it.each<[StepName, string[]]>([
    ['equal', ['1111 t/m 9999', 'geen 9 mogelijkheden', '1111 t/m 9999 dus niet 9', 'meer dan 9 manieren', 'hoogstens 9', '9 mogelijkheden te veel']],
    ['total', ['niet 22', '9+6+7', '21 = 22', '22 of zo', '22 of', 'twee en twintig', 'een getal', '22 ≠ 22']],
    ['series', ['5 lager 8', '5 goed 8', '5 8 (3 beurten)', '5 niet 8', '5, 7 of 8', '5: 7 8', '-5 8', '2 beurten', '5 8 of 9', '5 of 5 8', 'beurt 1: 5, beurt 3: 8']],
    ['turnCounts', ['het spel kan niet 2, 3 of 4 beurten duren', 'tussen 2 en 4', '2 dus 3', '2, 3 of 4 beurten of meer', '2, 3 of 4 or so', 'minimaal 2', 'maximaal 4', 'minimaal 4 en maximaal 2', 'maximaal 2 en minimaal 4', 'niet minimaal 2 en maximaal 4']],
    ['bound', ['m > 6', 'm - 1 = 6', '2^5 = 32', '5 + 1 > 6', 'm is niet 6', 'm ≠ 6']],
    ['worstCase', ['niet na 5 beurten', 'na meer dan 5 beurten', 'm = 6', 'de formule geeft 5', 'nooit 5', 'ten minste vijf']],
  ])('is not read for %s where it leaves doubt', (step, answers) => {
    for (const typed of answers) expect(markOf(step, typed).verdict, typed).toBe('unreadable');
  });

  it('takes "een" and "one" for a number only where they count turns', () => {
    const mark = (typed: string) =>
      markSteps(answerExam({ high: 4, secret: 2 }), 1, { turnCounts: [typed] })[1]!.verdict;
    expect(
      ['één, twee of drie', 'one or two or three turns', 'een beurt, 2 of 3'].map(mark),
    ).toEqual(['right', 'right', 'right']);
    expect(['een spel duurt 3 beurten', 'one can take 3 turns'].map(mark)).toEqual([
      'unreadable',
      'unreadable',
    ]);
  });

  it('does not take true bounds for a claim about the numbers between them', () => {
    const withGap = answerExam({ high: 13, secret: 3 });
    expect(withGap.turnCounts).toEqual([2, 4]);
    const [, turns] = markSteps(withGap, 1, { turnCounts: ['minimaal 2 en maximaal 4'] });
    expect(turns!.verdict).toBe('unreadable');
  });

  it('keeps its readable series, and is told which one is not', () => {
    const series = ['5 8', '5 en nog wat', '5 7 9 8'];
    const mark = markOf('series', ...series);
    expect(mark).toMatchObject({ points: 2, slips: [], unreadable: [2] });
    expect(explainStep(mark, 'nl')).toEqual([
      expect.stringMatching(/^Rijtje 2 is niet .* te lezen/),
    ]);
    const first = afterCheck(EXAM, 1, { ...NOT_BEGUN, working: { series } });
    const retyped = afterCheck(EXAM, 1, { ...first, working: { series: series.with(1, '5 7 8') } });
    expect(retyped.result).toMatchObject({ points: 3, tries: 1, slip: null });
  });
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
    expect(go('9', 'check', '9|veel', 'check', 'check', '9|6|7|22', 'check').tries).toBe(1);
    expect(go('10', 'check', '9|6|6', 'check', '9|6|7|22', 'check')).toMatchObject({
      points: 4,
      tries: 3,
      help: 'none',
      slip: 'counts-zeros',
    });
  });

  it('knows how each step ended, also of work that was saved without its steps', () => {
    const { steps, ...saved } = go('10|6|6', 'check', '9|6|6', 'check');
    expect(steps!.map(({ points, slip }) => slip ?? points)).toEqual([
      1,
      1,
      'misses-final-zero',
      0,
    ]);
    const stepsOf = (line: string, result: QuestionResult) =>
      resultOf(EXAM, 0, { ...NOT_BEGUN, checked: typedIn(0, line), result }).steps;
    expect(stepsOf('9|6|6', saved)).toEqual(steps);
    expect(stepsOf('9|6|7|22', { ...saved, help: 'answer' })).toBeUndefined();
    expect(stepsOf('1', { ...saved, points: 4 })!.map(({ points }) => points)).toEqual([
      1, 1, 1, 1,
    ]);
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
