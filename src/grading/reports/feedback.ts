// What one student is told. The terminal, the page and the saved pages all show this.

import { describeProblem } from '../../errors/error.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import type { Place, Program } from '../../runtimes/source.ts';
import { hasOwnMark } from '../decisions/own-marks.ts';
import { mendedLines } from '../decisions/revisions.ts';
import { markOf, type Mark, type MarkedPart } from '../mark.ts';
import type { Graded, Results } from '../results.ts';
import { checksOf, type Check, type Part, type Scheme } from '../scheme.ts';
import { costs, findingsOf, type Explanation, type Fault, type Note } from '../verdict.ts';
import { gradingText } from '../words.ts';
import { methodsSaid } from './comparisons.ts';
import { forStudent } from './hidden.ts';

export type LostCheck = Check & { readonly part: string; readonly points: number };

export interface FaultCard extends Explanation {
  /** The parts that it costs, and its line. */
  readonly where: string;
  /** The line to change. */
  readonly quote: { readonly line: number; readonly text: string } | null;
  readonly checks: readonly LostCheck[];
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
const MOST_CHECKS_NAMED = 4;

/** For the student it is `feedbackOf(forStudent(graded), …)`. */
export function feedbackOf(graded: Graded, results: Results, language: Language): Feedback {
  const { parts } = results;
  const { verdict, program } = graded;
  const { faults, notes, comparisons = [] } = findingsOf(verdict);
  const text = gradingText[language];
  const cards = faults.map((fault): FaultCard => {
    const { explanation, place } = fault;
    const labels = parts.filter(({ name }) => fault.parts.includes(name)).map(({ label }) => label);
    const checks = checksLostTo(fault, results);
    const said = explanation[language];
    return {
      ...said,
      message: [said.message, ...alsoSaid(fault, checks, language)].join(' '),
      where: [
        fault.deduction ? text.deduction(fault.deduction) : STYLES[language].all(labels),
        ...placeWords(place, program, language),
        ...(fault.isHidden ? [text.hidden.forTeacher] : []),
      ].join(', '),
      quote: place && quoteOf(place, program),
      checks,
    };
  });
  const mark = markOf(graded, results);
  return {
    summary: summaryOf(graded, results, language),
    parts: verdict.kind === 'judged' || mark.parts.some(({ isOwn }) => isOwn) ? mark.parts : [],
    cards: cards.filter(({ hint }) => hint),
    remarks: cards.filter(({ hint }) => !hint).map(({ message }) => message),
    notes: notes.map((note) => noteText(note, program, parts, language)),
    methods: methodsSaid(comparisons, language),
    decisions: decisionsOn(graded, results, language),
    comment: graded.adjustment?.comment.trim() ?? '',
  };
}

export function checksLostTo(fault: Fault, { parts }: Scheme): LostCheck[] {
  return parts
    .flatMap((part) => checksOf(part).map((check) => ({ ...check, part: part.name })))
    .filter(({ part, name }) => costs(fault, { part, check: name }));
}

/** A fault is shown with one run, and names the other checks in which it comes back. */
function alsoSaid(fault: Fault, lost: readonly LostCheck[], language: Language): string[] {
  const [shown] = fault.replay.length > 0 && fault.explanation.en.hint ? (fault.checks ?? []) : [];
  const others = lost.filter(({ part, name }) => part !== shown?.part || name !== shown.check);
  if (!shown || others.length === 0) return [];
  const open = others.filter(({ isHidden }) => !isHidden).map(({ label }) => label);
  const named = open.slice(0, MOST_CHECKS_NAMED);
  const [more, hidden] = [open.length - named.length, others.length - open.length];
  return [gradingText[language].also(named, more, hidden)];
}

/** The feedback in a few lines, for a gradebook's comment. */
export function briefFeedback(graded: Graded, results: Results, language: Language): string[] {
  const feedback = feedbackOf(forStudent(graded), results, language);
  const { summary, cards, remarks, decisions, comment } = feedback;
  const faults = cards.map(({ title, where }) => `${title} (${where})`);
  return [summary, comment, ...decisions, ...faults, ...remarks].filter(Boolean);
}

export function summaryOf(graded: Graded, scheme: Scheme, language: Language): string {
  const text = gradingText[language];
  const { verdict } = graded;
  const { score, maxScore } = markOf(graded, scheme);
  if (verdict.kind === 'not-judged' && score === null)
    return `${text.notJudged}. ${describeProblem(verdict.problem, language)}`;
  return verdict.kind === 'judged' || hasOwnMark(graded)
    ? text.score(score ?? 0, maxScore)
    : text.missing;
}

/** Whether a tick or a cross says all there is to say of a part. */
export function isPlain({ isOwn, isFailed, checks }: MarkedPart): boolean {
  return !isOwn && !(isFailed && checks.some(({ isRight }) => isRight));
}

/** "2 / 3", and how many checks are right where a part has several and misses some. */
export function partSaid({ earned, points, checks }: MarkedPart, language: Language): string {
  const { number } = STYLES[language];
  const right = checks.filter(({ isRight }) => isRight).length;
  const score = `${earned === null ? '–' : number(earned)} / ${number(points)}`;
  const isMixed = right > 0 && right < checks.length;
  return isMixed ? `${score} (${gradingText[language].checksRight(right, checks.length)})` : score;
}

function decisionsOn(graded: Graded, results: Results, language: Language): string[] {
  const { teacher } = gradingText[language];
  const { adjustment, revision, program, files } = graded;
  const { computedScore, parts } = markOf(graded, results);
  const mended = mendedLines(graded).flatMap((lines, file) =>
    lines.map((line) => placeWords({ file, line }, program, language).join(' ')),
  );
  return [
    typeof adjustment?.score === 'number' && teacher.mark(computedScore),
    ...parts.map(({ isOwn, label, computed }) => isOwn && teacher.part(label, computed)),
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
