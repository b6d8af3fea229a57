import type { Exact } from '../../formats/exact.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES, translated } from '../../i18n/translated.ts';
import type { Range } from '../rules.ts';
import type { Solution } from '../solve/solution.ts';

export const THINKERS = ['uniform', 'picks', 'easy', 'adversary'] as const;
export type ThinkerKind = (typeof THINKERS)[number];

export const solveText = translated(
  ({ number }) => ({
    about: 'find the strategy with the lowest mean',
    flags: {
      high: 'highest possible secret (default: 100, with --easy 9999)',
      picks: 'a table of the numbers that a class picked',
      column: 'the column with the picks: its heading, its number, or "all"',
      countColumn: 'the column that says how often each was picked, or "none"',
      easy: 'chance that the thinker takes an easy number, such as 50%',
      adversary: 'the thinker picks a secret to make you slow',
    },
    needsPicks: (flag: string) => `${flag} chooses a column of a table. Give that with --picks.`,
    heading: ({ low, high }: Range, thinker: string) =>
      `Best strategy for ${number(low)} to ${number(high)}, ${thinker}`,
    thinkers: {
      uniform: 'with every secret equally likely',
      picks: 'against these picks',
      easy: 'against a thinker who likes easy numbers',
      adversary: 'against a thinker who wants to make you slow',
    },
    mean: (mean: string) => `Mean number of turns: ${mean}`,
    halving: (mean: string) => `With halving: ${mean}`,
    halvingWorst: (turns: string) => `With halving, which this thinker sees coming: ${turns}`,
    proved: 'Proved in fractions: neither side can do better.',
    firstGuesses: 'The first guesses',
    likeliestTree: (trees: number, chance: string) =>
      `The player draws one of ${number(trees)} trees. The likeliest (${chance}) begins like this`,
    opening: 'The player’s first guess',
    secrets: 'The thinker’s secret',
    columns: { numbers: 'number', chance: 'chance of each' },
    lower: 'lower',
    higher: 'higher',
    more: (rows: number) => `… and ${number(rows)} more rows; --json has them all`,
  }),
  ({ number }) => ({
    about: 'zoek de strategie met het laagste gemiddelde',
    flags: {
      high: 'hoogste getal dat kan (standaard: 100, met --easy 9999)',
      picks: 'een tabel met de getallen die een klas koos',
      column: 'de kolom met de gekozen getallen: de kop, het nummer of "alle"',
      countColumn: 'de kolom waarin staat hoe vaak elk getal gekozen is, of "geen"',
      easy: 'kans dat de bedenker een makkelijk getal kiest, zoals 50%',
      adversary: 'de bedenker kiest het getal dat jou de meeste beurten kost',
    },
    needsPicks: (flag) =>
      `Met ${flag} kies je een kolom van een tabel. Geef die tabel op met --picks.`,
    heading: ({ low, high }, thinker) =>
      `Beste strategie voor ${number(low)} tot en met ${number(high)}, ${thinker}`,
    thinkers: {
      uniform: 'als elk getal even waarschijnlijk is',
      picks: 'bij deze gekozen getallen',
      easy: 'tegen een bedenker die van makkelijke getallen houdt',
      adversary: 'tegen een bedenker die het je zo lastig mogelijk maakt',
    },
    mean: (mean) => `Gemiddeld aantal beurten: ${mean}`,
    halving: (mean) => `Met halveren: ${mean}`,
    halvingWorst: (turns) => `Met halveren, als de bedenker dat doorheeft: ${turns}`,
    proved: 'Exact bewezen: geen van beiden kan het beter doen.',
    firstGuesses: 'De eerste pogingen',
    likeliestTree: (trees, chance) =>
      `Het toeval bepaalt welke van ${number(trees)} beslisbomen de speler volgt. Die met de grootste kans (${chance}) begint zo`,
    opening: 'De eerste poging van de speler',
    secrets: 'Het getal van de bedenker',
    columns: { numbers: 'getal', chance: 'kans per getal' },
    lower: 'lager',
    higher: 'hoger',
    more: (rows) => `… en nog ${number(rows)} rijen; met --json krijg je ze allemaal`,
  }),
);

/** "587/101 ≈ 5.811881", or just "2". */
export function formatExact({ value, fraction }: Exact, language: Language): string {
  const decimal = STYLES[language].number(value);
  if (!fraction?.includes('/')) return decimal;
  return `${fraction} ${Number(value.toFixed(6)) === value ? '=' : '≈'} ${decimal}`;
}

export function describeSolution(
  { mean, halvingMean }: Solution,
  thinker: ThinkerKind,
  language: Language,
): string[] {
  const text = solveText[language];
  const halving = formatExact(halvingMean, language);
  return [
    text.mean(formatExact(mean, language)),
    ...(thinker === 'adversary'
      ? [text.halvingWorst(halving), text.proved]
      : [text.halving(halving)]),
  ];
}

export function treeTitle({ strategies }: Solution, language: Language): string {
  const text = solveText[language];
  const chance = STYLES[language].share(strategies[0]?.chance.value ?? 1);
  return strategies.length > 1 ? text.likeliestTree(strategies.length, chance) : text.firstGuesses;
}
