import { translated } from '../../../i18n/translated.ts';

export const classText = translated(
  ({ count, number }) => ({
    intro:
      'An export of Moodle, Canvas, Dodona, Brightspace, Blackboard, Teams or Gradescope works as it is, and so does a folder of your own. The work stays on this device.',
    dropClass: 'Drop the ZIP, a folder or a saved results.json here, or click to choose',
    dropMore:
      'Drop your gradebook, a newer export or a saved results.json here, or click to choose',
    sample: 'Try it with a made-up class',
    gradebookWaits: (file: string) => `${file} is ready to be filled in. Now drop the class.`,
    notKept: 'This browser cannot keep the class. Save results.json before you leave.',
    replaceClass:
      'These results will replace the class that is open, with your marks and comments. Go on?',
    judgeRest: (students: number) =>
      `Check the other ${count(students, 'submission', 'submissions')}`,
    otherLayout: (layout: string, students: number) =>
      `Are the names right? The layout "${layout}" fits too, and gives other students (${number(students)}).`,
    useLayout: (layout: string) => `Read as "${layout}"`,
    seen: 'I have seen this',
    own: {
      how: 'For an assignment of your own, first drop its folder or ZIP in the same place.',
      write: 'Write an assignment',
      inUse: (title: string) => `A class that you drop is marked by your assignment "${title}".`,
      stop: 'Stop using it',
    },

    table: 'The class',
    search: 'Search by name',
    show: 'Show',
    everyone: 'Everyone',
    needsLook: 'Needs a look',
    nobody: 'Nobody fits this search.',
    columns: {
      student: 'Student',
      mark: (max: number) => `Mark (of ${number(max)})`,
      concern: 'Needs a look, and faults',
    },
    waiting: 'Waiting to be checked',
    ownMark: 'Own mark',
    ownComment: 'Comment',
    judgedOn: (what: string) => `Judged on ${what}`,
    aboutLookAlikes:
      'These are the same but for names, comments and layout. The starter, and what much of the class wrote, is left out. It is a reason to look, not proof, and it changes no mark.',

    students: 'Students',
    back: 'Back to the class',
    previous: 'Previous',
    next: 'Next',
    keys: '← and → work too',
    comment: 'Comment for the student',
    files: 'Handed in',
    whichCounts: 'Several files could be this exercise. Choose the one that counts.',
    choose: (file: string) => `Let ${file} count`,
    mend: 'Mend a copy',
    aboutMending:
      'You change a copy. The student’s own file is kept, and the feedback says what you mended.',
    judgeCopy: 'Check the copy',
    cancel: 'Cancel',
    asHandedIn: 'Back to what was handed in',

    points: 'Points for each part',
    reading: 'How the class is read',
    exercise: 'Exercise, if the export holds several',
    layout: 'Layout',
    bestFit: 'What fits best',
    readAgain: 'Read the class again',

    wayBack: 'Marks and feedback',
    askGradebook: (platform: string) =>
      `Download the gradebook from ${platform} and drop it here, to get it back filled in.`,
    column: 'The assignment in your gradebook',
    chooseColumn: 'Choose one',
    gradebook: 'Download the filled gradebook',
    platformFeedback: (platform: string) => `Download the feedback for ${platform}`,
    grades: 'Download the grades',
    feedback: 'Download the feedback',
    pagesZip: 'feedback-pages.zip',
    kept: 'This browser keeps the class until you clear it. A saved results.json also opens on another computer, and in the terminal.',
    save: 'Save results.json',
    clear: 'Clear the class from this browser',
    reallyClear: 'This also removes your own marks and comments. Clear the class?',
  }),
  ({ count, number }) => ({
    intro:
      'Een export uit Moodle, Canvas, Dodona, Brightspace, Blackboard, Teams of Gradescope kun je zo gebruiken, en een eigen map ook. Het werk blijft op dit apparaat.',
    dropClass:
      'Sleep de ZIP, een map of een opgeslagen results.json hierheen, of klik om te kiezen',
    dropMore:
      'Sleep je cijferlijst, een nieuwere export of een opgeslagen results.json hierheen, of klik om te kiezen',
    sample: 'Probeer het met een verzonnen klas',
    gradebookWaits: (file) =>
      `${file} staat klaar om ingevuld te worden. Sleep nu de klas hierheen.`,
    notKept: 'Deze browser kan de klas niet bewaren. Sla results.json op voordat je weggaat.',
    replaceClass:
      'Deze resultaten komen in de plaats van de klas die nu openstaat, met je eigen scores en opmerkingen. Doorgaan?',
    judgeRest: (students) => `Kijk de rest na (${count(students, 'inzending', 'inzendingen')})`,
    otherLayout: (layout, students) =>
      `Kloppen de namen? De indeling "${layout}" past ook, en geeft andere leerlingen (${number(students)}).`,
    useLayout: (layout) => `Lees in als "${layout}"`,
    seen: 'Gezien',
    own: {
      how: 'Heb je een eigen opdracht? Sleep dan eerst de map of ZIP daarvan naar dezelfde plek.',
      write: 'Een opdracht schrijven',
      inUse: (title) =>
        `De klas die je hierheen sleept, wordt nagekeken met je opdracht "${title}".`,
      stop: 'Niet meer gebruiken',
    },

    table: 'De klas',
    search: 'Zoek op naam',
    show: 'Toon',
    everyone: 'Iedereen',
    needsLook: 'Even naar kijken',
    nobody: 'Niemand gevonden.',
    columns: {
      student: 'Leerling',
      mark: (max) => `Punten (van ${number(max)})`,
      concern: 'Aandachtspunten en fouten',
    },
    waiting: 'Moet nog worden nagekeken',
    ownMark: 'Eigen score',
    ownComment: 'Opmerking',
    judgedOn: (what) => `Nagekeken op ${what}`,
    aboutLookAlikes:
      'Dit werk is hetzelfde, op namen, commentaar en opmaak na. De startcode en wat veel leerlingen schreven, telt niet mee. Het is een reden om te kijken, geen bewijs, en het verandert niets aan de punten.',

    students: 'Leerlingen',
    back: 'Terug naar de klas',
    previous: 'Vorige',
    next: 'Volgende',
    keys: '← en → werken ook',
    comment: 'Opmerking voor de leerling',
    files: 'Ingeleverd',
    whichCounts: 'Meerdere bestanden kunnen deze oefening zijn. Kies welk bestand telt.',
    choose: (file) => `Laat ${file} tellen`,
    mend: 'Verbeter een kopie',
    aboutMending:
      'Je past een kopie aan. Het bestand van de leerling blijft bewaard, en in de feedback staat wat je hebt verbeterd.',
    judgeCopy: 'Kijk de kopie na',
    cancel: 'Annuleren',
    asHandedIn: 'Terug naar wat is ingeleverd',

    points: 'Punten per onderdeel',
    reading: 'Hoe de klas wordt ingelezen',
    exercise: 'Oefening, als er meer in de export zitten',
    layout: 'Indeling',
    bestFit: 'Wat het best past',
    readAgain: 'Lees de klas opnieuw in',

    wayBack: 'Cijfers en feedback',
    askGradebook: (platform) =>
      `Download de cijferlijst uit ${platform} en sleep die hierheen. Je krijgt hem ingevuld terug.`,
    column: 'De opdracht in je cijferlijst',
    chooseColumn: 'Kies er een',
    gradebook: 'Download de ingevulde cijferlijst',
    platformFeedback: (platform) => `Download de feedback voor ${platform}`,
    grades: 'Download de punten',
    feedback: 'Download de feedback',
    pagesZip: 'feedbackpaginas.zip',
    kept: 'Deze browser bewaart de klas tot je die wist. Een opgeslagen results.json kun je ook op een andere computer openen, en in de terminal.',
    save: 'Sla results.json op',
    clear: 'Wis de klas uit deze browser',
    reallyClear: 'Ook je eigen scores en opmerkingen verdwijnen dan. De klas wissen?',
  }),
);
