import fc from 'fast-check';
import { expect, it } from 'vitest';
import { resemblesCode } from '../../src/houses/code.ts';
import { decodeTraining, encodeTraining } from '../../src/index.ts';
import { trainings } from '../support/trainings.ts';

// Users hold codes like these. Every later release must open them: add rows, never change one.
it.each([
  ['RC22-2225-6222-39C6', 50, 5, false, false, 'houses', ''],
  ['RC22-2225-6222-7KED', 50, 5, false, false, 'houses', 'ny'],
  ['RC22-2225-6222-HZT9', 50, 5, false, false, 'houses', 'yyy'],
  ['RCA2-2225-6222-HXG3', 50, 5, false, false, 'bedrooms', 'yyy'],
  ['RMZZ-ZZZZ-Y223-Z5LZ', 2 ** 32 - 1, 9, true, true, 'bedrooms', 'yyyyy'],
  ['R522-2222-3222-2JX5', 0, 1, true, false, 'houses', 'n'.repeat(20)],
])('opens %s, of format 1', (code, seed, difficulty, bonus, overdraft, goal, decisions) => {
  const { settings, offers } = decodeTraining(code);
  expect(settings).toEqual({ seed, difficulty, bonus, overdraft, goal });
  expect(offers.map((offer) => (offer.bought ? 'y' : 'n')).join('')).toBe(decisions);
});

it('reads back what it writes, however it is typed', () => {
  fc.assert(
    fc.property(trainings(0), fc.constantFrom('-', '', ' ', '–'), (training, dash) => {
      const code = encodeTraining(training);
      expect(code).toMatch(/^R\w{3}(-\w{4}){3}$/);
      const typed = code.toLowerCase().replaceAll('-', dash);
      expect(decodeTraining(` ${typed}\n`)).toEqual(training);
      expect(resemblesCode(typed)).toBe(true);
    }),
  );
});

it('refuses every code with one symbol replaced, or two neighbours swapped', () => {
  fc.assert(
    fc.property(trainings(0), (training) => {
      const code = encodeTraining(training).replaceAll('-', '');
      const slips = [...code].flatMap((symbol, at) => [
        ...[...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-'].map(
          (other) => code.slice(0, at) + other + code.slice(at + 1),
        ),
        code.slice(0, at) + code.charAt(at + 1) + symbol + code.slice(at + 2),
      ]);
      for (const slip of slips)
        if (slip !== code) expect(() => decodeTraining(slip)).toThrow(/Copy it again/);
    }),
    { numRuns: 10 },
  );
});

it('tells a code of a later format from a damaged one', () => {
  const symbols = [...'23456789ABCDEFGHJKLMNPQRSTUVWXYZ'];
  const verdicts = new Set<string>();
  for (const check of symbols.flatMap((a) =>
    symbols.flatMap((b) => symbols.map((c) => a + b + c)),
  )) {
    try {
      decodeTraining(`SC22-2225-6222-3${check}`);
      verdicts.add('opened');
    } catch (error) {
      verdicts.add((error as { code: string }).code);
    }
  }
  expect([...verdicts].sort()).toEqual(['code-damaged', 'code-version']);
});
