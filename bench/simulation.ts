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

/** Each takes tuned C about a second. */
const CASES: readonly Case[] = [
  { player: 'blind', high: 100, games: 20e6 },
  { player: 'random', high: 100, games: 30e6 },
  { player: 'halving', high: 100, games: 1e9 },
  { player: 'random', high: 1e9, games: 6e6 },
  { player: 'halving', high: 1e9, games: 300e6 },
];
const ROUNDS = 3;

const ours = ({ player, high, games }: Case): Command =>
  raadlab(`compare --player ${player} --high ${high} --games ${games} --seed 50 --json`);
const theirs = (program: Command, { player, high, games }: Case): Command => [
  ...program,
  player,
  ...[0, high, 1000, games, 50].map(String),
];
const totalOf = ({ output }: Run): number => Number(/"totalTurns": (\d+)/.exec(output)?.[1]);
const nameOf = ({ player, high, games }: Case): string =>
  `\`${player}\`, 0..${high === 1e9 ? '10^9' : high}, ${games.toLocaleString('en')} games`;

export async function againstTunedC(scratch: string): Promise<void> {
  if (process.arch !== 'x64') console.error('Tuned C needs AVX2: that comparison is skipped.');
  else await against('tuned C', await compiled('tuned', scratch), 1, 5);
}

export async function againstC(scratch: string): Promise<void> {
  await against('plain C', await compiled('higher_lower', scratch), 10, ROUNDS);
}

export async function againstPython(): Promise<void> {
  const program = isInstalled('python3') ? ['python3', 'bench/higher_lower.py'] : null;
  await against('CPython', program, 1000, ROUNDS);
}

async function compiled(name: string, scratch: string): Promise<Command | null> {
  if (!isInstalled('gcc')) return null;
  await run(['gcc', '-O3', '-march=native', '-o', join(scratch, name), `bench/${name}.c`]);
  return [join(scratch, name)];
}

/** A slow program plays one in `part` of the games, and its time is scaled up. */
async function against(
  name: string,
  program: Command | null,
  part: number,
  rounds: number,
): Promise<void> {
  if (!program) {
    console.error(`The comparison with ${name} is skipped, since its tool is not installed.`);
    return;
  }
  for (const long of CASES) {
    const short = { ...long, games: long.games / part };
    const sides = {
      other: theirs(program, short),
      idle: theirs(program, { ...long, games: 0 }),
      own: ours(long),
    };
    const { other, idle, own } = await medians(rounds, sides);
    const same = part === 1 ? own : await run(ours(short));
    if (totalOf(same) !== Number(other.output)) throw new Error(`${name} plays other games.`);
    const seconds = idle.seconds + (other.seconds - idle.seconds) * part;
    const ratio =
      own.seconds > seconds
        ? `${figure(own.seconds / seconds)} times as long`
        : `${figure(seconds / own.seconds)} times as fast`;
    report(nameOf(long), `${figure(own.seconds)} s; ${name} ${figure(seconds)} s: ${ratio}`);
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
