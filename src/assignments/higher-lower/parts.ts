import { DUTCH_NAMES } from '../../guess/players/built-in.ts';

export const PARTS = ['game', 'blind', 'random', 'halving', 'average'] as const;
export type PartName = (typeof PARTS)[number];

/** What the exercise calls each part. */
export const PYTHON_NAMES = {
  game: 'HogerLager',
  ...DUTCH_NAMES,
  average: 'gemiddeld_aantal_beurten',
} as const satisfies Record<PartName, string>;

const PLAYER_METHODS = ['eerste_poging', 'nieuwe_poging'];

/** The methods that each part must have. */
export const METHODS: Readonly<Record<PartName, readonly string[]>> = {
  game: ['__init__', 'speel'],
  blind: PLAYER_METHODS,
  random: PLAYER_METHODS,
  halving: PLAYER_METHODS,
  average: [],
};
