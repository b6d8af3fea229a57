import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeCsv } from '../../src/formats/csv-out.ts';
import { parseInteger } from '../../src/formats/numbers-in.ts';
import { formatNumber, formatShare } from '../../src/i18n/numbers.ts';
import { LANGUAGES } from '../../src/index.ts';

it.each([
  '1000000',
  '1.000.000',
  '1,000,000',
  '1 000 000',
  '1\u00a0000\u00a0000',
  '1_000_000',
  '1e6',
  ' +1E+06 ',
  '0,1e7',
  '1000000.0',
])('reads %j as a million', (typed) => expect(parseInteger('n', typed)).toBe(1_000_000n));

it.each(['1,5', '1.5', '0.500', '1e-1', '1234.567'])('refuses %j as not whole', (typed) => {
  expect(() => parseInteger('n', typed)).toThrow(/not a whole number/);
});

it.each(['', 'ten', '1.000,000.0', '1 2', '0x10', '.', '1e99999'])('refuses %j', (typed) => {
  expect(() => parseInteger('n', typed)).toThrow(typed ? /not a number/ : /this is empty/);
});

it.each(LANGUAGES)('reads back the whole numbers that it writes in %s', (language) => {
  fc.assert(fc.property(fc.bigInt(), (n) => parseInteger('n', formatNumber(n, language)) === n));
});

it.each(LANGUAGES)('writes numbers as Intl does in %s', (language) => {
  const intl = new Intl.NumberFormat(language, { useGrouping: 'min2' });
  fc.assert(
    fc.property(fc.integer(), (eighths) => {
      expect(formatNumber(eighths / 8, language)).toBe(intl.format(eighths / 8));
    }),
  );
});

it('never rounds a share to all or nothing', () => {
  const shares = [0, 1e-9, 0.125, 0.99999, 1].map((share) => formatShare(share, 'nl'));
  expect(shares).toEqual(['0%', '<0,1%', '12,5%', '>99,9%', '100%']);
});

it('writes CSV for Excel, with text that stays text', () => {
  const rows = [['=1+1', ' @x', 'a;b', -0.5, null]];
  expect(writeCsv(rows, 'nl')).toBe(`\uFEFF'=1+1;' @x;"a;b";-0,5;\r\n`);
  expect(writeCsv(rows, 'en')).toBe(`\uFEFF'=1+1,' @x,a;b,-0.5,\r\n`);
});
