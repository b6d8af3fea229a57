import type { Cell } from '../../formats/csv-out.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import { DUTCH_NAMES, PLAYER_NAMES, type PlayerName } from '../players/built-in.ts';
import type { PlayerScore } from '../simulate.ts';
import { compareText } from './compare.ts';

export function builtInLabel(name: PlayerName, language: Language): string {
  return language === 'nl' ? DUTCH_NAMES[name] : name;
}

/** What a table calls a player. A user's class that is named like a built-in one in it is marked. */
export function labelOf(
  score: PlayerScore,
  all: readonly PlayerScore[],
  language: Language,
): string {
  const asBuiltIn = ({ name, exactMean }: PlayerScore): string | undefined => {
    const builtIn = PLAYER_NAMES.find((one) => one === name && exactMean !== null);
    return builtIn && builtInLabel(builtIn, language);
  };
  const isTaken = all.some((other) => asBuiltIn(other) === score.name);
  return asBuiltIn(score) ?? (isTaken ? compareText[language].own(score.name) : score.name);
}

/** A comparison, to show: the headings, then a row for each player. */
export function scoreRows(scores: readonly PlayerScore[], language: Language): string[][] {
  const { columns } = compareText[language];
  const { number, fixed, share } = STYLES[language];
  return [
    [
      columns.player,
      columns.mean,
      columns.interval,
      columns.exactMean,
      columns.mostTurns,
      columns.won,
    ],
    ...scores.map((score) => [
      labelOf(score, scores, language),
      number(score.mean),
      score.interval?.map((end) => fixed(end, 3)).join(' – ') ?? '–',
      score.exactMean === null ? '–' : fixed(score.exactMean, 3),
      number(score.mostTurns),
      share(score.wins / score.games),
    ]),
  ];
}

/** The same with every digit, for a spreadsheet. Programs read it too, so names are as in JSON. */
export function scoreSheet(
  scores: readonly PlayerScore[],
  seed: bigint,
  language: Language,
): Cell[][] {
  const { columns } = compareText[language];
  // A spreadsheet keeps 15 digits of a number; the quote makes it keep a longer seed whole.
  const seedCell = String(seed).length <= 15 ? Number(seed) : `'${seed}`;
  return [
    [
      columns.player,
      columns.games,
      columns.totalTurns,
      columns.mean,
      columns.intervalLow,
      columns.intervalHigh,
      columns.exactMean,
      columns.mostTurns,
      columns.won,
      columns.seed,
    ],
    ...scores.map((score) => [
      score.name,
      score.games,
      score.totalTurns,
      score.mean,
      ...(score.interval ?? [null, null]),
      score.exactMean,
      score.mostTurns,
      score.wins / score.games,
      seedCell,
    ]),
  ];
}
