// What stands on a sheet, a key and the table of answers, whatever the file format.

import { requireLanguage } from '../../arguments.ts';
import type { Language } from '../../i18n/language.ts';
import { versionsIn, type PrintedSet, type Version } from '../sets/printed-set.ts';
import { TOTAL_POINTS } from '../steps/scheme.ts';
import { examText } from '../words/exam.ts';
import { describeSet, worksheetText } from '../words/worksheet.ts';
import { answerRows, type AnswerCell } from './answer-rows.ts';
import { workedExam, type WorkedQuestion } from './worked-exam.ts';

export type Block =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'question'; readonly worked: WorkedQuestion; readonly writingLines: number }
  | { readonly kind: 'solution'; readonly worked: WorkedQuestion }
  | { readonly kind: 'answers'; readonly rows: readonly (readonly AnswerCell[])[] };

export interface Side {
  readonly heading: string;
  readonly label: string;
  /** What the pupil fills in at the top, the name first. */
  readonly blanks: readonly string[];
  readonly blocks: readonly Block[];
}

export interface Paper {
  /** Of its file, without the extension. */
  readonly name: string;
  readonly title: string;
  readonly language: Language;
  /** A teacher's papers are set tighter, to fit on one side. */
  readonly reader: 'pupil' | 'teacher';
  readonly sides: readonly Side[];
}

export interface Papers {
  readonly versions: readonly (Version & { readonly sheet: Paper; readonly key: Paper })[];
  readonly overview: Paper;
}

/** Lines to write on, per question: questions 1 and 2 fill the front, 3 and 4 the back. */
const WRITING_LINES = [6, 9, 7, 14];

export function papersOf(set: PrintedSet, language: Language): Papers {
  const origin = describeSet(set, requireLanguage(language));
  const versions = versionsIn(set);
  return {
    versions: versions.map((version) => ({
      ...version,
      sheet: sheetOf(version, language),
      key: keyOf(version, origin, language),
    })),
    overview: overviewOf(set, versions, language),
  };
}

const paragraph = (text: string): Block => ({ kind: 'text', text });
const padded = ({ number }: Version): string => String(number).padStart(2, '0');

function sheetOf(version: Version, language: Language): Paper {
  const text = worksheetText[language];
  const top = { heading: text.title, label: text.label(version) };
  const introduction = [text.story, examText[language].strategy, text.showWork].map(paragraph);
  const questions = workedExam(version.answers, language).map((worked, at): Block => ({
    kind: 'question',
    worked,
    writingLines: WRITING_LINES[at] ?? 0,
  }));
  return {
    name: text.fileName(padded(version)),
    title: text.titled(text.title, version.number),
    language,
    reader: 'pupil',
    sides: [
      { ...top, blanks: text.blanks, blocks: [...introduction, ...questions.slice(0, 2)] },
      { ...top, blanks: text.blanks.slice(0, 1), blocks: questions.slice(2) },
    ],
  };
}

// The seed stands on the teacher's papers alone: with it, a pupil could make the key.
function keyOf(version: Version, origin: string, language: Language): Paper {
  const text = worksheetText[language];
  const blocks = [
    paragraph(`${text.madeFrom(origin)} ${text.marking(TOTAL_POINTS)}`),
    ...workedExam(version.answers, language).map((worked): Block => ({ kind: 'solution', worked })),
  ];
  return {
    name: text.keyFileName(padded(version)),
    title: text.titled(text.keyTitle, version.number),
    language,
    reader: 'teacher',
    sides: [{ heading: text.keyTitle, label: text.label(version), blanks: [], blocks }],
  };
}

function overviewOf(set: PrintedSet, versions: readonly Version[], language: Language): Paper {
  const { overview, madeFrom } = worksheetText[language];
  const rows = answerRows(versions, set.own, language);
  const origin = describeSet(set, language);
  const blocks: Block[] = [paragraph(madeFrom(origin)), { kind: 'answers', rows }];
  return {
    name: overview.fileName,
    title: overview.title,
    language,
    reader: 'teacher',
    sides: [
      { heading: overview.title, label: overview.label(versions.length), blanks: [], blocks },
    ],
  };
}
