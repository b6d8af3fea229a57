import { translated } from '../../i18n/translated.ts';
import type { Series } from '../simulate.ts';

export const compareText = translated(
  ({ number, count }) => ({
    about: 'compare guessing strategies at higher-lower',
    flags: {
      games: 'games per player',
      player:
        'blind, random, halving, or your own .py, .js or .ts file; repeat for more (default: the first three)',
    },
    heading: ({ rules, games }: Series, seed: bigint) =>
      `${count(games, 'game', 'games')} on ${number(rules.low)} to ${number(rules.high)}, ` +
      `at most ${count(rules.maxTurns, 'turn', 'turns')} each, seed ${seed}`,
    columns: {
      player: 'player',
      mean: 'mean',
      exactMean: 'exact mean',
      interval: '95% interval',
      intervalLow: 'interval low',
      intervalHigh: 'interval high',
      mostTurns: 'most turns',
      won: 'won',
      games: 'games',
      totalTurns: 'total turns',
      seed: 'seed',
    },
    own: (player: string) => `${player} (yours)`,
    histogram: (player: string) => `${player}: share of games by number of turns`,
  }),
  ({ number, count }) => ({
    about: 'vergelijk raadstrategieën bij hoger-lager',
    flags: {
      games: 'aantal spellen per speler',
      player:
        'SpelerDom, SpelerRandom, SpelerSlim (kort: dom, random, slim) of je eigen .py-, .js- of .ts-bestand; mag vaker (standaard: de eerste drie)',
    },
    heading: ({ rules, games }, seed) =>
      `${count(games, 'spel', 'spellen')} met ${number(rules.low)} tot en met ${number(rules.high)}, ` +
      `hoogstens ${count(rules.maxTurns, 'beurt', 'beurten')} per spel, seed ${seed}`,
    columns: {
      player: 'speler',
      mean: 'gemiddelde',
      exactMean: 'exact',
      interval: '95%-interval',
      intervalLow: 'interval van',
      intervalHigh: 'interval tot',
      mostTurns: 'meeste beurten',
      won: 'gewonnen',
      games: 'spellen',
      totalTurns: 'totaal beurten',
      seed: 'seed',
    },
    own: (player) => `${player} (van jou)`,
    histogram: (player) => `${player}: hoe vaak elk aantal beurten voorkwam`,
  }),
);
