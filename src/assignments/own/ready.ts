// Tells what is left of a ready assignment in a folder that may have been adapted from it.

import { digestOf } from '../../formats/digest.ts';
import { inEachLanguage, type Translated } from '../../i18n/translated.ts';
import type { Folder } from './folder/folder.ts';

export interface Fingerprint {
  readonly title: Translated<string>;
  readonly statement: Translated<string>;
  readonly model: string;
}

/** Those of `examples/assignments`. When one changes, add a row: teachers keep their old copies. */
export const READY: readonly Fingerprint[] = [
  {
    title: { en: 'Cards and lots', nl: 'Kaarten en lootjes' },
    statement: { en: 'e1c9066930ac', nl: 'bd7a8b5ec109' },
    model: 'dd23f2baf9ce',
  },
  {
    title: { en: 'Dice', nl: 'Dobbelstenen' },
    statement: { en: 'd0640372b60d', nl: '209fc6f6601b' },
    model: 'f3139dc61b9a',
  },
  {
    title: { en: 'The report card', nl: 'Het rapport' },
    statement: { en: '593565557d32', nl: '59217d60251d' },
    model: '8075d53a7dcf',
  },
  {
    title: { en: 'Simulation', nl: 'Simuleren' },
    statement: { en: '49e31772b344', nl: 'e514c6fbfa0a' },
    model: '691c31fbb915',
  },
  {
    title: { en: 'Guess the number', nl: 'Raad het getal' },
    statement: { en: 'a147dd87243f', nl: '646d91670e14' },
    model: '6a9d097ff701',
  },
  {
    title: { en: 'Rock, paper, scissors', nl: 'Steen, papier, schaar' },
    statement: { en: '672c51f0c023', nl: '20c9442bcb9c' },
    model: '97b8fbb86374',
  },
  {
    title: { en: 'Times tables', nl: 'Tafels oefenen' },
    statement: { en: 'fa141de29ae3', nl: '050e837088ce' },
    model: 'f193ef53f650',
  },
  {
    title: { en: 'A month of weather', nl: 'Het weer van een maand' },
    statement: { en: 'e41802a49d83', nl: 'df1788a132bc' },
    model: 'd7e5fe015e2f',
  },
  {
    title: { en: 'Dice in C#', nl: 'Dobbelstenen in C#' },
    statement: { en: 'b980ac85b063', nl: '7f9196cd8220' },
    model: 'ca7aac179d0e',
  },
  {
    title: { en: 'A deck of cards in C#', nl: 'Een pak kaarten in C#' },
    statement: { en: 'ac9cbccea593', nl: 'ec45c364764b' },
    model: '3a5457d3c97a',
  },
  {
    title: { en: 'Guess the number in C#', nl: 'Raad het getal in C#' },
    statement: { en: '7a82426803ec', nl: '467b1dd6eb0e' },
    model: '7c873590d205',
  },
];

export function fingerprintOf({ task, solution }: Folder): Fingerprint {
  const ofWords = (text: string): string => digestOf(text.trim().split(/\s+/));
  return {
    title: inEachLanguage((language) => task[language].title),
    statement: inEachLanguage((language) => ofWords(task[language].statement)),
    model: ofWords(solution.text),
  };
}
