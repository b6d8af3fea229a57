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
];

export function fingerprintOf({ task, solution }: Folder): Fingerprint {
  const ofWords = (text: string): string => digestOf(text.trim().split(/\s+/));
  return {
    title: inEachLanguage((language) => task[language].title),
    statement: inEachLanguage((language) => ofWords(task[language].statement)),
    model: ofWords(solution.text),
  };
}
