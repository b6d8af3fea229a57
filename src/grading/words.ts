import {
  FULL_SCORE,
  PARTS,
  POINTS_PER_PART,
  PYTHON_NAMES,
  type Fault,
  type Note,
  type Replay,
} from '../assignments/higher-lower/faults.ts';
import { FAULTS_EN, NOTES_EN } from '../assignments/higher-lower/words/en.ts';
import { FAULTS_NL, NOTES_NL } from '../assignments/higher-lower/words/nl.ts';
import { describeProblem } from '../errors/error.ts';
import type { Cell } from '../formats/csv-out.ts';
import type { Language } from '../i18n/language.ts';
import { STYLES, translated } from '../i18n/translated.ts';
import { byFault, type Graded } from './judge-class.ts';

export const checkText = translated(
  ({ count }) => ({
    about: 'check Python solutions of higher-lower, and name the faults',
    flags: {
      paths: 'Python files, or a folder or ZIP of a class',
      exercise: 'name of the exercise, where an export holds several',
      out: 'folder for the grades and a feedback page per student',
    },
    faults: FAULTS_EN,
    notes: NOTES_EN,
    score: (score: number) => `${score} of ${FULL_SCORE} points`,
    line: (line: number) => `line ${line}`,
    hint: 'Hint',
    note: 'Note',
    allCorrect: 'All five parts are correct',
    missing: 'Nothing handed in',
    notJudged: 'Not judged',
    game: ({ low, high, maxTurns, secret }: Replay) =>
      `Game on ${low}..${high}` +
      (maxTurns === null ? '' : ` with at most ${count(maxTurns, 'turn', 'turns')}`) +
      (secret === null ? '' : `, secret ${secret}`),
    turn: (turn: number) => `turn ${turn}`,
    answers: { high: 'too high', low: 'too low', correct: 'correct' },
    moreTurns: (turns: number) => `… ${turns} more turns`,
    result: (result: string) => `speel returns ${result}`,
    columns: {
      student: 'student',
      id: 'id',
      status: 'status',
      score: 'score',
      faults: 'faults',
      file: 'file',
    },
    statuses: { pass: 'correct', fail: 'has faults', missing: 'missing' },
    checked: (submissions: number, python: string) =>
      `${count(submissions, 'submission', 'submissions')} checked with Python ${python}.`,
    skipped: (files: number) => `${count(files, 'file', 'files')} passed over`,
    yourCode: 'Your code',
    fileNames: { grades: 'grades.csv', feedback: 'feedback' },
    written: (folder: string) => `The grades and the feedback are in ${folder}.`,
    askForOut: 'Add --out DIR for the grades and a feedback page per student.',
  }),
  ({ count }) => ({
    about: 'kijk Python-oplossingen van hoger-lager na en benoem de fouten',
    flags: {
      paths: 'Python-bestanden, of een map of ZIP van een klas',
      exercise: 'naam van de oefening, als er meer in een export zitten',
      out: 'map voor de punten en een feedbackpagina per leerling',
    },
    faults: FAULTS_NL,
    notes: NOTES_NL,
    score: (score) => `${score} van de ${FULL_SCORE} punten`,
    line: (line) => `regel ${line}`,
    hint: 'Tip',
    note: 'Opmerking',
    allCorrect: 'Alle vijf de onderdelen zijn goed',
    missing: 'Niets ingeleverd',
    notJudged: 'Niet nagekeken',
    game: ({ low, high, maxTurns, secret }) =>
      `Spel met ${low}..${high}` +
      (maxTurns === null ? '' : ` en hoogstens ${count(maxTurns, 'beurt', 'beurten')}`) +
      (secret === null ? '' : `, geheim getal ${secret}`),
    turn: (turn) => `beurt ${turn}`,
    answers: { high: 'te hoog', low: 'te laag', correct: 'goed' },
    moreTurns: (turns) => `… nog ${turns} beurten`,
    result: (result) => `speel geeft ${result} terug`,
    columns: {
      student: 'leerling',
      id: 'id',
      status: 'status',
      score: 'punten',
      faults: 'fouten',
      file: 'bestand',
    },
    statuses: { pass: 'goed', fail: 'met fouten', missing: 'ontbreekt' },
    checked: (submissions, python) =>
      `${count(submissions, 'inzending', 'inzendingen')} nagekeken met Python ${python}.`,
    skipped: (files) => `${count(files, 'bestand', 'bestanden')} overgeslagen`,
    yourCode: 'Jouw code',
    fileNames: { grades: 'punten.csv', feedback: 'feedback' },
    written: (folder) => `De punten en de feedback staan in ${folder}.`,
    askForOut: 'Met --out MAP krijg je de punten en een feedbackpagina per leerling.',
  }),
);

export interface WordedFault {
  readonly title: string;
  /** The parts that it costs, and its line. */
  readonly place: string;
  readonly message: string;
  readonly hint: string;
  readonly games: readonly { readonly setting: string; readonly steps: readonly string[] }[];
}

const TURNS_SHOWN = 10;

export function wordFault(fault: Fault, language: Language): WordedFault {
  const text = checkText[language];
  const { title, says, hint } = text.faults[fault.code];
  const parts = STYLES[language].all(fault.parts.map((part) => PYTHON_NAMES[part]));
  return {
    title,
    place: fault.line === null ? parts : `${parts}, ${text.line(fault.line)}`,
    message: says(fault),
    hint,
    games: (fault.replay ?? []).map((game) => ({
      setting: text.game(game),
      steps: stepsOf(game, language),
    })),
  };
}

function stepsOf({ turns, secret, result }: Replay, language: Language): string[] {
  const text = checkText[language];
  const steps = turns.map(({ call, draws, guess }, index) => {
    const gap = Number(guess ?? NaN) - (secret ?? NaN);
    const answer = Number.isNaN(gap)
      ? ''
      : ` (${text.answers[gap > 0 ? 'high' : gap < 0 ? 'low' : 'correct']})`;
    return `${text.turn(index + 1)}: ${call}${guess === null ? '' : ` → ${guess}${answer}`}${draws.map((draw) => `  [${draw}]`).join('')}`;
  });
  const hidden = steps.length - TURNS_SHOWN;
  if (hidden > 1) steps.splice(TURNS_SHOWN / 2, hidden, text.moreTurns(hidden));
  return result === null ? steps : [...steps, text.result(result)];
}

export function wordNote(note: Note, language: Language): string {
  const text = checkText[language];
  const place = [note.part && PYTHON_NAMES[note.part], note.line && text.line(note.line)]
    .filter(Boolean)
    .join(', ');
  return (place && `${place}: `) + text.notes[note.code](note);
}

/** The one line that sums a submission up. */
export function wordStatus({ status, score, problem }: Graded, language: Language): string {
  const text = checkText[language];
  if (problem) return `${text.notJudged}. ${describeProblem(problem, language)}`;
  return status === 'missing' ? text.missing : text.score(score);
}

/** A class under headings: each fault, then who is correct, missing or not judged. */
export function groupClass(
  graded: readonly Graded[],
  language: Language,
): [heading: string, Graded[]][] {
  const text = checkText[language];
  const groups: [string, Graded[]][] = [
    ...byFault(graded).map(([code, students]): [string, Graded[]] => [
      text.faults[code].title,
      students,
    ]),
    [text.allCorrect, graded.filter(({ status }) => status === 'pass')],
    [text.missing, graded.filter(({ status, problem }) => status === 'missing' && !problem)],
    [text.notJudged, graded.filter(({ problem }) => problem)],
  ];
  return groups.filter(([, students]) => students.length > 0);
}

/** Work that could not be judged gets no score, so that it cannot pass for a 0. */
export function gradeRows(graded: readonly Graded[], language: Language): Cell[][] {
  const { columns, statuses, faults, notJudged } = checkText[language];
  return [
    [
      columns.student,
      columns.id,
      columns.status,
      columns.score,
      ...PARTS.map((part) => PYTHON_NAMES[part]),
      columns.faults,
      columns.file,
    ],
    ...graded.map((one) => {
      const points = [
        one.score,
        ...PARTS.map((part) => (one.failedParts.includes(part) ? 0 : POINTS_PER_PART)),
      ];
      const remark = one.problem
        ? describeProblem(one.problem, language)
        : one.faults.map(({ code }) => faults[code].title).join(', ');
      const status = one.problem ? notJudged.toLowerCase() : statuses[one.status];
      return [
        one.student,
        one.id,
        status,
        ...points.map((value) => (one.problem ? null : value)),
        remark,
        one.file,
      ];
    }),
  ];
}
