import { translated } from '../../i18n/translated.ts';

export const analyseText = translated(
  ({ number, count }) => ({
    about: 'compute what each player needs, exactly',
    player: 'blind, random or halving; repeat for more (default: all three)',
    heading: (low: number, high: number, maxTurns: number) =>
      `Every secret from ${number(low)} to ${number(high)} equally likely, at most ${count(maxTurns, 'turn', 'turns')}`,
    columns: {
      player: 'player',
      mean: 'mean',
      fraction: 'as a fraction',
      worstCase: 'worst case',
      winChance: 'chance to win',
    },
    longFraction: (digits: number) => `${number(digits)} digits; see --json`,
    noFraction: 'not computed',
    fractionLimits: (numbers: number, turns: number) =>
      `Fractions are computed for up to ${numbers} numbers and ${turns} turns. The decimals are computed too, not sampled.`,
    histogram: (player: string) => `${player}: chance of each number of turns`,
  }),
  ({ number, count }) => ({
    about: 'reken exact uit hoeveel beurten elke speler nodig heeft',
    player:
      'SpelerDom, SpelerRandom of SpelerSlim (kort: dom, random, slim); mag vaker (standaard: alle drie)',
    heading: (low, high, maxTurns) =>
      `Elk getal van ${number(low)} tot en met ${number(high)} heeft dezelfde kans; hoogstens ${count(maxTurns, 'beurt', 'beurten')}`,
    columns: {
      player: 'speler',
      mean: 'gemiddelde',
      fraction: 'als breuk',
      worstCase: 'slechtste geval',
      winChance: 'winkans',
    },
    longFraction: (digits) => `${number(digits)} cijfers; zie --json`,
    noFraction: 'niet berekend',
    fractionLimits: (numbers, turns) =>
      `Breuken worden berekend tot ${numbers} getallen en ${turns} beurten. Ook de kommagetallen zijn berekend, niet geschat.`,
    histogram: (player) => `${player}: de kans op elk aantal beurten`,
  }),
);
