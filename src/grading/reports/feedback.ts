// What one student is told. The terminal, the page and the saved pages all show this.

import { describeProblem } from '../../errors/error.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import type { Place, Program } from '../../runtimes/source.ts';
import type { Part } from '../assignment.ts';
import { mendedLines } from '../decisions/revisions.ts';
import { markOf, type Mark } from '../mark.ts';
import type { Graded, Results } from '../results.ts';
import { findingsOf, type Explanation, type Note } from '../verdict.ts';
import { gradingText } from '../words.ts';
import { methodsSaid } from './comparisons.ts';

export interface FaultCard extends Explanation {
  /** The parts that it costs, and its line. */
  readonly where: string;
  /** The line to change. */
  readonly quote: { readonly line: number; readonly text: string } | null;
}

export interface Feedback {
  /** The one line that sums it up. */
  readonly summary: string;
  /** Empty where no work was judged. */
  readonly parts: Mark['parts'];
  readonly cards: readonly FaultCard[];
  /** Faults that need no more than a sentence. */
  readonly remarks: readonly string[];
  readonly notes: readonly string[];
  /** Which parts were compared exactly and which by sampling, or nothing. */
  readonly methods: string;
  /** What the teacher decided, and why a mark of theirs was needed. */
  readonly decisions: readonly string[];
  /** The teacher's own words, or nothing. */
  readonly comment: string;
}

const LONGEST_QUOTE = 200;
const MOST_LINES_NAMED = 8;

export function feedbackOf(graded: Graded, results: Results, language: Language): Feedback {
  const { parts } = results;
  const { verdict, program } = graded;
  const { faults, notes, comparisons = [] } = findingsOf(verdict);
  const cards = faults.map(({ explanation, place, parts: costs }): FaultCard => {
    const labels = parts.filter(({ name }) => costs.includes(name)).map(({ label }) => label);
    return {
      ...explanation[language],
      where: [STYLES[language].all(labels), ...placeWords(place, program, language)].join(', '),
      quote: place && quoteOf(place, program),
    };
  });
  return {
    summary: summaryOf(graded, parts, language),
    parts: verdict.kind === 'judged' ? markOf(graded, parts).parts : [],
    cards: cards.filter(({ hint }) => hint),
    remarks: cards.filter(({ hint }) => !hint).map(({ message }) => message),
    notes: notes.map((note) => noteText(note, program, parts, language)),
    methods: methodsSaid(comparisons, language),
    decisions: decisionsOn(graded, results, language),
    comment: graded.adjustment?.comment.trim() ?? '',
  };
}

/** The feedback in a few lines, for a gradebook's comment. */
export function briefFeedback(graded: Graded, results: Results, language: Language): string[] {
  const { summary, cards, remarks, decisions, comment } = feedbackOf(graded, results, language);
  const faults = cards.map(({ title, where }) => `${title} (${where})`);
  return [summary, comment, ...decisions, ...faults, ...remarks].filter(Boolean);
}

export function summaryOf(graded: Graded, parts: readonly Part[], language: Language): string {
  const text = gradingText[language];
  const { verdict, adjustment } = graded;
  const { score, maxScore } = markOf(graded, parts);
  if (verdict.kind === 'judged' || typeof adjustment?.score === 'number')
    return text.score(score ?? 0, maxScore);
  return verdict.kind === 'not-judged'
    ? `${text.notJudged}. ${describeProblem(verdict.problem, language)}`
    : text.missing;
}

function decisionsOn(graded: Graded, results: Results, language: Language): string[] {
  const { teacher } = gradingText[language];
  const { adjustment, revision, program, files } = graded;
  const mended = mendedLines(graded).flatMap((lines, file) =>
    lines.map((line) => placeWords({ file, line }, program, language).join(' ')),
  );
  return [
    typeof adjustment?.score === 'number' &&
      teacher.mark(markOf(graded, results.parts).computedScore),
    typeof revision?.chosen === 'number' && teacher.chosen(program.map(({ name }) => name)),
    revision?.isMended === true && teacher.mended(mended.length > MOST_LINES_NAMED ? [] : mended),
    results.isLayoutForced && files.length > 0 && teacher.layout(files),
  ].filter((line) => line !== false);
}

export function noteText(
  note: Note,
  program: Program,
  parts: readonly Part[],
  language: Language,
): string {
  const labels = parts.filter(({ name }) => name === note.part).map(({ label }) => label);
  const where = [...labels, ...placeWords(note.place, program, language)].join(', ');
  return (where && `${where}: `) + note.message[language];
}

/** The lines of one file at which a fault stands. */
export function faultyLines({ verdict }: Graded, file: number): number[] {
  return findingsOf(verdict).faults.flatMap(({ place }) =>
    place?.file === file ? place.line : [],
  );
}

/** The file only where there are several. In a notebook, lines count from the start of their cell. */
function placeWords(place: Place | null, program: Program, language: Language): string[] {
  const file = place && program[place.file];
  if (!file) return [];
  const text = gradingText[language];
  const starts = file.cells?.filter((start) => start <= place.line) ?? [];
  return [
    ...(program.length > 1 ? [file.name] : []),
    ...(starts.length > 0 ? [text.cell(starts.length)] : []),
    text.line(place.line - (starts.at(-1) ?? 1) + 1),
  ];
}

function quoteOf({ file, line }: Place, program: Program): FaultCard['quote'] {
  const { text = '', cells } = program[file] ?? {};
  const quoted = text.split('\n')[line - 1]?.trim().slice(0, LONGEST_QUOTE);
  const start = cells?.findLast((first) => first <= line) ?? 1;
  return quoted ? { line: line - start + 1, text: quoted } : null;
}
