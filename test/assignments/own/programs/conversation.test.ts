import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ownOf } from '../../../../src/assignments/own/assignment.ts';
import { sharedPython } from '../support.ts';
import { GUESSING, guessing, lines, programFolder } from './support.ts';

const { markerOf } = sharedPython();
const OWN = ownOf(GUESSING);

describe('a wrong screen', () => {
  const marker = (model: string) => markerOf(ownOf(programFolder(model, {}, { input: [] })));

  it('is told with what was drawn, in both languages', async () => {
    const work = guessing({ higher: 'print("Te hoog")', lower: 'print("Te laag")' });
    const { faults } = await markerOf(OWN)(work);
    const { en, nl } = faults[0]!.explanation;
    const [, guess, secret, said] =
      /answer "(\d)" \(with secret = (\d)\), your program says "Te (\w+)"/.exec(en.message)!;
    expect(said).toBe(Number(guess) < Number(secret) ? 'hoog' : 'laag');
    expect(en.message).toContain(said === 'hoog' ? '"higher"' : '"lower"');
    expect(en.message).not.toMatch(/show "right" instead/);
    expect(nl.message).toContain(`(met secret = ${secret})`);
  });

  it('shows a secret that is drawn again', async () => {
    const work = guessing().replace('    count += 1', '$&\n    secret = random.randint(1, top)');
    expect((await markerOf(OWN)(work)).told[0]).toMatch(/secret = \d → \d/);
  });

  it('names only the line and the number that are wrong', async () => {
    const mark = marker('print(1, 2, 3)');
    const { told, faults } = await mark('print("Low", 1)\nprint("Mid", 5)\nprint("High", 3)');
    expect(told).toEqual([
      'At the start, your program says "Mid 5". It should show 2 instead of 5.',
    ]);
    const { steps } = faults[0]!.explanation.en.runs[0]!;
    expect(steps.filter(({ correction }) => correction)).toMatchObject([{ text: 'Mid 5' }]);
  });

  it('gives a range where many numbers would do', async () => {
    const die = (low: number) => `from random import *\nn = randint(${low}, 6)\nprint(n)`;
    expect((await marker(die(1))(die(0))).told).toEqual([
      'At the start (with n = 0), your program says "0". It should show a number from 1 to 6 instead of 0.',
    ]);
  });
});

describe('a wrong verdict', () => {
  const words = { win: 'win', lose: 'lose', draw: 'draw' };
  const duel = (...verdict: string[]) =>
    lines('from random import *', 'a, b = randint(1, 3), randint(1, 3)', 'print(a, b)', ...verdict);
  const model = duel('print("win" if a > b else "lose" if a < b else "draw")');
  const mark = markerOf(ownOf(programFolder(model, { words }, { input: [] })));

  it('is not blamed on the dice', async () => {
    const { told } = await mark(duel('print("win" if a > b else "lose")'));
    expect(told[0]).toMatch(/a = (\d) and b = \1.*should show "draw" instead of "lose"/);
  });

  it('is told where too much is said', async () => {
    const verdicts = [
      'if a >= b: print("win")',
      'if a <= b: print("lose")',
      'if a == b: print("draw")',
    ];
    const { told } = await mark(duel(...verdicts));
    expect(told[0]).toMatch(/a = (\d) and b = \1.*should not show "lose" and "win"/);
  });

  it('is not called missing where it is said', async () => {
    const sign = (otherwise: string) =>
      `if int(input()) > 0: print("win")\n${otherwise}print("lose")`;
    const folder = programFolder(
      sign('else: '),
      { words },
      { input: [1] },
      { input: [2] },
      { input: [0] },
    );
    expect((await markerOf(ownOf(folder))(sign(''))).told).toEqual([
      expect.stringMatching(/right here, but it also says "lose" where it should not/),
    ]);
  });
});

describe('rounds of two dice', () => {
  const DRAW = 'a, b = random.randint(1, 4), random.randint(1, 4)';
  const rounds = ({ draw = DRAW, count = '2' } = {}) =>
    lines('import random', DRAW, `for _ in range(${count}):`, `  ${draw}`, '  input(f"{a} {b}")');
  const mark = markerOf(ownOf(programFolder(rounds(), {}, { input: ['x', 'x'] })));

  it.each([
    [{ draw: 'pass' }, /always shows something that it showed the turn before/],
    [{ draw: 'a, b = random.sample([1, 2, 3, 4], 2)' }, /never shows the same number twice.* 25%/],
    [{ draw: 'a = b = random.randint(1, 4)' }, /always shows the same number twice.* 25%/],
    [{ count: '1' }, /your program ends. It should ask another question/],
    [{ count: '3' }, /The task has no such question there/],
  ])('with %o are told as %s', async (pieces, message) => {
    expect((await mark(rounds(pieces))).told).toEqual([expect.stringMatching(message)]);
  });
});

describe('a sentence that gets the meaning that would fit', () => {
  const settled = async (own: typeof OWN, work: string) => {
    const { unknown } = await markerOf(own)(work);
    expect(unknown).not.toEqual([]);
    return (await markerOf(own, '', unknown)(work)).failed;
  };

  it('keeps the listed word in it, where the model shows both', async () => {
    const toss = (won: string) =>
      lines(
        'import random',
        'side, has_won = random.choice(["heads", "tails"]), random.choice([True, False])',
        `print(f"{side}, ${won}" if has_won else f"{side}, lost")`,
      );
    const words = { heads: 'heads', tails: 'tails', won: 'won', lost: 'lost' };
    const own = ownOf(programFolder(toss('won'), { words }, { input: [] }));
    expect(await settled(own, toss('so you triumph'))).toEqual([]);
  });

  it('keeps it beside a number', async () => {
    const right = 'print("Right at once" if count == 1 else f"Right: {count}")';
    expect(await settled(OWN, guessing({ right }))).toEqual([]);
  });

  it('passes right work in any own words, and then fails those words swapped', async () => {
    const word = fc.stringMatching(/^[bkz][aou][pm]$/);
    const sentence = fc.array(word, { minLength: 1, maxLength: 3 }).map((all) => all.join(' '));
    const sentences = fc.uniqueArray(sentence, { minLength: 2, maxLength: 2 });
    const property = fc.asyncProperty(sentences, fc.boolean(), async ([up, down], hasEcho) => {
      const say = (text?: string) => `print(${hasEcho ? 'guess, ' : ''}"${text}!")`;
      const work = guessing({ higher: say(up), lower: say(down) });
      const mark = markerOf(OWN, '', (await markerOf(OWN)(work)).unknown);
      expect((await mark(work)).failed).toEqual([]);
      const swapped = guessing({ higher: say(down), lower: say(up) });
      expect((await mark(swapped)).failed).toEqual(['1', '2']);
    });
    await fc.assert(property, { numRuns: 8 });
  });

  it('never means the listed word instead', async () => {
    const glosses = [
      { sentence: 'Your guess is lower', meaning: 'higher' },
      { sentence: 'Your guess is higher', meaning: 'lower' },
    ];
    const saying = (higher: string, lower: string) =>
      markerOf(
        OWN,
        '',
        glosses,
      )(
        guessing({
          higher: `print("Your guess is ${higher}")`,
          lower: `print("Your guess is ${lower}")`,
        }),
      );
    expect((await saying('lower', 'higher')).failed).toEqual([]);
    expect((await saying('higher', 'lower')).failed).toEqual(['1', '2']);
  });
});
