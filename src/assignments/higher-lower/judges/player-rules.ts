import type { PlayerName } from '../../../guess/players/built-in.ts';
import { includes, middleOf, narrow, sizeOf, type Hint, type Range } from '../../../guess/rules.ts';
import type { Trouble } from '../../../runtimes/python/observed.ts';
import { PYTHON_NAMES } from '../parts.ts';
import type { Call } from '../probing/observation.ts';
import { stepsFor, type PlayerPlan } from '../probing/probe.ts';
import { excessIn, isRandint, troubleFinding } from './trial.ts';
import type { Bench, Examiner, Slip } from './trial.ts';

/** With `ordersOnce`, a player may shuffle for its first guess and draw no more in that game. */
export function playerExaminer(
  bench: Bench,
  player: PlayerName,
  ordersOnce = false,
): Examiner<PlayerPlan> {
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
        const stop = call.guess === undefined ? trouble : null;
        const slip =
          player === 'halving'
            ? halvingSlip(possible, call, stop)
            : drawingSlip(bench, possible, call, stop, ordersOnce && index > 0);
        const middle = middleOf(possible);
        const guess = player === 'halving' ? { low: middle, high: middle } : possible;
        // A draw too many may well come with the right guess.
        const isAboutGuess = !['too-many-draws', 'reseed'].includes(slip?.symptom.kind ?? '');
        if (slip) return { ...slip, turn: index + 1, ...(isAboutGuess && { due: { guess } }) };
      }
      return trouble && troubleFinding(trouble);
    },
    setting: ({ low, high, secret }) => ({ low, high, secret, maxTurns: null }),
  };
}

function halvingSlip(
  range: Range,
  { guess = 0, place, draws }: Call,
  trouble: Trouble | null,
): Slip | null {
  if (trouble) return troubleFinding(trouble);
  if (typeof guess !== 'number') return { symptom: { kind: 'guess-not-integer', guess }, place };
  return (
    excessIn(draws, 0) ??
    (guess === middleOf(range) ? null : { symptom: { kind: 'wrong-guess', guess, range }, place })
  );
}

function drawingSlip(
  { remark }: Bench,
  range: Range,
  { guess = 0, place, draws }: Call,
  trouble: Trouble | null,
  hasDrawn: boolean,
): Slip | null {
  const [draw] = draws;
  const size = sizeOf(range);
  if (draw?.size === 0)
    return { symptom: { kind: 'guess-range', source: draw, range }, place: draw.place };
  if (trouble) return troubleFinding(trouble);
  if (typeof guess !== 'number') return { symptom: { kind: 'guess-not-integer', guess }, place };
  const excess = excessIn(draws, 1);
  if (excess) return excess;
  if (!draw && size > 1 && !hasDrawn) return { symptom: { kind: 'too-few-draws' }, place };
  if (!includes(range, guess) || (draw?.size ?? size) !== size)
    return {
      symptom: { kind: 'guess-range', source: draw ?? guess, range },
      place: draw?.place ?? place,
    };

  if (!draw && !hasDrawn) remark({ kind: 'no-draw-for-one', place });
  if (draw && !isRandint(draw, range)) remark({ kind: 'other-draw', draw, place: draw.place });
  return null;
}
