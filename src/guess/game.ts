import { asInSource } from '../arguments.ts';
import { RaadlabError } from '../errors/error.ts';
import type { Moment } from '../errors/topics/players.ts';
import { requireWhole, SAFE } from '../limits.ts';
import { nameOf, type Player } from './player.ts';
import { CORRECT, includes, requireAnswer, requireBounds, type Hint, type Rules } from './rules.ts';
import type { Answerer } from './thinker.ts';

export interface GameResult {
  /** The guesses made, the right one included. A lost game counts as `maxTurns`. */
  readonly turns: number;
  readonly won: boolean;
}

/** Plays one game to its end. `game` is its number in a series, for the errors to name. */
export function playGame(rules: Rules, player: Player, answer: Answerer, game = 1): GameResult {
  requireBounds(rules);
  if (rules.low > rules.high) throw new RaadlabError('low-above-high', rules);
  if (rules.maxTurns !== Infinity) requireWhole('maxTurns', rules.maxTurns, { ...SAFE, min: 0 });

  let hint: Hint | undefined;
  for (let turn = 1; turn <= rules.maxTurns; turn++) {
    let guess: number;
    try {
      guess = hint ? player.nextGuess(hint) : player.firstGuess(rules.low, rules.high);
    } catch (cause) {
      const values = { player: nameOf(player), game, turn, reason: String(cause) };
      throw new RaadlabError('player-threw', values, { cause });
    }
    if (!Number.isInteger(guess) || !includes(rules, guess)) {
      throw badGuess(guess, rules, { player: nameOf(player), game, turn });
    }
    const heard = requireAnswer(answer(guess));
    if (heard === CORRECT) return { turns: turn, won: true };
    hint = heard;
  }
  return { turns: rules.maxTurns, won: false };
}

/** `guess` is the value as its own language writes it. */
export function badGuess(
  value: unknown,
  { low, high }: Rules,
  moment: Moment,
  guess = asInSource(value),
): RaadlabError {
  return Number.isInteger(value)
    ? new RaadlabError('guess-out-of-range', { ...moment, guess, low, high })
    : new RaadlabError('guess-not-whole', { ...moment, guess });
}
