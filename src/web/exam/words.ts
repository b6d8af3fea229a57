import { translated } from '../../i18n/translated.ts';

export const examPageText = translated(
  () => ({
    views: { practise: 'Practise', print: 'Print' },
    fields: {
      digits: 'Digits',
      high: 'Highest number',
      secret: 'Secret',
      n: 'n',
      versions: 'Versions',
    },
    another: 'Another variant',
    original: 'The exam’s own numbers',
    clear: 'Clear the answers',
    answer: 'Your answer',
    check: 'Check',
    hint: 'Hint',
    steps: 'Worked steps',
    marks: {
      right: 'Correct!',
      partly: 'That is right so far, but it is not the whole answer.',
      wrong: 'Not yet. Try again, or ask for a hint.',
      unreadable: 'Type your answer with digits, such as 7.',
    },
    printIntro:
      'Each version has other numbers, and they are about equally hard. The pages open in a new tab, ready to print on A4.',
    sheets: 'Open the worksheets',
    keys: 'Open the answer keys',
    zip: 'Download as separate files',
  }),
  () => ({
    views: { practise: 'Oefenen', print: 'Afdrukken' },
    fields: {
      digits: 'Aantal cijfers',
      high: 'Hoogste getal',
      secret: 'Geheim getal',
      n: 'n',
      versions: 'Aantal versies',
    },
    another: 'Andere variant',
    original: 'De getallen van het examen',
    clear: 'Wis de antwoorden',
    answer: 'Jouw antwoord',
    check: 'Controleer',
    hint: 'Hint',
    steps: 'Uitwerking',
    marks: {
      right: 'Goed zo!',
      partly: 'Dit klopt, maar het is nog niet het hele antwoord.',
      wrong: 'Nog niet goed. Probeer het opnieuw of vraag een hint.',
      unreadable: 'Typ je antwoord in cijfers, bijvoorbeeld 7.',
    },
    printIntro:
      'De versies hebben verschillende getallen, maar zijn ongeveer even moeilijk. De bladen openen in een nieuw tabblad, klaar om op A4 af te drukken.',
    sheets: 'Open de werkbladen',
    keys: 'Open de antwoordmodellen',
    zip: 'Download als losse bestanden',
  }),
);
