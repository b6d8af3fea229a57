import { stringify } from 'yaml';
import { readFolder, type Folder } from '../../../../src/assignments/own/folder/folder.ts';
import { openHandout, writeHandout } from '../../../../src/assignments/own/handout.ts';
import type { Runner } from '../../../../src/assignments/own/judging/runner.ts';
import { keyOf } from '../../../../src/assignments/own/model.ts';

export const lines = (...all: string[]) => `${all.join('\n')}\n`;

/** One part for each case, named 1, 2 and so on. `top` holds keys such as `words`. */
export function programFolder(solution: string, top: object, ...cases: object[]) {
  const parts = cases.map((one, at) => ({ name: `${at + 1}`, points: 1, cases: [one] }));
  const texts = {
    'assignment.yaml': stringify({ title: 'Try', ...top, parts }),
    'solution.py': solution,
    'statement.md': 'Do it.',
  };
  return readFolder({ path: 'try/', texts });
}

export const handoutOf = async (folder: Folder, runner: Runner) =>
  openHandout('a', await writeHandout({ folder, key: await keyOf(folder, runner) }, runner));

/** Guess the number, with any of its pieces replaced. */
export function guessing({
  before = '',
  secret = 'random.randint(1, top)',
  start = '1',
  ask = 'int(input("Guess: "))',
  below = 'guess < secret',
  higher = 'print("Higher!")',
  lower = 'print("Lower!")',
  step = '1',
  right = 'print(f"Right, in {count}.")',
  after = '',
} = {}) {
  return lines(
    'import random',
    before,
    'top = int(input("Highest: "))',
    `secret = ${secret}`,
    `count = ${start}`,
    `while (guess := ${ask}) != secret:`,
    `    if ${below}: ${higher}`,
    `    else: ${lower}`,
    `    count += ${step}`,
    right,
    after,
  );
}

export const GUESSING = programFolder(
  guessing(),
  {
    words: {
      higher: ['higher', 'too low', 'hoger', 'te laag'],
      lower: ['lower', 'too high', 'lager', 'te hoog'],
      right: ['right', 'correct', 'géraden'],
      1: ['first try'],
    },
    ignore: ['higher or lower'],
  },
  { input: [3, 2, 1, 3] },
  { input: [4, 3, 4, 1, 2] },
);
