import type { PlayerName } from '../../guess/players/built-in.ts';
import { narrow, numbersIn, sizeOf, TOO_HIGH, TOO_LOW, type Range } from '../../guess/rules.ts';
import { Failed, type Finding } from './faults.ts';
import { misconceptionOf, TELLING_GAMES } from './misconceptions.ts';
import type { Call } from './observation.ts';
import { playerExaminer } from './player-rules.ts';
import { pointFor, type PlayerPlan } from './probe.ts';
import { rangeText, replayOf, tryAll, type Bench, type Examiner } from './trial.ts';

const game = (low: number, high: number, secret: number, maxTurns: number): PlayerPlan => ({
  low,
  high,
  secret,
  maxTurns,
  points: [],
});

/** Smallest first, starting at 0 and above it. */
const rangesUpTo = (size: number, lows: readonly number[]): Range[] =>
  numbersIn({ low: 0, high: size - 1 }).flatMap((span) =>
    lows.map((low) => ({ low, high: low + span })),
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
const BLIND_DEPTH = 3;

export async function judgePlayer(bench: Bench, player: PlayerName): Promise<void> {
  const examiner = playerExaminer(bench, player);
  try {
    if (player === 'halving') {
      const games = rangesUpTo(8, [0, 1, 4]).flatMap((range) =>
        numbersIn(range).map((secret) => [game(range.low, range.high, secret, 5)]),
      );
      await tryAll(bench, examiner, games);
    } else {
      await tryEveryDraw(bench, examiner, player === 'blind');
    }
    await tryAll(bench, examiner, [...SERIES, ...SEEDED]);
  } catch (error) {
    if (!(error instanceof Failed) || player === 'blind') throw error;
    throw new Failed(await diagnosed(bench, examiner, player, error.finding));
  }
}

/** A game so far: the draws that led to it, and the secrets that fit its hints. */
interface Position {
  readonly range: Range;
  readonly points: readonly number[];
  readonly possible: Range;
}

/** Follows every result of every draw, a turn at a time. Each must give a guess of its own. */
async function tryEveryDraw(
  bench: Bench,
  examiner: Examiner<PlayerPlan>,
  isBlind: boolean,
): Promise<void> {
  let positions: Position[] = rangesUpTo(isBlind ? 3 : 4, [0, 3]).map((range) => ({
    range,
    points: [],
    possible: range,
  }));
  for (let turn = 1; positions.length > 0 && !(isBlind && turn > BLIND_DEPTH); turn++) {
    const forks = positions.flatMap((position) => {
      const choices = isBlind ? position.range : position.possible;
      return numbersIn(choices).map((_, index) => {
        const points = [...position.points, pointFor(index, sizeOf(choices))];
        return {
          position,
          choices,
          plan: { ...position.range, secret: position.possible.low, maxTurns: turn, points },
        };
      });
    });
    const games = (
      await tryAll(
        bench,
        examiner,
        forks.map(({ plan }) => [plan]),
      )
    ).flatMap((seen) => seen.games);
    const calls = games.map((seen) => seen.calls.at(-1) as Call & { guess: number });

    positions = forks.flatMap(({ position, choices, plan }, index) => {
      const {
        guess,
        draws: [draw],
        line,
        functions,
      } = calls[index] as (typeof calls)[number];
      if (
        forks.some(
          (other, at) => at < index && other.position === position && calls[at]?.guess === guess,
        )
      ) {
        const replay = games
          .slice(index, index + 1)
          .map((seen) => replayOf(examiner.setting(plan), seen));
        throw new Failed({
          code: 'guess-range',
          line: draw?.line ?? line,
          actual: draw?.call,
          expected: rangeText(choices),
          replay,
          functions,
        });
      }
      return ([TOO_HIGH, TOO_LOW] as const)
        .map((hint) => ({
          ...position,
          points: plan.points,
          possible: narrow(position.possible, guess, hint),
        }))
        .filter(({ possible }) => sizeOf(possible) > 0);
    });
  }
}

async function diagnosed(
  { observer }: Bench,
  examiner: Examiner<PlayerPlan>,
  player: PlayerName,
  finding: Finding,
): Promise<Finding> {
  const turn = finding.replay?.at(-1)?.turns.length;
  if (!turn || !['wrong-guess', 'guess-range', 'crash'].includes(finding.code)) return finding;
  const seen = await observer.observe(
    TELLING_GAMES.map((plan) => examiner.probe([plan])),
    true,
  );
  const code = misconceptionOf(
    player,
    seen.map(({ games }) => games[0]?.calls ?? []),
    turn,
  );
  if (!code) return finding;
  return {
    ...finding,
    code,
    line: finding.functions?.[0] ?? finding.line,
    ...(code === 'midpoint-rounding' ? {} : { actual: undefined, expected: undefined }),
  };
}
