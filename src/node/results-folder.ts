// The folder that `check --out` writes to.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RaadlabError } from '../errors/error.ts';
import { GRADEBOOK_FILE } from '../grading/gradebooks/fill.ts';
import { platformOf } from '../grading/gradebooks/index.ts';
import { feedbackNames, feedbackPages, isFeedbackPage } from '../grading/reports/feedback-pages.ts';
import { gradesFile } from '../grading/reports/grades.ts';
import { FEEDBACK_ZIP } from '../grading/reports/platform-feedback.ts';
import { hasDecisions, type Results } from '../grading/results.ts';
import {
  isSavedResults,
  openResults,
  RESULTS_FILE,
  saveResults,
} from '../grading/saved-results.ts';
import { gradingText } from '../grading/words.ts';
import { LANGUAGES, type Language } from '../i18n/language.ts';
import { LIMITS } from '../limits.ts';
import { readBytes, refuseExisting, requireWritable } from './files.ts';
import { onFile } from './on-file.ts';
import { mendFolder, replaceFiles, type NewFile } from './replace-files.ts';

/** Throws now what would otherwise go wrong after minutes of judging. */
export function requireRoom(
  folder: string,
  results: Results,
  language: Language,
  { force, hasGradebook }: { force: boolean; hasGradebook: boolean },
): void {
  const names = [
    gradingText[language].fileNames.grades,
    RESULTS_FILE,
    ...(platformOf(results.layout) ? [FEEDBACK_ZIP] : []),
    ...(hasGradebook ? [GRADEBOOK_FILE] : []),
    ...feedbackNames(
      results.submissions.map(({ student }) => student),
      language,
    ),
  ];
  mendFolder(folder);
  if (!force) {
    const earlier = earlierResults(folder);
    if (earlier.includes(RESULTS_FILE)) refuseDecided(join(folder, RESULTS_FILE));
    refuseExisting(folder, [...names, ...earlier]);
  }
  requireWritable(folder, names);
}

function refuseDecided(path: string): void {
  if (hasDecisions(openResults(path, readBytes(path, LIMITS.classBytes))))
    throw new RaadlabError('holds-decisions', { path });
}

/** Writes the results and `more` files in the place of an earlier class's, and leaves all else alone. */
export function writeResults(
  folder: string,
  results: Results,
  language: Language,
  more: readonly NewFile[],
): void {
  // The last file decides whether the folder is old or new.
  const files = [
    ...feedbackPages(results, language),
    ...more,
    gradesFile(results, language),
    saveResults(results),
  ];
  replaceFiles(folder, files, earlierResults(folder));
}

/** The files that Raadlab wrote here before, in either language. */
function earlierResults(folder: string): string[] {
  const holds = (name: string, isOurs: (text: string) => boolean): boolean => {
    const path = join(folder, name);
    return (
      existsSync(path) &&
      onFile(path, () => statSync(path).isFile() && isOurs(readFileSync(path, 'utf8')))
    );
  };
  const found = LANGUAGES.flatMap((language) => {
    const { fileNames, columns } = gradingText[language];
    const head = new RegExp(`^\\W*${columns.student}\\W+${columns.id}\\W+${columns.status}\\W`);
    const pages = join(folder, fileNames.feedback);
    const names = existsSync(pages) ? onFile(pages, () => readdirSync(pages)) : [];
    return [
      ...[fileNames.grades].filter((name) => holds(name, (text) => head.test(text))),
      ...names
        .map((name) => join(fileNames.feedback, name))
        .filter((name) => name.endsWith('.html') && holds(name, isFeedbackPage)),
    ];
  });
  // A gradebook is never among them: it may be the teacher's own download.
  const wayBack = holds(RESULTS_FILE, isSavedResults) ? [RESULTS_FILE, FEEDBACK_ZIP] : [];
  return [...new Set(found), ...wayBack.filter((name) => existsSync(join(folder, name)))];
}
