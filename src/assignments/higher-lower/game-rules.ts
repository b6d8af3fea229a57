import { answerTo, sizeOf, type Rules } from '../../guess/rules.ts';
import { textOf, worthOf, type SeenGame, type Trouble } from './observation.ts';
import { stepsFor } from './probe.ts';
import {
  callText,
  drawFinding,
  excessIn,
  rangeText,
  troubleFinding,
  type Bench,
  type Examiner,
  type Slip,
} from './trial.ts';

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
      const games = series.map(({ point, guesses }) => ({ point, guesses }));
      return {
        kind: 'game',
        low,
        high,
        maxTurns,
        games,
        steps: stepsFor(sizeOf({ low, high }), turns),
      };
    },
    inspect: (plan, game, trouble) =>
      drawSlip(bench, plan, game, trouble) ??
      callSlip(plan, game) ??
      endSlip(bench, plan, game, trouble, capsLater),
    setting: ({ low, high, maxTurns, secret }) => ({ low, high, maxTurns, secret }),
  };
}

function drawSlip(
  { note }: Bench,
  plan: GamePlan,
  game: SeenGame,
  trouble: Trouble | null,
): Slip | null {
  const all = [...game.calls.flatMap((call) => call.draws), ...game.draws];
  const [draw] = all;
  const excess = excessIn(all, 1);
  if (excess) return excess;
  if (!draw) {
    if (sizeOf(plan) > 1 && !trouble)
      return { code: 'too-few-draws', line: game.calls[0]?.line ?? null, turn: 1 };
    note({ code: 'no-draw-for-one', line: null });
    return null;
  }
  if (game.calls[0]?.draws.length === 0)
    return { ...drawFinding('draw-moment', draw), expected: 'earlier', turn: 2 };
  if (plan.secret === null || (draw.size ?? sizeOf(plan)) !== sizeOf(plan)) {
    return { ...drawFinding('secret-range', draw), expected: rangeText(plan), turn: 1 };
  }
  if (draw.call !== `randint(${plan.low}, ${plan.high})`)
    note({ code: 'other-draw', line: draw.line, actual: draw.call });
  return null;
}

function callSlip(
  { low, high, maxTurns, secret, guesses }: GamePlan,
  { calls }: SeenGame,
): Slip | null {
  for (const [index, call] of calls.entries()) {
    const slip = (code: Slip['code'], expected?: string, actual = callText(call)): Slip => ({
      code,
      line: call.line,
      turn: index + 1,
      actual,
      expected,
    });
    const last = guesses[index - 1];
    const told = call.told.map(worthOf);
    if (last === undefined) {
      const expected = callText({ first: true, told: [low, high] });
      if (!call.first) return slip('game-flow', expected);
      if (told[0] !== low || told[1] !== high) return slip('bounds-told', expected);
      continue;
    }
    if (last === secret) return slip('game-flow', 'return');
    if (index > maxTurns)
      return { code: 'turn-limit', line: call.line, turn: index + 1, expected: 'fewer' };
    const hint = answerTo(last, secret ?? NaN);
    const expected = callText({ first: false, told: [hint] });
    if (call.first) return slip('game-flow', expected);
    if (told[0] !== hint)
      return slip(told[0] === -hint && index === 1 ? 'hint-sign' : 'hint-value', expected);
  }
  return null;
}

function endSlip(
  { note }: Bench,
  plan: GamePlan,
  game: SeenGame,
  trouble: Trouble | null,
  capsLater: boolean,
): Slip | null {
  if (trouble) return troubleFinding(trouble);
  const { maxTurns } = plan;
  const foundAt = plan.guesses.indexOf(plan.secret ?? NaN) + 1 || Infinity;
  const turns = Math.min(foundAt, maxTurns);
  const ending = { line: game.line ?? null, actual: textOf(game.result), expected: String(turns) };

  if (game.calls.length < turns) {
    return turns === maxTurns
      ? { code: 'turn-limit', line: ending.line, expected: 'more' }
      : {
          code: 'game-flow',
          line: ending.line,
          actual: 'return',
          expected: game.calls.length > 0 ? 'nieuwe_poging' : 'eerste_poging',
        };
  }
  if (game.calls.length > maxTurns)
    note({ code: 'guess-past-limit', line: game.calls.at(-1)?.line ?? null });
  if (worthOf(game.result) === turns) return null;
  if (foundAt <= maxTurns || !capsLater)
    return { code: turns === maxTurns ? 'turn-limit' : 'turn-count', ...ending };
  note({ code: 'capped-in-mean', line: ending.line });
  return null;
}
