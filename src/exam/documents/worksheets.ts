// A set of versions as files.

import type { NamedFile, NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import type { ExamTask } from '../exam.ts';
import type { PrintedSet } from '../sets/printed-set.ts';
import type { SetSeed } from '../sets/set-code.ts';
import { htmlOf } from './html.ts';
import { papersOf, type Paper, type Papers } from './papers.ts';

export interface Worksheet {
  readonly version: number;
  /** The four letters that stand on both the sheet and its key. */
  readonly mark: string;
  readonly sheet: NamedText;
  readonly key: NamedText;
}

export const FORMATS = ['html', 'docx'] as const;
export type Format = (typeof FORMATS)[number];

/** Each version as two pages that stand alone: the pupil's sheet and the teacher's key. */
export function worksheets(
  seed: SetSeed,
  count: number,
  language: Language,
  own: Partial<ExamTask> = {},
): Worksheet[] {
  return papersOf({ seed, count, own }, language).versions.map(({ number, mark, sheet, key }) => ({
    version: number,
    mark,
    sheet: htmlFile(sheet),
    key: htmlFile(key),
  }));
}

/** One page with the answers to all versions. */
export function answerTable(
  seed: SetSeed,
  count: number,
  language: Language,
  own: Partial<ExamTask> = {},
): NamedText {
  return htmlFile(papersOf({ seed, count, own }, language).overview);
}

/** Each version's sheet and key, and then the table of answers, as Word files. */
export async function wordWorksheets(
  seed: SetSeed,
  count: number,
  language: Language,
  own: Partial<ExamTask> = {},
): Promise<NamedFile<Uint8Array>[]> {
  const papers = inOrder(papersOf({ seed, count, own }, language));
  const { wordOf } = await import('./word.ts');
  const files = [];
  for (const paper of papers)
    files.push({ name: `${paper.name}.docx`, content: await wordOf(paper) });
  return files;
}

/** Each version's sheet and key, and then the table of answers. */
export async function filesOf(
  set: PrintedSet,
  language: Language,
  format: Format,
): Promise<NamedFile[]> {
  return format === 'docx'
    ? wordWorksheets(set.seed, set.count, language, set.own)
    : inOrder(papersOf(set, language)).map(htmlFile);
}

function inOrder({ versions, overview }: Papers): Paper[] {
  return [...versions.flatMap(({ sheet, key }) => [sheet, key]), overview];
}

function htmlFile(paper: Paper): NamedText {
  return { name: `${paper.name}.html`, content: htmlOf([paper]) };
}
