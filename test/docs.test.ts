// The manual's examples, run as they stand.

import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { program } from './assignments/higher-lower/programs.ts';
import { numbersFrom } from './support/arbitraries.ts';
import { ENGLISH, folderWith, MAIN } from './support/cli.ts';
import { xlsx, zip } from './support/files.ts';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];

const blocksOf = (language: string) =>
  PAGES.filter((page) => page.endsWith('.md')).flatMap((page) =>
    Array.from(
      readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm')),
      (match) => ({ page, block: match[1]! }),
    ),
  );

/** A user's folder, with Raadlab installed and the examples at hand. */
function workplace(files = {}) {
  const folder = folderWith(files);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/raadlab'), 'junction');
  symlinkSync(resolve('examples'), join(folder, 'examples'), 'junction');
  return folder;
}

describe('a console block shows lines that its command really prints', () => {
  const commands = blocksOf('console').flatMap(({ page, block }) =>
    block
      .split(/^\$ /m)
      .slice(1)
      .map((entry) => {
        const [command, ...shown] = entry.trimEnd().split('\n');
        return { page, command: command!, shown: shown.filter((line) => line.trim() !== '…') };
      }),
  );

  it('has examples', () => expect(commands).not.toEqual([]));

  it.each(blocksOf('console'))('$page: block %$ starts with a command', ({ block }) => {
    expect(block).toMatch(/^\$ /);
  });

  it.each(commands)('$page: $command', ({ command, shown }) => {
    expect(shown.join('').trim(), 'what the example shows').not.toBe('');
    // The installing half is what the package tests and CI do.
    const line = command.replace('npm ci; npx ', '').replace(/\braadlab /, `node "${MAIN}" `);
    const cwd = workplace();
    const { status, stdout, stderr } = spawnSync(line, {
      cwd,
      env: ENGLISH,
      shell: true,
      encoding: 'utf8',
    });
    expect(status, stderr).toBe(Number(/# exit (\d+)$/.exec(command)?.[1] ?? 0));
    expect((stdout + stderr).split('\n')).toEqual(expect.arrayContaining(shown));
  });
});

describe("the README's other commands run", () => {
  const readme = readFileSync('README.md', 'utf8');
  const overview = /^## In the terminal\n\n([^]*?)\n\n/m.exec(readme)?.[1] ?? '';
  const commands = Array.from(
    overview.replace('`npx raadlab`', '').matchAll(/`(.+?)`/g),
    (match) => match[1]!,
  );
  // Enter twice and twenty noes finish a training; counting up finishes a game, and Enters the task.
  const lines = ['', '', ...Array(20).fill('n'), ...numbersFrom(1, 9999), ...Array(30).fill('')];
  const input = lines.join('\n');

  it('has examples', () => expect(commands).not.toEqual([]));

  it.each(['--help', ...commands])('%s', (command) => {
    const cwd = workplace({
      'class.zip': zip({ 'Ada.py': program('plain') }),
      'codes.xlsx': xlsx([['Ada', 'RC22-2225-6222-HZT9']]),
    });
    const { status, stderr } = spawnSync(process.execPath, [MAIN, ...command.split(' ')], {
      cwd,
      input,
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

describe('a js block logs what its comments say', () => {
  const blocks = blocksOf('js');

  it('has examples', () => expect(blocks).not.toEqual([]));

  it.each(blocks)('$page: example %$', ({ block }) => {
    const cwd = workplace({ 'example.mjs': block });
    const { status, stdout, stderr } = spawnSync(process.execPath, ['example.mjs'], {
      cwd,
      encoding: 'utf8',
    });
    const promised = Array.from(
      block.matchAll(/console\.log\(.*\); \/\/ (.*)/g),
      (match) => match[1],
    );
    expect(promised, 'what the example promises').not.toEqual([]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout.trimEnd().split('\n')).toEqual(promised);
  });
});
