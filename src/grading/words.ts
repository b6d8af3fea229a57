import { translated } from '../i18n/translated.ts';

/** What reports say, whatever the assignment. */
export const gradingText = translated(
  ({ count, number }) => ({
    score: (score: number, max: number) => `${number(score)} of ${number(max)} points`,
    line: (line: number) => `line ${line}`,
    cell: (cell: number) => `code cell ${cell}`,
    hint: 'Hint',
    note: 'Note',
    allCorrect: 'All parts are correct',
    missing: 'Nothing handed in',
    notJudged: 'Not judged',
    columns: {
      student: 'student',
      id: 'id',
      status: 'status',
      score: 'score',
      faults: 'faults',
      file: 'file',
    },
    statuses: { pass: 'correct', fail: 'has faults', missing: 'missing' },
    progress: (done: number, total: number) => `${number(done)} of ${number(total)}`,
    checked: (submissions: number, runtime: string) =>
      `${count(submissions, 'submission', 'submissions')} checked with ${runtime}.`,
    layout: (layout: string) => `The class was read with the layout "${layout}".`,
    otherLayout: (layout: string, students: number) =>
      `The layout "${layout}" fits too, and gives other students (${number(students)}). If the names are wrong, choose it with --layout ${layout}.`,
    skipped: (files: number) => `${count(files, 'file', 'files')} passed over`,
    superseded: (files: number) => `${count(files, 'file', 'files')} of earlier attempts`,
    yourCode: 'Your code',
    fileNames: { grades: 'grades.csv', feedback: 'feedback' },
  }),
  ({ count, number }) => ({
    score: (score, max) => `${number(score)} van de ${number(max)} punten`,
    line: (line) => `regel ${line}`,
    cell: (cell) => `codecel ${cell}`,
    hint: 'Tip',
    note: 'Opmerking',
    allCorrect: 'Alle onderdelen zijn goed',
    missing: 'Niets ingeleverd',
    notJudged: 'Niet nagekeken',
    columns: {
      student: 'leerling',
      id: 'id',
      status: 'status',
      score: 'punten',
      faults: 'fouten',
      file: 'bestand',
    },
    statuses: { pass: 'goed', fail: 'met fouten', missing: 'ontbreekt' },
    progress: (done, total) => `${number(done)} van ${number(total)}`,
    checked: (submissions, runtime) =>
      `${count(submissions, 'inzending', 'inzendingen')} nagekeken met ${runtime}.`,
    layout: (layout) => `De klas is ingelezen met de indeling "${layout}".`,
    otherLayout: (layout, students) =>
      `De indeling "${layout}" past ook, en geeft andere leerlingen (${number(students)}). Kloppen de namen niet, kies die dan met --layout ${layout}.`,
    skipped: (files) => `${count(files, 'bestand', 'bestanden')} overgeslagen`,
    superseded: (files) => `${count(files, 'bestand', 'bestanden')} van eerdere inzendingen`,
    yourCode: 'Jouw code',
    fileNames: { grades: 'punten.csv', feedback: 'feedback' },
  }),
);
