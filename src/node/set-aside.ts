// `--force` replaces what Raadlab wrote. What a teacher put into those files must outlive that.

import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { problemOf } from '../errors/error.ts';
import { gradesFile } from '../grading/reports/grades.ts';
import { hasDecisions, type Results } from '../grading/results.ts';
import { openResults, RESULTS_FILE } from '../grading/saved-results.ts';
import { gradingText } from '../grading/words.ts';
import { LANGUAGES, type Language } from '../i18n/language.ts';
import { LIMITS } from '../limits.ts';
import { readBytes } from './files.ts';
import type { NewFile } from './replace-files.ts';

export interface SetAside {
  /** A new folder inside the one with the results. */
  readonly folder: string;
  readonly files: readonly NewFile[];
}

/**
 * Copies of the results and grades in `folder`, if they hold work of the teacher's that is about to
 * go. `takenUp` are the paths of the files whose content goes on in the new results.
 */
export function toSetAside(
  folder: string,
  takenUp: readonly string[],
  language: Language,
): SetAside | null {
  const read = (path: string): Buffer => Buffer.from(readBytes(path, LIMITS.classBytes));
  const found = [RESULTS_FILE, ...LANGUAGES.map((one) => gradingText[one].fileNames.grades)]
    .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => ({ name, content: read(join(folder, name)) }));
  const saved = found.find(({ name }) => name === RESULTS_FILE);
  const results = saved && resultsOrNull(saved.content);
  const isAllOurs = ({ name, content }: (typeof found)[number]): boolean => {
    if (takenUp.some((path) => content.equals(read(path)))) return true;
    if (!results) return false;
    if (name === RESULTS_FILE) return !hasDecisions(results);
    return LANGUAGES.some((one) => gradesFile(results, one).content === content.toString());
  };
  if (found.every(isAllOurs)) return null;

  const nameAt = (number: number): string => `${gradingText[language].fileNames.earlier}-${number}`;
  let number = 1;
  while (existsSync(join(folder, nameAt(number)))) number++;
  const files = found.map(({ name, content }) => ({ name: `${nameAt(number)}/${name}`, content }));
  return { folder: join(folder, nameAt(number)), files };
}

/** A file that is damaged, or comes from a newer release, may hold anything. */
function resultsOrNull(bytes: Uint8Array): Results | null {
  try {
    return openResults(RESULTS_FILE, bytes);
  } catch (error) {
    problemOf(error);
    return null;
  }
}
