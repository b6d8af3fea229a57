import { translated } from '../../i18n/translated.ts';

export const examPageText = translated(
  ({ all, count }) => ({
    views: { practise: 'Practise', print: 'Print', homework: 'Homework', debrief: 'Debrief' },
    fields: {
      digits: 'Digits',
      high: 'Highest number',
      secret: 'Secret',
      n: 'n',
      versions: 'Versions',
      setCode: 'Set code',
      seed: 'Set code or seed',
    },
    another: 'Another variant',
    original: 'The exam’s own numbers',
    clear: 'Clear the answers',
    cleared: 'The earlier answers have been set aside.',
    begun: (questions: number) => `Work on ${questions} of the 4 questions`,
    answer: 'Your answer',
    check: 'Check',
    empty: 'Fill something in first.',
    hint: 'Hint',
    steps: 'Worked steps',
    ownNumbers: 'Your own numbers',
    ownNumbersHelp:
      'What you fill in is the same in every version. The digits are for question 1, the highest number and the secret for question 2, and n for questions 3 and 4.',
    print: {
      intro:
        'With a set code, neighbouring versions differ in every answer and take about as much work. The same code always gives the same sheets, so keep it from your pupils. The pages open in a new tab, ready to print on A4.',
      newSet: 'New set',
      sheets: 'Open the worksheets',
      keys: 'Open the answer keys',
      table: 'Open the table of answers',
      zip: 'Download as separate files',
      word: 'Download as Word files',
      wasOpened: 'You have opened the sheets of this set. These keys belong to them.',
      notOpened:
        'The sheets of this set have not been opened here. For the keys of sheets that you printed, choose their set below.',
      isHomework:
        'This set code went out as homework, so pupils who have that link can make these keys. For a test, take a new set.',
      earlier: 'Sets that you opened',
      holds: (versions: number, mark: string) =>
        `${count(versions, 'version', 'versions')}; version 1 has the mark ${mark}`,
      shared: 'Anyone who uses this browser can open these keys.',
      forget: 'Forget these sets',
    },
    handOut: {
      title: 'Set homework',
      intro:
        'The whole class gets the same link or file. Each pupil types their name, gets a version of their own and ends with a short code.',
      collect: 'Collect the codes with a form or in a chat, and',
      toDebrief: 'paste them for the class table',
      another: 'New code',
      isPrinted:
        'You printed sheets with this set code, and the link would give it away. Take a new code.',
      link: 'Link for pupils',
      tryIt: 'Try it as a pupil',
      earlier: 'Homework that you set',
      forget: 'Forget this list',
    },
    pupil: {
      badLink: 'This homework link is damaged or cut short. Ask your teacher for it again.',
      start: 'Start',
      versionOf: (title: string, name: string) => `${title} for ${name}`,
      isKept: 'The work under the earlier name is kept.',
      someoneElse: 'That is not me',
      ifSeen:
        'Once you open the worked steps, this question earns no more points, and your teacher sees that you did.',
      handIn: 'Hand in',
      finish: 'Check everything and show my code',
      total: (score: string) => `You have ${score}.`,
      open: (questions: readonly number[]) =>
        `In ${questions.length === 1 ? 'question' : 'questions'} ${all(questions)}, a step is still empty or cannot be read.`,
      copy: 'Copy my name and code',
      goesOn: 'If you work on, the code changes. Hand in the last one.',
      toPractice: 'Practise with other numbers',
      toHandOut: 'For teachers: set homework',
      back: (mark: string) => `Back to your homework (${mark})`,
    },
  }),
  ({ all, count }) => ({
    views: {
      practise: 'Oefenen',
      print: 'Afdrukken',
      homework: 'Huiswerk',
      debrief: 'Nabespreking',
    },
    fields: {
      digits: 'Aantal cijfers',
      high: 'Hoogste getal',
      secret: 'Geheim getal',
      n: 'n',
      versions: 'Aantal versies',
      setCode: 'Setcode',
      seed: 'Setcode of seed',
    },
    another: 'Andere variant',
    original: 'De getallen van het examen',
    clear: 'Wis de antwoorden',
    cleared: 'De vorige antwoorden zijn bewaard.',
    begun: (questions) => `Gewerkt aan ${questions} van de 4 vragen`,
    answer: 'Jouw antwoord',
    check: 'Controleer',
    empty: 'Vul eerst iets in.',
    hint: 'Hint',
    steps: 'Uitwerking',
    ownNumbers: 'Eigen getallen',
    ownNumbersHelp:
      'Wat je invult, is in elke versie hetzelfde. Het aantal cijfers hoort bij vraag 1, het hoogste en het geheime getal bij vraag 2, en n bij vraag 3 en 4.',
    print: {
      intro:
        'Met een setcode hebben opeenvolgende versies bij elke vraag een ander antwoord, en zijn ze ongeveer evenveel werk. Dezelfde code geeft altijd dezelfde bladen, dus houd hem geheim voor je leerlingen. De bladen openen in een nieuw tabblad, klaar om op A4 af te drukken.',
      newSet: 'Nieuwe set',
      sheets: 'Open de werkbladen',
      keys: 'Open de antwoordmodellen',
      table: 'Open de antwoordentabel',
      zip: 'Download als losse bestanden',
      word: 'Download als Word-bestanden',
      wasOpened: 'Je hebt de werkbladen van deze set geopend. Deze antwoordmodellen horen erbij.',
      notOpened:
        'De werkbladen van deze set zijn hier nog niet geopend. Zoek je de antwoorden bij bladen die je al hebt afgedrukt? Kies dan hieronder die set.',
      isHomework:
        'Met deze setcode heb je huiswerk opgegeven. Leerlingen met die link kunnen deze antwoordmodellen dus zelf maken. Neem voor een toets een nieuwe set.',
      earlier: 'Sets die je hebt geopend',
      holds: (versions, mark) =>
        `${count(versions, 'versie', 'versies')}; versie 1 heeft kenmerk ${mark}`,
      shared: 'Iedereen die deze browser gebruikt, kan deze antwoordmodellen openen.',
      forget: 'Vergeet deze sets',
    },
    handOut: {
      title: 'Huiswerk opgeven',
      intro:
        'De hele klas krijgt dezelfde link of hetzelfde bestand. Leerlingen typen hun naam, krijgen een eigen versie en eindigen met een korte code.',
      collect: 'Verzamel de codes met een formulier of in een chat, en',
      toDebrief: 'plak ze voor het klasoverzicht',
      another: 'Nieuwe code',
      isPrinted:
        'Met deze setcode heb je werkbladen afgedrukt, en de link zou hem verklappen. Neem een nieuwe code.',
      link: 'Link voor leerlingen',
      tryIt: 'Probeer het als leerling',
      earlier: 'Huiswerk dat je hebt opgegeven',
      forget: 'Vergeet deze lijst',
    },
    pupil: {
      badLink: 'Deze huiswerklink is beschadigd of niet compleet. Vraag je docent om de link.',
      start: 'Begin',
      versionOf: (title, name) => `${title} van ${name}`,
      isKept: 'Het werk onder de vorige naam is bewaard.',
      someoneElse: 'Dat ben ik niet',
      ifSeen:
        'Open je de uitwerking, dan haal je bij deze vraag geen punten meer, en je docent ziet dat je hebt gekeken.',
      handIn: 'Inleveren',
      finish: 'Controleer alles en toon mijn code',
      total: (score) => `Je hebt ${score}.`,
      open: (questions) => `Bij vraag ${all(questions)} is een stap nog leeg of niet te lezen.`,
      copy: 'Kopieer mijn naam en code',
      goesOn: 'Werk je nog verder, dan verandert de code. Lever de laatste in.',
      toPractice: 'Oefen met andere getallen',
      toHandOut: 'Voor docenten: huiswerk opgeven',
      back: (mark) => `Terug naar je huiswerk (${mark})`,
    },
  }),
);
