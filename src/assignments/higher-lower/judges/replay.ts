import { textOf, worthOf } from '../../../runtimes/python/observed.ts';
import type { Question, Replay } from '../findings.ts';
import type { SeenGame } from '../probing/observation.ts';

export type Setting = Pick<Replay, 'low' | 'high' | 'maxTurns' | 'secret'>;

/** The game up to `lastTurn`, or whole. */
export function replayOf(setting: Setting, game: SeenGame, lastTurn?: number): Replay {
  const turns = game.calls.slice(0, lastTurn).map((call) => ({
    call: questionText(call),
    draws: call.draws.map((draw) => draw.text),
    guess: call.guess === undefined ? null : textOf(call.guess),
    answer: answerTo(worthOf(call.guess), setting.secret),
  }));
  const isWhole = lastTurn === undefined && game.result !== undefined;
  return { ...setting, turns, result: isWhole ? textOf(game.result) : null };
}

export function questionText({ first, told }: Question): string {
  return `${first ? 'eerste_poging' : 'nieuwe_poging'}(${told.map(textOf).join(', ')})`;
}

function answerTo(guess: number | null, secret: number | null): Replay['turns'][number]['answer'] {
  if (guess === null || secret === null) return null;
  return guess > secret ? 'too-high' : guess < secret ? 'too-low' : 'correct';
}
