// Test cases for Dodona's judge, TESTed. Their expected values come from Raadlab's own game.

import { halvingPath } from '../../../guess/match.ts';
import type { PlayerName } from '../../../guess/players/built-in.ts';
import { answerTo, type Rules } from '../../../guess/rules.ts';
import { compare } from '../../../guess/simulate.ts';
import { PYTHON_NAMES } from '../faults.ts';

/** `{python: ...}` is run as it stands; a plain string is in TESTed's own Python-like language. */
export type Testcase =
  | { readonly statement: string | { readonly python: string } }
  | { readonly expression: string; readonly return: number; readonly isFloat?: true };

export const TOPICS = ['example', 'bounds', 'limit', 'hints'] as const;
export type Topic = (typeof TOPICS)[number];

const PLAYERS: readonly PlayerName[] = ['blind', 'random', 'halving'];

/** Per topic, the contexts: lists of testcases that run in one go. */
export function dodonaContexts(): Record<Topic, Testcase[][]> {
  const means = (rules: Rules, seed: number, games: number): Testcase[][] =>
    PLAYERS.map((player) => meanContext(player, rules, seed, games));
  return {
    example: means({ low: 0, high: 100, maxTurns: 1000 }, 50, 1000),
    bounds: [
      ...means({ low: 40, high: 70, maxTurns: 1000 }, 7, 200),
      ...means({ low: 5, high: 5, maxTurns: 10 }, 1, 10),
    ],
    limit: [
      ...means({ low: 0, high: 100, maxTurns: 5 }, 50, 1000),
      ...means({ low: 10, high: 20, maxTurns: 3 }, 7, 1000),
    ],
    hints: [halvingContext(10, 20, 11), halvingContext(31, 60, 58)],
  };
}

/** Each context needs its own import before it can seed. */
function seeded(seed: number): Testcase[] {
  return [
    { statement: { python: 'import random' } },
    { statement: { python: `random.seed(${seed})` } },
  ];
}

function meanContext(player: PlayerName, rules: Rules, seed: number, games: number): Testcase[] {
  const [score] = compare({ ...rules, seed, games, players: [player] });
  return [
    ...seeded(seed),
    { statement: `spel = HogerLager(${rules.low}, ${rules.high}, ${rules.maxTurns})` },
    { statement: `speler = ${PYTHON_NAMES[player]}()` },
    {
      expression: `gemiddeld_aantal_beurten(spel, speler, ${games})`,
      return: score?.mean ?? NaN,
      isFloat: true,
    },
  ];
}

/** Asks the player directly: a sign that is flipped in both game and players shows in no mean. */
function halvingContext(low: number, high: number, secret: number): Testcase[] {
  const guesses = halvingPath({ low, high }, secret).map((guess, turn, path) => {
    const last = path[turn - 1];
    const call =
      last === undefined
        ? `eerste_poging(${low}, ${high})`
        : `nieuwe_poging(${answerTo(last, secret)})`;
    return { expression: `speler.${call}`, return: guess };
  });
  return [...seeded(0), { statement: 'speler = SpelerSlim()' }, ...guesses];
}
