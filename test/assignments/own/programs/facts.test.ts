import { describe, expect, it } from 'vitest';
import { ownOf } from '../../../../src/assignments/own/assignment.ts';
import { sharedPython } from '../support.ts';
import { GUESSING, guessing, lines, programFolder } from './support.ts';

const { markerOf } = sharedPython();
const marker = (...folder: Parameters<typeof programFolder>) =>
  markerOf(ownOf(programFolder(...folder)));

describe('words', () => {
  const mark = markerOf(ownOf(GUESSING));
  const hints = (higher: string, lower: string) => ({
    higher: `print("${higher}")`,
    lower: `print("${lower}")`,
  });

  it.each(
    Object.entries({
      'other phrases, in capitals and colours': hints('\\033[31mTE LAAG\\033[0m', 'te hóóg'),
      'a phrase without its accent': { right: 'print("Geraden:", count)' },
      'rules that name every word': { before: 'print("I say higher, lower or right. 3 rules!")' },
      'an ignored phrase': hints('Higher or lower? Higher!', 'Higher or lower? Lower!'),
      'a numbered question': { ask: 'int(input(f"Guess {count} (1-{top}): "))' },
      'a hidden answer': { before: 'from getpass import getpass', ask: 'int(getpass())' },
      'hints as errors': { before: 'import sys', higher: 'print("Higher", file=sys.stderr)' },
      'an echo': { higher: 'print(guess, "is too low")', lower: 'print(guess, "is too high")' },
      'one fact in two sentences': {
        right: 'print("Right: 1 guess" if count == 1 else f"Right: {count} guesses")',
      },
      'a phrase for a number': {
        right: 'print("Right, first try!" if count == 1 else f"Right: {count}")',
      },
    }),
  )('may be shown with %s', async (_, pieces) => {
    expect(await mark(guessing(pieces))).toMatchObject({ failed: [], notes: [] });
  });

  it.each(
    Object.entries({
      'swapped words': hints('Lower!', 'Higher!'),
      'swapped phrases inside a sentence': hints('That is too high, pal', 'That is too low, pal'),
      'one hint for both': hints('Higher!', 'Higher!'),
      'both hints every time': hints('Higher! Lower!', 'Higher! Lower!'),
      'the same whatever happens': hints('Try again', 'Try again'),
      'no hints': { higher: 'pass', lower: 'pass' },
    }),
  )('fail with %s', async (_, pieces) => {
    expect((await mark(guessing(pieces))).failed).toEqual(['1', '2']);
  });

  it.each(
    Object.entries({
      'no listed phrase': hints('Omhoog!', 'Omlaag!'),
      'a sign': hints('⬆', '⬇'),
      'one listed word among others': hints('Your guess is lower', 'Your guess is higher'),
    }),
  )('wait for the teacher with %s', async (_, pieces) => {
    expect((await mark(guessing(pieces))).reason).toBe('unknown-wording');
  });

  it('are matched whole', async () => {
    expect((await mark(guessing(hints('Highers', 'Flower')))).reason).toBe('unknown-wording');
  });

  it('tell swapped hints once, with the sentence that was said', async () => {
    const { told } = await mark(guessing(hints('Te hoog', 'Te laag')));
    expect(told).toEqual([expect.stringMatching(/After the answer "\d".*"Te (hoog|laag)"/)]);
  });
});

describe('numbers', () => {
  const die = (shown: string) => lines('import random', 'n = random.randint(1, 6)', shown);
  const showing = (text: string) => `print(${JSON.stringify(text)})`;

  it.each([
    ['7', '7.0'],
    ['-3', 'It is -3.'],
    ['7.5', '7,50'],
    ['7.5', '€7.50'],
    ['12', '12%'],
    ['3 4', '3x4'],
    ['1 6', '1-6'],
    ['3 4', '3,4'],
    ['3.4', '3,4'],
    ['1234', '1.234'],
    ['1.234', '1.234'],
    ['1234567.5', '1,234,567.50'],
    ['-3', '-€3'],
    ['-€2.5', '-2,50'],
    ['-3', 'It is-3'],
    ['3628800', '3 628 800'],
    ['100', 'Row 3 100'],
    ['3 100', '3 100'],
    ['0.3', '0.30000000000000004'],
  ])('%s may be printed as %s', async (model, work) => {
    expect((await marker(showing(model), {}, { input: [] })(showing(work))).failed).toEqual([]);
  });

  it.each([
    ['-3', '3'],
    ['7', 'Change: -7'],
    ['7', '-€7'],
    ['7', '17'],
    ['7', '7.5'],
    ['1 -6', '1-6'],
    ['3.33', '3.3333'],
  ])('%s is not %s', async (model, work) => {
    expect((await marker(showing(model), {}, { input: [] })(showing(work))).failed).toEqual(['1']);
  });

  it.each([
    [{ decimals: 2 }, {}],
    [{}, { decimals: 2 }],
  ])('are rounded on both sides by %o %o', async (top, one) => {
    const mark = marker('print(10 / 3)', top, { input: [], ...one });
    expect((await mark('print("3,33")')).failed).toEqual([]);
    expect((await mark('print(3.334)')).failed).toEqual([]);
    expect((await mark('print(3.3)')).failed).toEqual(['1']);
  });

  it('keep their order, unless the case lifts that', async () => {
    const mark = marker(die('print(n, n + 10)'), {}, { input: [] }, { input: [], order: 'any' });
    const { failed, faults } = await mark(die('print(n + 10, n)'));
    expect(failed).toEqual(['1']);
    expect(faults).toMatchObject([{ code: 'wrong-order' }]);
    expect(JSON.stringify(faults[0]!.explanation.nl)).toContain('order: any');
  });

  it('go by their place, so that a constant never stands in for a throw', async () => {
    const mark = marker(die('print(n)'), {}, { input: [] });
    expect((await mark(die('print(f"A die with 6 sides: {n}")'))).failed).toEqual([]);
    expect((await mark(die('print(f"A die with 6 sides: {min(n, 5)}")'))).failed).toEqual(['1']);
    expect((await mark(die('print("1 2 3 4 5 6")'))).failed).toEqual(['1']);
  });

  it('have one reading in all cases, which is the one that earns most', async () => {
    const cases = [1, 2, 3].map((n) => ({ input: [n] }));
    const mark = marker('print(int(input()) + 10)', {}, ...cases);
    const work = 'n = int(input())\nprint(f"Either 11 or {n + 10 if n > 1 else 0}")';
    expect((await mark(work)).failed).toEqual(['1']);
  });
});

describe('a reply', () => {
  const quiz = (prompt: string, isRight = 'answer == a * b') =>
    lines(
      'import random',
      'score = 0',
      'for at in range(int(input())):',
      '    a, b = random.randint(2, 3), random.randint(4, 5)',
      `    answer = int(input(f"${prompt}"))`,
      `    score += ${isRight}`,
      'print("Score:", score)',
    );
  const mark = marker(
    quiz('{a} x {b}? '),
    {},
    { input: [2], reply: 'numbers[-2] * numbers[-1]' },
    { input: [1], reply: 'numbers[-2] * numbers[-1] + 1' },
  );

  it.each(['{a}x{b} = ', '{a} x {b}? (score {score})', 'Sum {at + 1}: {a} times {b}, in 10 s'])(
    'gets only the numbers that count in %s',
    async (prompt) => {
      expect((await mark(quiz(prompt))).failed).toEqual([]);
    },
  );

  it('gets only those numbers in a case with holds too', async () => {
    const one = { input: [2], reply: 'numbers[-2] * numbers[-1]', holds: 'numbers[-1] == 2' };
    const holding = marker(quiz('{a} x {b}? '), {}, one);
    expect((await holding(quiz('{a} x {b}? (score {score})'))).failed).toEqual([]);
    expect((await holding(quiz('{a} x {b}? (score {score})', 'False'))).failed).toEqual(['1']);
  });

  it('shows a wrong check', async () => {
    expect((await mark(quiz('{a} x {b}? ({score})', 'answer >= a * b'))).failed).toEqual(['2']);
  });

  it('ends the run where it raises', async () => {
    const asking = marker('input("5")\ninput()\nprint(7)', {}, { reply: 'numbers[0]' });
    expect((await asking('input("5")\ninput()\nprint(8)')).failed).toEqual([]);
    expect((await asking('input("5")')).failed).toEqual(['1']);
  });

  it('cuts off a run that never stops asking', async () => {
    const asking = marker('print(input())', {}, { reply: 'len(screen) * 0 + 4' });
    expect((await asking('print("Got", input("Say: "))')).failed).toEqual([]);
    expect((await asking('while True: print(input())')).failed).toEqual(['1']);
  });
});
