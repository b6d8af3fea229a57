// Whether a player's guesses are uniform. On small ranges every result of its draws is tried, so
// this is exact, and it does not matter how the player draws.

import { answerTo, narrow, numbersIn, sizeOf, TOO_HIGH, TOO_LOW } from '../../../guess/rules.ts';
import type { Range } from '../../../guess/rules.ts';
import { Failed } from '../findings.ts';
import type { SeenGame } from '../probing/observation.ts';
import { pointFor, type PlayerPlan, type Point } from '../probing/probe.ts';
import { replayOf } from './replay.ts';
import { tryAll, type Bench, type Examiner } from './trial.ts';

const BLIND_DEPTH = 3;

/** Smallest first, starting at each of `lows`. */
export function rangesUpTo(size: number, lows: readonly number[]): Range[] {
  return numbersIn({ low: 0, high: size - 1 }).flatMap((span) =>
    lows.map((low) => ({ low, high: low + span })),
  );
}

/** A game so far: the draws that led to it, and the secrets that fit its hints. */
interface Position {
  readonly range: Range;
  readonly points: readonly Point[];
  readonly possible: Range;
}

/** Follows every result of every draw, a turn at a time. Each must give a guess of its own. */
export async function tryEveryDraw(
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
        const plan = { ...position.range, secret: position.possible.low, maxTurns: turn, points };
        return { position, choices, plan };
      });
    });
    const games = await play(
      bench,
      examiner,
      forks.map(({ plan }) => plan),
    );
    const guesses = games.map((game) => guessesIn(game).at(-1) ?? NaN);

    positions = forks.flatMap(({ position, choices, plan }, index) => {
      const guess = guesses[index] ?? NaN;
      const first = forks.findIndex(
        (fork, at) => fork.position === position && guesses[at] === guess,
      );
      if (first < index) throw uneven(examiner, plan, games[index] as SeenGame, choices);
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

/** Whether the player shuffles at the start of a game, and takes all its guesses from that order. */
export async function ordersOnce(
  { observer }: Bench,
  examiner: Examiner<PlayerPlan>,
): Promise<boolean> {
  const plan = { low: 0, high: 100, secret: 100, maxTurns: 2, points: [0.5] };
  const [seen] = await observer.observe([examiner.probe([plan])]);
  const [first, second] = seen?.games[0]?.calls ?? [];
  return first?.draws[0]?.kind === 'order' && second?.draws.length === 0;
}

/** Over all orders, each series of guesses must come as often as with a draw for every guess. */
export async function tryEveryOrder(bench: Bench, examiner: Examiner<PlayerPlan>): Promise<void> {
  const plans = rangesUpTo(4, [0, 3]).flatMap((range) =>
    numbersIn(range).flatMap((secret) =>
      ordersOf(sizeOf(range)).map((order) => ({ ...range, secret, maxTurns: 4, points: [order] })),
    ),
  );
  const games = await play(bench, examiner, plans);
  const series = games.map(guessesIn);
  const keys = plans.map(({ low, high, secret }, index) =>
    [low, high, secret, series[index]].join(),
  );

  for (const [index, plan] of plans.entries()) {
    let possible: Range = plan;
    let due = ordersOf(sizeOf(plan)).length;
    for (const guess of series[index] ?? []) {
      due /= sizeOf(possible);
      possible = narrow(possible, guess, answerTo(guess, plan.secret) || TOO_HIGH);
    }
    if (keys.filter((key) => key === keys[index]).length > Math.round(due))
      throw uneven(examiner, plan, games[index] as SeenGame, { low: plan.low, high: plan.high }, 1);
  }
}

function ordersOf(size: number): number[][] {
  if (size === 0) return [[]];
  return ordersOf(size - 1).flatMap((order) =>
    Array.from({ length: size }, (_, at) => order.toSpliced(at, 0, size - 1)),
  );
}

async function play(
  bench: Bench,
  examiner: Examiner<PlayerPlan>,
  plans: readonly PlayerPlan[],
): Promise<SeenGame[]> {
  const seen = await tryAll(
    bench,
    examiner,
    plans.map((plan) => [plan]),
  );
  return seen.flatMap(({ games }) => games);
}

/** The examiner has seen to it that they are whole. */
function guessesIn({ calls }: SeenGame): number[] {
  return calls.map(({ guess }) => guess as number);
}

/** The draw of `turn` favours some of `range`. */
function uneven(
  examiner: Examiner<PlayerPlan>,
  plan: PlayerPlan,
  game: SeenGame,
  range: Range,
  turn = game.calls.length,
): Failed {
  const call = game.calls[turn - 1];
  const draw = call?.draws[0];
  return new Failed({
    symptom: { kind: 'guess-range', source: draw ?? Number(call?.guess), range },
    place: draw?.place ?? call?.place ?? null,
    replay: [replayOf(examiner.setting(plan), game)],
    probe: examiner.probe([plan]),
  });
}
