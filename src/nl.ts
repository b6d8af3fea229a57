// The exercises under their own Dutch names, so that a solution carries over line for line.

export type { Speler } from './guess/player.ts';
export type { Hint } from './guess/rules.ts';
export * from './library/nl/fasen.ts';
export * from './library/nl/hoger-lager.ts';
export * from './library/nl/huizen.ts';
export * from './library/nl/random.ts';
