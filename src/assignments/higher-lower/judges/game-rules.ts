import { answerTo, sizeOf, type Rules } from '../../../guess/rules.ts';
import { worthOf, type Trouble } from '../../../runtimes/python/observed.ts';
import type { Question, Symptom } from '../findings.ts';
import type { SeenGame } from '../probing/observation.ts';
import { stepsFor } from '../probing/probe.ts';
import { questionText } from './replay.ts';
import { excessIn, isRandint, troubleFinding } from './trial.ts';
import type { Bench, Examiner, Slip } from './trial.ts';

/** A game for the student's `speel`: the point that draws its secret, and the player's guesses. */
export interface GamePlan extends Rules {
  /** Null where the game turned out to hold none of its range. */
  readonly secret: number | null;
  readonly point: number;
  readonly guesses: readonly number[];
}

/** With `capsLater`, a lost game may return anything: the student's mean makes it the limit. */
export function gameExaminer(bench: Bench, capsLater: boolean): Examiner<GamePlan> {
  return {
    probe(series) {
      const { low = 0, high = 0, maxTurns = 0 } = series[0] ?? {};
      const turns = series.reduce((sum, plan) => sum + plan.guesses.length, 0);
      return {
        kind: 'game',
        posingAs: bench.posingAs,
        low,
        high,
        maxTurns,
        games: series.map(({ point, guesses }) => ({ point, guesses })),
        steps: stepsFor(sizeOf({ low, high }), turns),
      };
    },
    inspect: (plan, game, trouble) =>
      drawSlip(bench, plan, game, trouble) ??
      callSlip(plan, game) ??
      (trouble ? troubleFinding(trouble) : endSlip(bench, plan, game, capsLater)),
    setting: ({ low, high, maxTurns, secret }) => ({ low, high, maxTurns, secret }),
  };
}

function drawSlip(
  { remark }: Bench,
  plan: GamePlan,
  game: SeenGame,
  trouble: Trouble | null,
): Slip | null {
  const all = [...game.calls.flatMap((call) => call.draws), ...game.draws];
  const [draw] = all;
  const [start] = game.calls;
  const range = { low: plan.low, high: plan.high };
  const excess = excessIn(all, 1);
  if (excess) return excess;
  if (!draw) {
    if (sizeOf(plan) > 1 && !trouble) {
      const place = start?.place ?? game.place ?? null;
      return { symptom: { kind: 'too-few-draws' }, place, turn: 1, due: { secret: range } };
    }
    remark({ kind: 'no-draw-for-one', place: null });
    return null;
  }
  const { place } = draw;
  if (start?.draws.length === 0)
    return { symptom: { kind: 'draw-moment', draw, isLate: true }, place, turn: 2 };
  if (plan.secret === null || (draw.size ?? sizeOf(plan)) !== sizeOf(plan))
    return {
      symptom: { kind: 'secret-range', draw, range },
      place,
      turn: 1,
      due: { secret: range },
    };
  if (!isRandint(draw, range)) remark({ kind: 'other-draw', draw, place });
  return null;
}

/** The question that a right game asks after `asked` others, if it goes on. */
function questionAfter({ low, high, secret, guesses }: GamePlan, asked: number): Question {
  const last = guesses[asked - 1];
  return last === undefined
    ? { first: true, told: [low, high] }
    : { first: false, told: [answerTo(last, secret ?? NaN)] };
}

function callSlip(plan: GamePlan, { calls }: SeenGame): Slip | null {
  const { maxTurns, secret, guesses } = plan;
  for (const [index, asked] of calls.entries()) {
    const at = { place: asked.place, turn: index + 1 };
    if (guesses[index - 1] === secret)
      return { ...at, symptom: { kind: 'game-flow', asked, due: null }, due: { result: index } };
    if (index > maxTurns) {
      const symptom = { kind: 'turn-limit', asked: index + 1, limit: maxTurns } as const;
      return { ...at, turn: maxTurns + 1, symptom, due: { result: maxTurns } };
    }
    const due = questionAfter(plan, index);
    const kind = misaskedIn(asked, due, index);
    if (kind) return { ...at, symptom: { kind, asked, due }, due: { call: questionText(due) } };
  }
  return null;
}

function misaskedIn(
  asked: Question,
  due: Question,
  index: number,
): 'game-flow' | 'bounds-told' | 'hint-sign' | 'hint-value' | null {
  if (asked.first !== due.first) return 'game-flow';
  const told = asked.told.map(worthOf);
  if (due.told.every((value, at) => value === told[at])) return null;
  if (due.first) return 'bounds-told';
  return index === 1 && told[0] === -Number(due.told[0]) ? 'hint-sign' : 'hint-value';
}

function endSlip(
  { remark }: Bench,
  plan: GamePlan,
  game: SeenGame,
  capsLater: boolean,
): Slip | null {
  const { maxTurns: limit } = plan;
  const { result = 0, place = null, calls } = game;
  const foundAt = plan.guesses.indexOf(plan.secret ?? NaN) + 1 || Infinity;
  const turns = Math.min(foundAt, limit);
  const atLimit: Symptom = { kind: 'turn-limit', asked: calls.length, limit, result };

  if (calls.length < turns) {
    const due = questionAfter(plan, calls.length);
    const symptom: Symptom = turns === limit ? atLimit : { kind: 'game-flow', asked: null, due };
    return { symptom, place, due: { call: questionText(due) } };
  }
  if (calls.length > limit)
    remark({ kind: 'guess-past-limit', place: calls.at(-1)?.place ?? null });
  if (worthOf(result) === turns) return null;
  if (foundAt > limit && capsLater) {
    remark({ kind: 'capped-in-mean', place });
    return null;
  }
  const symptom: Symptom = turns === limit ? atLimit : { kind: 'turn-count', result, turns };
  return { symptom, place, due: { result: turns } };
}
