export const PARTS = ['game', 'blind', 'random', 'halving', 'average'] as const;
export type Part = (typeof PARTS)[number];

export const POINTS_PER_PART = 2;
export const FULL_SCORE = POINTS_PER_PART * PARTS.length;

/** What the exercise calls each part. */
export const PYTHON_NAMES = {
  game: 'HogerLager',
  blind: 'SpelerDom',
  random: 'SpelerRandom',
  halving: 'SpelerSlim',
  average: 'gemiddeld_aantal_beurten',
} as const satisfies Record<Part, string>;

export const FAULT_CODES = [
  'syntax-error',
  'missing-name',
  'crash',
  'endless-loop',
  'state-kept',
  'too-many-draws',
  'too-few-draws',
  'draw-moment',
  'reseed',
  'secret-range',
  'bounds-told',
  'hint-sign',
  'hint-value',
  'game-flow',
  'turn-limit',
  'turn-count',
  'guess-not-integer',
  'bounds-not-moved',
  'midpoint-rounding',
  'guess-range',
  'wrong-guess',
  'arguments-ignored',
  'mean-rounded',
  'mean-miscounted',
  'mean-wrong',
] as const;
export type FaultCode = (typeof FAULT_CODES)[number];

export const NOTE_CODES = [
  'other-draw',
  'no-draw-for-one',
  'guess-past-limit',
  'capped-in-mean',
  'top-level-error',
] as const;
export type NoteCode = (typeof NOTE_CODES)[number];

/** One game that shows a fault. Calls and values are written as in Python. */
export interface Replay {
  readonly low: number;
  readonly high: number;
  /** Null where it plays no part, or is not known. */
  readonly maxTurns: number | null;
  readonly secret: number | null;
  readonly turns: readonly {
    readonly call: string;
    readonly draws: readonly string[];
    readonly guess: string | null;
  }[];
  /** What `speel` returned. */
  readonly result: string | null;
}

/** What is wrong, before it is known which parts it costs. */
export interface Finding {
  readonly code: FaultCode;
  readonly line: number | null;
  /** What happened and what should have, in Python's terms. The code says what they are. */
  readonly actual?: string;
  readonly expected?: string;
  /** The smallest series of games that shows it. The last one goes wrong. */
  readonly replay?: readonly Replay[];
  /** The first lines of the functions that were running, to tell a shared cause by. */
  readonly functions?: readonly number[];
}

export interface Fault extends Omit<Finding, 'functions'> {
  readonly parts: readonly Part[];
}

/** Something that the text allows, but that a teacher may want to know. */
export interface Note {
  readonly code: NoteCode;
  readonly part: Part | null;
  readonly line: number | null;
  readonly actual?: string;
}

/** Ends the judging of a part at its first fault. */
export class Failed extends Error {
  constructor(readonly finding: Finding) {
    super(finding.code);
  }
}

/** One fault for each cause: parts that go wrong in the same way in the same code share it. */
export function mergeFindings(findings: ReadonlyMap<Part, Finding>): Fault[] {
  const causes: { finding: Finding; parts: Part[] }[] = [];
  for (const [part, finding] of findings) {
    const cause = causes.find((other) => haveOneCause(other.finding, finding));
    if (!cause) {
      causes.push({ finding, parts: [part] });
      continue;
    }
    cause.parts.push(part);
    const { line } = cause.finding;
    cause.finding = {
      ...cause.finding,
      line: line === finding.line ? line : (sharedFunction(cause.finding, finding) ?? line),
    };
  }
  return causes.map(({ finding: { code, line, actual, expected, replay }, parts }) => ({
    code,
    parts,
    line,
    actual,
    expected,
    replay,
  }));
}

function haveOneCause(a: Finding, b: Finding): boolean {
  if (a === b) return true;
  if (a.code !== b.code) return false;
  if (a.code === 'missing-name') return a.line !== null && a.line === b.line;
  // A forgotten import fails on a line of its own in each part.
  if (a.code === 'crash' && /^(Name|Attribute)Error/.test(a.actual ?? '') && a.actual === b.actual)
    return true;
  return (a.line !== null && a.line === b.line) || sharedFunction(a, b) !== undefined;
}

function sharedFunction(a: Finding, b: Finding): number | undefined {
  return a.functions?.find((line) => b.functions?.includes(line));
}
