import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buy, spendingAll } from '../../../src/assignments/houses/playing/plans.ts';
import { readHouseLine } from '../../../src/assignments/houses/reading/house-line.ts';
import { numbersIn, showsAbout } from '../../../src/assignments/own/screens/numbers.ts';

describe('a number in the output', () => {
  const locales = fc.constantFrom('nl-NL', 'en-US', 'fr-BE', 'de-CH');

  it('is found however Intl would write it', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 99_999 }),
        locales,
        fc.nat(2),
        fc.boolean(),
        (value, locale, digits, useGrouping) => {
          const text = value.toLocaleString(locale, { minimumFractionDigits: digits, useGrouping });
          expect(numbersIn(`Budget: €${text}.`)).toContain(value);
        },
      ),
    );
  });

  it('shows a mean rounded or cut off, and no other', () => {
    fc.assert(
      fc.property(
        fc.double({ min: 1120, max: 1810, noNaN: true }),
        locales,
        fc.nat(6),
        (mean, locale, digits) => {
          const text = mean.toLocaleString(locale, { maximumFractionDigits: digits });
          const shown = [showsAbout(text, mean), showsAbout(String(Math.floor(mean)), mean)];
          expect([...shown, showsAbout(text, mean + 2)]).toEqual([true, true, false]);
        },
      ),
    );
  });

  it.each([
    ['1120,1240,0', [1120, 1240, 0]],
    ['3 1240', [3, 1240]],
    ['1240,00', [1240]],
  ])('may be one of several: %s', (text, numbers) => expect(numbersIn(text)).toEqual(numbers));
});

it.each([
  ['Huis met 1 slaapkamers en geen terras: 1120 euro', 1, false],
  ['Huis met 3 slaapkamers en een terras: 1810 euro', 3, true],
  ['Huis 7: 2 slaapkamer(s) zonder terras, € 1.240,00', 2, false],
  ['Huis nr. 12 heeft één slaapkamer. Prijs: 1120', 1, false],
  ['Een huis met twee ruime slaapkamers en een zonnig terras voor 1690', 2, true],
  ['Woning 4\nSlaapkamers: 3\nTerras: nee\nPrijs: 1360', 3, false],
  ['Slaapkamers: 2 | Terras aanwezig: True | 1690', 2, true],
  ['Aantal slaapkamers is 2, terras? False, 1240', 2, false],
  ['A 3-bedroom house without a terrace costs 1,360', 3, false],
  ['House with 2 bedrooms and no terrace: 1240', 2, false],
  ['Geen tuin, 2 kamers, wel een terras: 1690', 2, true],
  ['2 / 1240', 2, false],
  ['1240 euro voor 2 slaapkamers', 2, false],
  ['Prijs: 1.690,00 | kamers: 2 | met terras', 2, true],
  ['Voor 1 810 euro: 3 slaapkamers en een terras', 3, true],
])('reads the house in %j', (text, bedrooms, terrace) => {
  expect(readHouseLine(text)).toEqual({ bedrooms, terrace });
});

it('reads no house in a price alone', () => {
  expect(readHouseLine('Prijs: 1240')).toBeNull();
});

it('spends a budget to the last euro whenever that can be done', () => {
  const prices = [1120, 1240, 1360, 1570, 1690, 1810];
  const reachable = new Set([0]);
  for (const sum of reachable)
    if (sum < 7500) for (const price of prices) reachable.add(sum + price);
  for (let budget = 4100; budget <= 7400; budget += 100) {
    const start = { opening: { difficulty: 5, bonus: false }, budget };
    const [plan] = spendingAll([start], { prices, last: [buy(1120)] });
    let left = budget;
    const ending = plan?.offers.find(({ price }) => (left -= price) <= 0);
    expect(plan && [left, ending?.price]).toEqual(
      reachable.has(budget - 1120) ? [0, 1120] : undefined,
    );
  }
});
