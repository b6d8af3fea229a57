import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import {
  figure,
  isInstalled,
  medians,
  raadlab,
  report,
  run,
  type Command,
  type Run,
} from './measure.ts';

interface Case {
  readonly player: string;
  readonly high: number;
  readonly games: number;
}

/** Each takes the C program a few seconds. */
const CASES: readonly Case[] = [
  { player: 'blind', high: 100, games: 5e6 },
  { player: 'random', high: 100, games: 25e6 },
  { player: 'halving', high: 100, games: 80e6 },
  { player: 'random', high: 1e9, games: 5e6 },
  { player: 'halving', high: 1e9, games: 20e6 },
];
const ROUNDS = 3;
/** CPython would take minutes over the whole run, so it plays this part and is scaled up. */
const PYTHON_PART = 100;

const ours = ({ player, high, games }: Case): Command =>
  raadlab(`compare --player ${player} --high ${high} --games ${games} --seed 50 --json`);
const theirs = (program: Command, { player, high, games }: Case): Command => [
  ...program,
  player,
  ...[0, high, 1000, games, 50].map(String),
];
const totalOf = ({ output }: Run): number => Number(/"totalTurns": (\d+)/.exec(output)?.[1]);
const nameOf = ({ player, high, games }: Case): string =>
  `\`${player}\`, 0..${high === 1e9 ? '10^9' : high}, ${games / 1e6} million games`;

export async function againstC(scratch: string): Promise<void> {
  if (!isInstalled('gcc')) {
    console.error('There is no gcc: the comparison with C is skipped.');
    return;
  }
  const program = join(scratch, 'higher_lower');
  await run(['gcc', '-O3', '-march=native', '-o', program, 'bench/higher_lower.c']);
  for (const long of CASES) {
    const { c, own } = await medians(ROUNDS, { c: theirs([program], long), own: ours(long) });
    strictEqual(totalOf(own), Number(c.output));
    const ratio = c.seconds / own.seconds;
    report(
      nameOf(long),
      `${figure(own.seconds)} s; C ${figure(c.seconds)} s: ${figure(ratio)} times as fast`,
    );
  }
}

export async function againstPython(): Promise<void> {
  if (!isInstalled('python3')) {
    console.error('There is no python3: the comparison with CPython is skipped.');
    return;
  }
  for (const long of CASES) {
    const short = { ...long, games: long.games / PYTHON_PART };
    const program = ['python3', 'bench/higher_lower.py'];
    const { python, idle, own } = await medians(ROUNDS, {
      python: theirs(program, short),
      idle: theirs(program, { ...long, games: 0 }),
      own: ours(long),
    });
    strictEqual(totalOf(await run(ours(short))), Number(python.output));
    const seconds = idle.seconds + (python.seconds - idle.seconds) * PYTHON_PART;
    const ratio = seconds / own.seconds;
    report(
      nameOf(long),
      `${figure(own.seconds)} s; CPython ${figure(seconds)} s: ${figure(ratio)} times as fast`,
    );
  }
}

export async function scaling(): Promise<void> {
  const base = { player: 'random', high: 100, games: 20e6 };
  const { few, many } = await medians(ROUNDS, {
    few: ours(base),
    many: ours({ ...base, games: 10 * base.games }),
  });
  const time = many.seconds / few.seconds;
  const measured = `${figure(time)} times the time; ${figure(few.megabytes)} and ${figure(many.megabytes)} MB`;
  report(`${nameOf(base)}, and ten times as many`, measured);
}
