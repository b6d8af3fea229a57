import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  decide,
  nextOffer,
  reportTraining,
  reviewTraining,
  shouldBuy,
  startTraining,
} from '../../src/index.ts';
import { BerekenGemiddelde, BudgetGenerator, HuisPrijs, random } from '../../src/nl.ts';
import { numbersFrom, sum } from '../support/arbitraries.ts';
import { played, settings, trainings } from '../support/trainings.ts';

const EXAMPLE = { seed: 50, difficulty: 5, bonus: false };

it.each([
  [{}, 3, 900, 3.67895, -0.042547, 0.636403, 3],
  [{ overdraft: true }, 4, -340, 4.635695, -0.046249, 0.589446, 4],
  [{ goal: 'bedrooms' as const }, 5, 900, 8.747933, -0.053782, 3.69415, 9],
])('reviews always yes with %j', (rule, score, budgetLeft, expected, luck, mistakes, hindsight) => {
  const near = (value: number) => expect.closeTo(value, 6);
  expect(reportTraining(played(startTraining({ ...EXAMPLE, ...rule }), () => true))).toMatchObject({
    budgetLeft,
    review: {
      score,
      expected: near(expected),
      luck: near(luck),
      mistakes: near(mistakes),
      hindsight,
    },
  });
});

it('has all 18 budgets', () => {
  const budgets = (bonus: boolean) =>
    numbersFrom(1, 9).map((level) => BudgetGenerator(level, bonus));
  expect(budgets(false)).toEqual([4900, 4800, 4700, 4600, 4500, 4400, 4300, 4200, 4100]);
  expect(budgets(true)).toEqual([7400, 7300, 7200, 7100, 7000, 6900, 6800, 6700, 6600]);
  expect(BudgetGenerator()).toBe(7000);
  expect(() => BudgetGenerator(10)).toThrow(/1 to 9/);
});

it('draws, prints and averages under the Dutch names', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  random.seed(50);
  expect(Array.from({ length: 6 }, HuisPrijs)).toEqual([1240, 1240, 1120, 1240, 1120, 1690]);
  expect(log).toHaveBeenNthCalledWith(3, 'Huis met 1 slaapkamers en geen terras: 1120 euro');
  expect(log).toHaveBeenNthCalledWith(6, 'Huis met 2 slaapkamers en een terras: 1690 euro');
  log.mockRestore();
  expect(BerekenGemiddelde([true, false, true], [1120, 9999, 1525])).toBe(1322.5);
  expect(BerekenGemiddelde([false], [1120])).toBeUndefined();
});

describe('for any decisions', () => {
  it('score = expected + luck - mistakes, exactly', () => {
    fc.assert(
      fc.property(trainings(20), (training) => {
        const { score, expected, luck, mistakes } = reviewTraining(training);
        const whole = 9n ** 20n;
        const scaled = ({ fraction }: typeof luck) => {
          const [top, bottom = '1'] = fraction!.split('/');
          return (BigInt(top!) * whole) / BigInt(bottom);
        };
        expect(scaled(expected) + scaled(luck) - scaled(mistakes)).toBe(BigInt(score) * whole);
      }),
    );
  });

  it('the houses are the same, and only an overdraft allows debt', () => {
    fc.assert(
      fc.property(trainings(0), ({ settings, offers, budget }) => {
        expect(offers).toMatchObject(
          startTraining({ seed: settings.seed }).houses.slice(0, offers.length),
        );
        expect(budget).toBeGreaterThanOrEqual(settings.overdraft ? -1809 : 0);
      }),
    );
  });
});

it('finds no mistake in best play', () => {
  fc.assert(
    fc.property(settings, (chosen) => {
      expect(reviewTraining(played(startTraining(chosen), shouldBuy)).mistakes.fraction).toBe('0');
    }),
  );
});

it.each([{}, { overdraft: true }, { goal: 'bedrooms' as const }])(
  'expects what best play scores, with %j',
  (rule) => {
    const runs = numbersFrom(1, 2000).map((seed) =>
      played(startTraining({ ...EXAMPLE, ...rule, seed }), shouldBuy),
    );
    const scores = runs.map(({ offers }) =>
      sum(offers.filter((o) => o.bought).map((o) => (rule.goal ? o.bedrooms : 1))),
    );
    const mean = sum(scores) / scores.length;
    const error = Math.sqrt(sum(scores.map((score) => (score - mean) ** 2))) / scores.length;
    expect(Math.abs(mean - reviewTraining(runs[0]!).expected.value)).toBeLessThan(3.5 * error);
  },
);

it('has the hindsight that trying every set of purchases gives', () => {
  fc.assert(
    fc.property(trainings(20), (training) => {
      const { overdraft, goal, difficulty, bonus } = training.settings;
      const best = (from: number, budget: number): number =>
        Math.max(
          0,
          ...training.houses.map(({ price, bedrooms }, index) =>
            index >= from && (overdraft ? budget > 0 : budget >= price)
              ? (goal === 'houses' ? 1 : bedrooms) + best(index + 1, budget - price)
              : 0,
          ),
        );
      expect(reviewTraining(training).hindsight).toBe(best(0, BudgetGenerator(difficulty, bonus)));
    }),
    { numRuns: 25 },
  );
});

it.each([false, true])('ends at a budget of exactly 0, with overdraft %s', (overdraft) => {
  const training = decide({ ...startTraining({ ...EXAMPLE, overdraft }), budget: 1240 }, true);
  expect([training.budget, nextOffer(training)]).toEqual([0, null]);
});

it('goes on while the cheapest house can be paid, and refuses a dearer one', () => {
  const training = { ...startTraining(EXAMPLE), budget: 1120 };
  expect(nextOffer(training)).toMatchObject({ affordable: false });
  expect(() => decide(training, true)).toThrow(/too dear/);
  expect(nextOffer({ ...training, budget: 1119 })).toBeNull();
});

it('offers a twentieth house, and no more', () => {
  const training = played(startTraining(EXAMPLE), ({ offers }) => offers.length === 19);
  expect(training.offers.map((offer) => offer.bought)).toEqual([...Array(19).fill(false), true]);
  expect(() => decide(training, false)).toThrow(/finished/);
});
