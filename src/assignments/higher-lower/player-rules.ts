import type { PlayerName } from '../../guess/players/built-in.ts';
import { includes, middleOf, narrow, sizeOf, type Hint, type Range } from '../../guess/rules.ts';
import { PYTHON_NAMES } from './faults.ts';
import { textOf, type Call, type Trouble } from './observation.ts';
import { stepsFor, type PlayerPlan } from './probe.ts';
import {
  excessIn,
  rangeText,
  troubleFinding,
  type Bench,
  type Examiner,
  type Slip,
} from './trial.ts';

export function playerExaminer(bench: Bench, player: PlayerName): Examiner<PlayerPlan> {
  return {
    probe: (games) => ({
      kind: 'player',
      name: PYTHON_NAMES[player],
      games,
      seed: games[0]?.secret ?? 0,
      steps: games.reduce((sum, plan) => sum + stepsFor(sizeOf(plan), plan.maxTurns), 0),
    }),
    inspect({ low, high }, { calls }, trouble) {
      let possible = { low, high };
      for (const [index, call] of calls.entries()) {
        const last = calls[index - 1]?.guess;
        if (typeof last === 'number' && player !== 'blind')
          possible = narrow(possible, last, call.told[0] as Hint);
        const slip = callSlip(
          bench,
          player,
          possible,
          call,
          call.guess === undefined ? trouble : null,
        );
        if (slip) return { functions: call.functions, ...slip, turn: index + 1 };
      }
      return troubleFinding(trouble);
    },
    setting: ({ low, high, secret }) => ({ low, high, secret, maxTurns: null }),
  };
}

function callSlip(
  { note }: Bench,
  player: PlayerName,
  possible: Range,
  call: Call,
  trouble: Trouble | null,
): Slip | null {
  const { guess, line, draws } = call;
  const [draw] = draws;
  const outOfRange: Slip = {
    code: 'guess-range',
    line: draw?.line ?? line,
    actual: draw?.call ?? textOf(guess),
    expected: rangeText(possible),
  };

  if (draw?.size === 0 && player !== 'halving') return outOfRange;
  if (trouble) return troubleFinding(trouble);
  if (typeof guess !== 'number') return { code: 'guess-not-integer', line, actual: textOf(guess) };
  const excess = excessIn(draws, player === 'halving' ? 0 : 1);
  if (excess) return excess;

  if (player === 'halving') {
    const middle = middleOf(possible);
    return guess === middle
      ? null
      : { code: 'wrong-guess', line, actual: String(guess), expected: String(middle) };
  }
  if (!draw && sizeOf(possible) > 1) return { code: 'too-few-draws', line };
  if (!includes(possible, guess) || (draw?.size ?? sizeOf(possible)) !== sizeOf(possible))
    return outOfRange;

  if (!draw) note({ code: 'no-draw-for-one', line });
  else if (draw.call !== `randint(${possible.low}, ${possible.high})`)
    note({ code: 'other-draw', line: draw.line, actual: draw.call });
  return null;
}
