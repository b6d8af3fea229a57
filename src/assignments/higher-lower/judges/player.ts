import type { PlayerName } from '../../../guess/players/built-in.ts';
import { numbersIn } from '../../../guess/rules.ts';
import type { PlayerPlan } from '../probing/probe.ts';
import { ordersOnce, rangesUpTo, tryEveryDraw, tryEveryOrder } from './player-draws.ts';
import { playerExaminer } from './player-rules.ts';
import { tryAll, type Bench } from './trial.ts';

const game = (low: number, high: number, secret: number, maxTurns: number): PlayerPlan => ({
  low,
  high,
  secret,
  maxTurns,
  points: [],
});

const SMALL = rangesUpTo(8, [0, 1, 4]).flatMap((range) =>
  numbersIn(range).map((secret) => [game(range.low, range.high, secret, 5)]),
);
/** One object over several games: on the same range, on others, and after a game that was cut short. */
const SERIES = [
  [game(0, 2, 0, 3), game(0, 2, 2, 3)],
  [game(0, 2, 2, 3), game(0, 2, 0, 3)],
  [game(0, 1, 1, 2), game(4, 6, 4, 3)],
  [game(5, 20, 6, 2), game(0, 30, 28, 8), game(9, 12, 11, 4), game(3, 3, 3, 1), game(0, 30, 1, 8)],
];
const SEEDED = [
  [63, 0, 100, 34, 81, 50].map((secret) => game(0, 100, secret, 25)),
  [game(1000, 3000, 2718, 25), game(257, 1500, 258, 25)],
];

export async function judgePlayer(bench: Bench, player: PlayerName): Promise<void> {
  const isOrdering =
    player === 'random' && (await ordersOnce(bench, playerExaminer(bench, player)));
  const examiner = playerExaminer(bench, player, isOrdering);
  if (player === 'halving') await tryAll(bench, examiner, SMALL);
  else if (isOrdering) await tryEveryOrder(bench, examiner);
  else await tryEveryDraw(bench, examiner, player === 'blind');
  await tryAll(bench, examiner, [...SERIES, ...SEEDED]);
}
