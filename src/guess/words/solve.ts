import type { Exact } from '../../formats/exact.ts';
import type { Table } from '../../formats/table.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES, translated } from '../../i18n/translated.ts';
import type { Range } from '../rules.ts';
import { doubtfulRows } from '../solve/read-picks.ts';
import type { Pick, Solution } from '../solve/solution.ts';

export const THINKERS = ['uniform', 'picks', 'easy', 'adversary'] as const;
export type ThinkerKind = (typeof THINKERS)[number];

export const solveText = translated(
  ({ number }) => ({
    about: 'find the strategy with the lowest mean',
    flags: {
      high: 'highest possible secret (default: 100, with --easy 9999)',
      picks: 'a table of the numbers that a class picked',
      easy: 'chance that the thinker takes an easy number, such as 50%',
      adversary: 'the thinker picks a secret to make you slow',
    },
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
    picksRead: (picks: number) => `Picks read: ${number(picks)}.`,
    passedOver: (row: number, text: string) =>
      `Row ${row} ("${text}") was taken for a heading, and not counted.`,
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
      easy: 'kans dat de denker een makkelijk getal kiest, zoals 50%',
      adversary: 'de denker kiest zijn getal om je op te houden',
    },
    heading: ({ low, high }, thinker) =>
      `Beste strategie voor ${number(low)} tot en met ${number(high)}, ${thinker}`,
    thinkers: {
      uniform: 'als elk getal even waarschijnlijk is',
      picks: 'tegen deze gekozen getallen',
      easy: 'tegen een denker die van makkelijke getallen houdt',
      adversary: 'tegen een denker die je wil ophouden',
    },
    mean: (mean) => `Gemiddeld aantal beurten: ${mean}`,
    halving: (mean) => `Met halveren: ${mean}`,
    halvingWorst: (turns) => `Met halveren, dat deze denker ziet aankomen: ${turns}`,
    proved: 'Met breuken bewezen: geen van beiden kan het beter doen.',
    picksRead: (picks) => `Aantal gelezen keuzes: ${number(picks)}.`,
    passedOver: (row, text) => `Rij ${row} ("${text}") is als kop gelezen en telt niet mee.`,
    firstGuesses: 'De eerste gokken',
    likeliestTree: (trees, chance) =>
      `De speler loot een van ${number(trees)} bomen. De waarschijnlijkste (${chance}) begint zo`,
    opening: 'De eerste gok van de speler',
    secrets: 'Het getal van de denker',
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

/** How a table of picks was read, so that a misreading shows. */
export function describeReading(
  table: Table,
  picks: readonly Pick[],
  language: Language,
): string[] {
  const text = solveText[language];
  return [
    ...doubtfulRows(table).map(({ number, cells }) =>
      text.passedOver(number, cells.join(' ').trim()),
    ),
    text.picksRead(picks.reduce((sum, { count }) => sum + count, 0)),
  ];
}
