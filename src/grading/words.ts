import { translated } from '../i18n/translated.ts';

/** What reports say, whatever the assignment. */
export const gradingText = translated(
  ({ count, number, all }) => ({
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
      computed: 'computed score',
      comment: 'comment',
      revised: 'judged on',
      checks: 'checks right',
      deduction: 'deduction',
    },
    credits: {
      parts: 'A part earns all its points or none.',
      checks: 'Each right check earns its share of the points.',
    },
    checksRight: (right: number, checks: number) =>
      `${number(right)} of ${number(checks)} checks right`,
    deduction: (points: number) => `${count(points, 'point', 'points')} off the total`,
    also: (named: readonly string[], more: number, hidden: number) =>
      `This also goes wrong with ${all([
        ...named,
        ...(more > 0 ? [count(more, 'other case', 'other cases')] : []),
        ...(hidden > 0 ? [hidden === 1 ? 'a hidden case' : `${number(hidden)} hidden cases`] : []),
      ])}.`,
    hidden: {
      forTeacher: 'hidden from the student',
      title: 'A hidden case',
      message: (cases: number) =>
        `Your work goes wrong on ${cases === 1 ? 'a hidden case' : `${number(cases)} hidden cases`}.`,
      hint: 'Read the task again, and try your code with other values than those in the examples, unusual ones too.',
    },
    statuses: { pass: 'correct', fail: 'has faults', missing: 'missing' },
    progress: (done: number, total: number) => `${number(done)} of ${number(total)}`,
    assignment: (name: string) => `Assignment: ${name}.`,
    checked: (submissions: number, runtime: string) =>
      `${count(submissions, 'submission', 'submissions')} checked with ${runtime}.`,
    layout: (layout: string) => `The class was read with the layout "${layout}".`,
    otherLayout: (layout: string, students: number) =>
      `The layout "${layout}" fits too, and gives other students (${number(students)}). If the names are wrong, choose it with --layout ${layout}.`,
    skipped: (files: number) => `${count(files, 'file', 'files')} passed over`,
    superseded: (files: number) => `${count(files, 'file', 'files')} of earlier attempts`,
    yourCode: 'Your code',
    mendedCode: 'Your code, as your teacher mended it',
    teacher: {
      comment: 'From your teacher',
      mark: (computed: number | null) =>
        `Your teacher gave this mark${computed === null ? '' : `, in place of the ${number(computed)} from the automatic check`}.`,
      part: (label: string, computed: number | null) =>
        `Your teacher gave the points for ${label}${computed === null ? '' : `, in place of the ${number(computed)} from the automatic check`}.`,
      chosen: (files: readonly string[]) =>
        `You handed in several versions. Your teacher chose ${all(files)}.`,
      mended: (lines: readonly string[]) =>
        `Your teacher mended a copy of your work${lines.length > 0 ? ` (${all(lines)})` : ''}, and that copy was checked.`,
      layout: (files: readonly string[]) =>
        `Your teacher chose how the files of the class were sorted. Yours: ${all(files)}.`,
    },
    revised: { chosen: 'a chosen file', mended: 'a mended copy' },
    concerns: {
      'not-compiled': 'Does not compile',
      'not-judged': 'Not judged',
      'points-changed': 'The points changed after your mark',
      'work-changed': 'New work since your decision',
      stale: 'Not checked again yet',
      'all-failed': 'Every part fails',
      'look-alike': 'Looks like another',
    },
    lookAlikes: 'Look-alikes',
    lookAlike: (students: readonly string[], share: string) =>
      `${all(students)}: ${share} of their own code is the same`,
    lapsed: 'Your decisions on work that has been replaced (they come back if that work does)',
    changes: {
      added: 'New in the class',
      changed: 'Other work than before',
      absent: 'Not in the latest export, so kept as they were',
    },
    late: 'Handed in late',
    gradebook: {
      filled: (students: number, platform: string) =>
        `${count(students, 'mark', 'marks')} filled in for ${platform}.`,
      replaced: 'Had another mark or comment there, which is replaced',
      forGroup:
        'These look like groups. Canvas exports one member of each, and only that row is filled in. On import it gives the other members the same mark, though they are listed here as not among the submissions. Check that it did',
      withoutMark: 'No mark yet, so left as they were',
      locked: 'Locked, excused or not assigned there, so left as they were',
      onlyInClass: 'Handed in, but not in the gradebook',
      onlyInGradebook: 'In the gradebook, but not among the submissions',
      noFeedback: 'Not in the feedback ZIP, for lack of a mark or of a file to attach it to',
    },
    fileNames: { grades: 'grades.csv', feedback: 'feedback', earlier: 'earlier' },
  }),
  ({ count, number, all }) => ({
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
      computed: 'berekende punten',
      comment: 'opmerking',
      revised: 'nagekeken op',
      checks: 'tests goed',
      deduction: 'aftrek',
    },
    credits: {
      parts: 'Een onderdeel levert alle punten op, of geen.',
      checks: 'Elke goede test levert een deel van de punten op.',
    },
    checksRight: (right, checks) => `${number(right)} van de ${number(checks)} tests goed`,
    deduction: (points) => `${count(points, 'punt', 'punten')} aftrek van het totaal`,
    also: (named, more, hidden) =>
      `Dit gaat ook mis bij ${all([
        ...named,
        ...(more > 0 ? [count(more, 'andere test', 'andere tests')] : []),
        ...(hidden > 0
          ? [hidden === 1 ? 'een verborgen test' : `${number(hidden)} verborgen tests`]
          : []),
      ])}.`,
    hidden: {
      forTeacher: 'verborgen voor de leerling',
      title: 'Een verborgen test',
      message: (cases) =>
        `Je werk gaat mis bij ${cases === 1 ? 'een verborgen test' : `${number(cases)} verborgen tests`}.`,
      hint: 'Lees de opdracht nog eens, en probeer je code met andere waarden dan in de voorbeelden, ook met ongewone.',
    },
    statuses: { pass: 'goed', fail: 'met fouten', missing: 'ontbreekt' },
    progress: (done, total) => `${number(done)} van ${number(total)}`,
    assignment: (name) => `Opdracht: ${name}.`,
    checked: (submissions, runtime) =>
      `${count(submissions, 'inzending', 'inzendingen')} nagekeken met ${runtime}.`,
    layout: (layout) => `De klas is ingelezen met de indeling "${layout}".`,
    otherLayout: (layout, students) =>
      `De indeling "${layout}" past ook, en geeft andere leerlingen (${number(students)}). Kloppen de namen niet, kies die dan met --layout ${layout}.`,
    skipped: (files) => `${count(files, 'bestand', 'bestanden')} overgeslagen`,
    superseded: (files) => `${count(files, 'bestand', 'bestanden')} van eerdere inzendingen`,
    yourCode: 'Jouw code',
    mendedCode: 'Jouw code, met de verbetering van je docent',
    teacher: {
      comment: 'Van je docent',
      mark: (computed) =>
        `Je docent heeft deze punten zelf gegeven${computed === null ? '' : `, in plaats van de ${number(computed)} van het automatische nakijken`}.`,
      part: (label, computed) =>
        `Je docent heeft de punten voor ${label} zelf gegeven${computed === null ? '' : `, in plaats van de ${number(computed)} van het automatische nakijken`}.`,
      chosen: (files) =>
        `Je hebt meerdere versies ingeleverd. Je docent heeft gekozen voor ${all(files)}.`,
      mended: (lines) =>
        `Je docent heeft een kopie van je werk verbeterd${lines.length > 0 ? ` (${all(lines)})` : ''}, en die kopie is nagekeken.`,
      layout: (files) =>
        `Je docent heeft zelf gekozen hoe de bestanden van de klas zijn ingedeeld. Van jou: ${all(files)}.`,
    },
    revised: { chosen: 'een gekozen bestand', mended: 'een verbeterde kopie' },
    concerns: {
      'not-compiled': 'Compileert niet',
      'not-judged': 'Niet nagekeken',
      'points-changed': 'Puntenverdeling gewijzigd na jouw score',
      'work-changed': 'Nieuw werk na jouw beslissing',
      stale: 'Nog niet opnieuw nagekeken',
      'all-failed': 'Alle onderdelen fout',
      'look-alike': 'Lijkt op ander werk',
    },
    lookAlikes: 'Werk dat op elkaar lijkt',
    lookAlike: (students, share) => `${all(students)}: ${share} van hun eigen code is hetzelfde`,
    lapsed:
      'Jouw beslissingen over werk dat is vervangen (komt dat werk terug, dan gelden ze weer)',
    changes: {
      added: 'Nieuw in de klas',
      changed: 'Ander werk dan eerst',
      absent: 'Niet in de laatste export, dus ongewijzigd',
    },
    late: 'Te laat ingeleverd',
    gradebook: {
      filled: (students, platform) =>
        `${count(students, 'cijfer', 'cijfers')} ingevuld voor ${platform}.`,
      replaced: 'Hadden daar al een ander cijfer of een opmerking, en die is vervangen',
      forGroup:
        'Dit lijken groepen. Canvas exporteert van elke groep één lid, en alleen die rij is ingevuld. Bij het importeren krijgen de andere leden hetzelfde cijfer, ook al staan ze hier niet bij de inzendingen. Controleer dat achteraf',
      withoutMark: 'Nog geen punten, dus niet ingevuld',
      locked: 'Daar vergrendeld, vrijgesteld of niet toegewezen, dus niet ingevuld',
      onlyInClass: 'Wel ingeleverd, maar niet in de cijferlijst',
      onlyInGradebook: 'Wel in de cijferlijst, maar niet bij de inzendingen',
      noFeedback:
        'Niet in de feedback-ZIP: geen punten, of geen bestand om de feedback aan te koppelen',
    },
    fileNames: { grades: 'punten.csv', feedback: 'feedback', earlier: 'eerder' },
  }),
);
