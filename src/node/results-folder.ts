// The folder that `check --out` writes to.

import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Roster } from '../grading/intake/roster.ts';
import { feedbackNames, feedbackPages, isFeedbackPage } from '../grading/reports/feedback-pages.ts';
import { gradesFile } from '../grading/reports/grades.ts';
import type { Results } from '../grading/results.ts';
import { gradingText } from '../grading/words.ts';
import { LANGUAGES, type Language } from '../i18n/language.ts';
import { onFile, refuseExisting, requireWritable, writeFiles } from './files.ts';

/** Throws now what would otherwise go wrong after minutes of judging. */
export function requireRoom(
  folder: string,
  { submissions }: Roster,
  language: Language,
  force: boolean,
): void {
  const names = [
    gradingText[language].fileNames.grades,
    ...feedbackNames(
      submissions.map(({ student }) => student),
      language,
    ),
  ];
  if (!force) refuseExisting(folder, [...names, ...earlierResults(folder)]);
  requireWritable(folder, names);
}

/** Replaces the results of an earlier class, and leaves all other files alone. */
export function writeResults(folder: string, results: Results, language: Language): void {
  const files = [gradesFile(results, language), ...feedbackPages(results, language)];
  for (const name of earlierResults(folder).filter((earlier) => earlier !== files[0]?.name)) {
    const path = join(folder, name);
    onFile(path, () => rmSync(path));
  }
  writeFiles(folder, files, true);
}

/** The grades and pages that Raadlab wrote here before, in either language. */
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
  return [...new Set(found)];
}
