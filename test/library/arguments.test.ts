// Calls as a program in plain JavaScript can make them. None may give a result.

import { describe, expect, it } from 'vitest';
import * as typed from '../../src/index.ts';
import * as typedNl from '../../src/nl.ts';

/* eslint-disable @typescript-eslint/no-explicit-any -- the point is to get past the types */
const lab = typed as any;
const nl = typedNl as any;

const range = { low: 1, high: 9 };
const match = lab.startMatch(range);
const training = lab.startTraining({ seed: 50 });
const halving = () => new lab.HalvingPlayer();
const started = (player: any) => (player.firstGuess(1, 9), player);

it.each<[string, () => unknown]>([
  ['not-a-number', () => new nl.HogerLager(0, 100)],
  ['not-a-number', () => new nl.HogerLager(0, '100', 5)],
  ['not-a-number', () => lab.playGame(range, halving(), lab.knowing(3))],
  ['not-a-number', () => lab.playGame({ maxTurns: 3 }, halving(), lab.knowing(3))],
  ['unknown-choice', () => lab.playGame({ ...range, maxTurns: 3 }, halving(), () => 'higher')],
  ['not-a-number', () => lab.knowing('3')],
  ['not-a-number', () => nl.BerekenGemiddelde([true, true], ['1240', '1120'])],
  ['not-true-or-false', () => nl.BerekenGemiddelde(['j', 'n'], [1240, 1120])],
  ['unequal-lengths', () => nl.BerekenGemiddelde([true, true], [1240])],
  ['unequal-lengths', () => nl.BerekenGemiddelde('jn', [1240, 1120])],
  ['not-a-number', () => lab.averagePrice([{ price: NaN, bought: true }])],
  ['not-true-or-false', () => nl.BudgetGenerator(5, 'n')],
  ['not-a-number', () => lab.afterGuess(match, 5, '8')],
  ['not-a-number', () => lab.afterGuess(match, 5)],
  ['not-a-number', () => lab.afterGuess(match, '5', 8)],
  ['out-of-limits', () => lab.afterGuess(match, 5, 10)],
  ['match-finished', () => lab.afterGuess(lab.afterGuess(match, 5, 5), 6, 5)],
  ['unknown-choice', () => lab.afterAnswer(match, 2)],
  ['unknown-choice', () => lab.afterAnswer(match, '1')],
  ['not-a-number', () => lab.isRuledOut(match, undefined)],
  ['unknown-choice', () => started(halving()).nextGuess(0)],
  ['not-a-number', () => new nl.SpelerSlim().eerste_poging('1', '9')],
  ['not-true-or-false', () => lab.decide(training, 'n')],
  ['not-true-or-false', () => lab.decide(training)],
  ['not-true-or-false', () => lab.startTraining({ seed: 1, bonus: 'false' })],
  ['not-true-or-false', () => lab.startTraining({ seed: 1, overdraft: 'no' })],
  ['unknown-choice', () => lab.startTraining({ seed: 1, goal: 3 })],
  ['not-a-number', () => lab.worstCaseOf({ low: NaN, high: 9 })],
  ['not-whole', () => lab.halvingPath({ low: 0.5, high: 9 }, 3)],
  ['not-a-number', () => lab.evasiveThinker({ high: 9 })],
  ['not-a-number', () => lab.pickingThinker([{ number: 1, count: '2' }])],
  [
    'out-of-limits',
    () =>
      lab.compare({ ...range, seed: 1, thinker: lab.pickingThinker([{ number: 10, count: 1 }]) }),
  ],
  ['unknown-choice', () => lab.markAnswer(lab.answerExam(), 4, '5')],
  ['unknown-choice', () => lab.workedExam(lab.answerExam(), 'de')],
  ['unknown-choice', () => lab.worksheets(1, 1)],
])('throws %s: %s', (code, call) => {
  expect(call).toThrow(expect.objectContaining({ name: 'RaadlabError', code }));
});

it('still takes what always gave a right result', () => {
  const endless = { low: -8, high: 8, maxTurns: Infinity };
  expect(lab.playGame(endless, halving(), lab.knowing(-8))).toEqual({ turns: 4, won: true });
  expect(lab.worstCaseOf({ low: 5, high: 4 })).toBe(0);
  expect(nl.BerekenGemiddelde([true, true, false, false], [1240, 1120])).toBe(1180);
});

describe("the training's phases", () => {
  async function phases(...answers: string[]) {
    const lines: string[] = [];
    const invoer = async () => answers.shift();
    const uitvoer = (line: string) => void lines.push(line);
    typedNl.random.seed(50);
    const aanbod = await typedNl.Training(
      await typedNl.Voorbereiding(invoer, uitvoer),
      invoer,
      uitvoer,
    );
    typedNl.Afsluiting(aanbod, uitvoer);
    return { ...aanbod, text: lines.join('\n') };
  }

  it('ask again after a wrong answer, and show the same houses as the training of that seed', async () => {
    const { gekocht, prijzen, text } = await phases(
      '10',
      '',
      'misschien',
      '',
      ...Array(20).fill('n'),
    );
    expect(prijzen).toEqual(training.houses.map(({ price }: typed.House) => price));
    expect(gekocht).not.toContain(true);
    expect(text).toMatch(
      /10 is te groot[^]*Antwoord met j[^]*startbudget is 7000[^]*Huis 20: \d+ euro, niet gekocht\nJe hebt niets gekocht/,
    );
  });

  it('do not ask about a house that is too dear', async () => {
    // 4100 less two houses of 1240 leaves 1620: the sixth house costs 1690, and the seventh is asked about.
    const { gekocht, text } = await phases('9', 'n', 'j', 'j', ...Array(17).fill('n'));
    expect(gekocht).toHaveLength(20);
    expect(text).toContain('1690 euro\nDit huis is te duur');
  });

  it('say so when the input ends', () =>
    expect(phases('5')).rejects.toMatchObject({ code: 'input-ended' }));
});
