import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { program, WRONG_BUT_LUCKY } from '../assignments/higher-lower/programs.ts';
import { ENGLISH, folderWith, MAIN, raadlab, start } from '../support/cli.ts';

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
    ['compare extra', /more arguments/, /te veel argumenten/],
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
  const commands = overview.match(/(?<=^ {2})(?!help)[\w-]+/gm)!;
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

describe('a reader that has gone', () => {
  it.each([[['stdout']], [['stdout', 'stderr']]] as const)(
    'from %j costs a check neither its files nor its exit code',
    async (pipes) => {
      const folder = folderWith({
        'class/Ada.py': program('plain'),
        'class/Bo.py': WRONG_BUT_LUCKY['secret from 0'],
      });
      const out = join(folder, 'results');
      const { child, ended } = start(['check', join(folder, 'class'), '--out', out]);
      for (const pipe of pipes) child[pipe].destroy();
      expect((await ended).code).toBe(1);
      expect(readFileSync(join(out, 'grades.csv'), 'utf8')).toMatch(/Ada[^]*Bo/);
    },
  );

  it('leaves bad usage its exit code', async () => {
    const { child, ended } = start('compare --low -1');
    child.stderr.destroy();
    expect((await ended).code).toBe(2);
  });

  it.each([
    ['play', 'stdout'],
    ['--lang nl play --json', 'stderr'],
    ['houses', 'stdout'],
    ['serve --port 0', 'stdout'],
  ] as const)('ends %s quietly, though stdin stays open', async (line, pipe) => {
    const { child, ended } = start(line);
    child[pipe].destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });
});

describe.runIf(existsSync('/dev/full'))('output that cannot be written', () => {
  const shell = (line: string) =>
    spawnSync('sh', ['-c', line.replace('raadlab', `"${process.execPath}" "${MAIN}"`)], {
      cwd: folderWith(),
      env: ENGLISH,
      encoding: 'utf8',
    });

  it.each([
    ['raadlab compare --json > /dev/full', /the disk is full/],
    ['raadlab compare --json --lang nl > /dev/full', /de schijf is vol/],
    ['raadlab --help > /dev/full', /the disk is full/],
    ['yes | raadlab play > /dev/full', /the disk is full/],
    ['raadlab compare --low -1 > /dev/full', /too small/],
    // The limit lets the start of the document through, as a disk does that is nearly full.
    ['ulimit -f 1; raadlab compare --json > out.json', /incomplete.*EFBIG/],
  ])('gets one line and exit 2: %s', (line, cause) => {
    const { status, stderr } = shell(line);
    expect(stderr).toMatch(cause);
    expect(stderr).toMatch(/^[^\n]+\n$/);
    expect(status).toBe(2);
  });

  it('is whole in a file that has room', async () => {
    expect(shell('raadlab compare --seed 50 > out && cat out').stdout).toBe(
      (await raadlab('compare --seed 50')).stdout,
    );
  });
});
