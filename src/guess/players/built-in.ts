import { RaadlabError } from '../../errors/error.ts';
import type { PlayerClass } from '../player.ts';
import { BlindPlayer } from './blind.ts';
import { HalvingPlayer } from './halving.ts';
import { RandomPlayer } from './random.ts';

export const PLAYERS = {
  blind: BlindPlayer,
  random: RandomPlayer,
  halving: HalvingPlayer,
} as const satisfies Record<string, PlayerClass>;

export type PlayerName = keyof typeof PLAYERS;
export const PLAYER_NAMES = Object.keys(PLAYERS) as readonly PlayerName[];

/** What the exercise calls them. */
export const DUTCH_NAMES = {
  blind: 'SpelerDom',
  random: 'SpelerRandom',
  halving: 'SpelerSlim',
} as const satisfies Record<PlayerName, string>;

const ALIASES = new Map<string, PlayerName>([
  ['dom', 'blind'],
  ['slim', 'halving'],
  ...PLAYER_NAMES.map((name) => [DUTCH_NAMES[name].toLowerCase(), name] as const),
]);

/** The built-in player that `text` names, in English or as the exercise does. */
export function parsePlayerName(
  name: string,
  text: string,
  otherChoices: readonly string[] = [],
): PlayerName {
  const word = text.trim().toLowerCase();
  const player = ALIASES.get(word) ?? PLAYER_NAMES.find((candidate) => candidate === word);
  if (player) return player;
  throw new RaadlabError('unknown-choice', {
    name,
    text,
    choices: [...PLAYER_NAMES, ...otherChoices],
  });
}
