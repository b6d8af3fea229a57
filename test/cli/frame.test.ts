import { describe, expect, it } from 'vitest';
import { raadlab } from '../support/cli.ts';

describe('bad usage gets one line and exit 2', () => {
  it.each([
    ['compare --low 5 --high 2', /above the high bound/, /boven de bovengrens/],
    ['compare --low -1', /--low: -1 is too small/, /--low: -1 is te klein/],
    ['compare --games 1,5', /not a whole number/, /geen geheel getal/],
    ['compare --games 0', /1 to 1,000,000,000\./, /1 tot en met 1\.000\.000\.000\./],
    ['compare --max-turns 1000001', /0 to 1,000,000\./, /0 tot en met 1\.000\.000\./],
    ['compare --high 1000000000000001', /too large/, /te groot/],
    ['compare --seed x', /--seed: "x" is not a number/, /geen getal/],
    ['compare --player x', /blind, random, halving/, /Kies uit blind/],
    ['compare --sed 1', /no option --sed\. Did you mean --seed/, /Bedoel je --seed/],
    ['compare --json --csv', /either --csv or --json/, /niet allebei/],
    ['compare --low', /--low needs a value/, /Achter --low/],
    ['compare extra', /more arguments/, /meer argumenten/],
    ['comprae', /Did you mean compare/, /Bedoel je compare/],
  ])('%s', async (line, english, dutch) => {
    for (const [LANG, cause] of [
      ['en_GB', english],
      ['nl_NL', dutch],
    ] as const) {
      const { code, stdout, stderr } = await raadlab(line, { env: { LANG } });
      expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
      expect(stderr).toMatch(cause);
      expect(stderr).toMatch(/^[^\n]+\n$/);
    }
  });
});

it.each([
  [{ LANG: 'nl_BE.UTF-8' }, '', '101,088'],
  [{ LANG: 'nl_NL', LC_ALL: 'de_DE' }, '', '101.088'],
  [{ LANG: 'nl_NL', LC_ALL: '' }, '', '101,088'],
  [{ LANG: 'nl_NL' }, '--lang=en', '101.088'],
  [{ LANG: 'C' }, '--lang nl', '101,088'],
])('with %j and "%s" writes %s', async (env, flag, mean) => {
  expect((await raadlab(`${flag} compare --seed 50`, { env })).stdout).toContain(mean);
});

it('has help with an example for every command, in both languages', async () => {
  const overview = (await raadlab('--help')).stdout.split('Commands:')[1]!;
  const commands = overview.match(/(?<=^ {2})(?!help)\w+/gm)!;
  expect(commands).toContain('compare');
  for (const command of commands) {
    expect((await raadlab(`${command} --help`)).stdout).toContain(`Example:\n  raadlab ${command}`);
    const dutch = (await raadlab(`help ${command} --lang nl`)).stdout;
    expect(dutch).toContain(`Voorbeeld:\n  raadlab ${command}`);
    expect(dutch).not.toMatch(/Usage|Options|Arguments|default/);
  }
});

it('uses colour only on a terminal, and not under NO_COLOR', async () => {
  const coloured = async (isTTY: boolean, env = {}) =>
    (await raadlab('compare', { isTTY, env })).stdout.includes('\x1b[');
  expect(await coloured(true)).toBe(true);
  expect(await coloured(false)).toBe(false);
  expect(await coloured(true, { NO_COLOR: '1' })).toBe(false);
});
