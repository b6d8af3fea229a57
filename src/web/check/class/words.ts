import { translated } from '../../../i18n/translated.ts';

export const classText = translated(
  ({ count, number }) => ({
    intro:
      'An export of Moodle, Canvas, Dodona, Brightspace, Blackboard, Teams or Gradescope works as it is, and so does a folder of your own. The work stays on this device.',
    dropClass: 'Drop the ZIP, a folder or a saved results.json here, or click to choose',
    dropMore: 'Drop your gradebook, late work or a saved results.json here, or click to choose',
    sample: 'Try it with a made-up class',
    gradebookWaits: (file: string) => `${file} is ready to be filled in. Now drop the class.`,
    notKept: 'This browser cannot keep the class. Save results.json before you leave.',
    classes: {
      choose: 'Class',
      name: 'Name of this class',
      add: 'A new class…',
      nameless: 'Class without a name',
      madeUp: 'The made-up class',
      aboutMadeUp:
        'This class is made up, to try things out. A class that you drop here opens beside it, and takes nothing from it.',
    },
    question: {
      'other-students': (files: string) =>
        `The students in ${files} do not seem to be in this class. Is it late work, or another class?`,
      'other-assignment': (files: string) =>
        `The work in ${files} does not seem to be for the assignment of this class. Is it late work all the same?`,
      'other-work': (files: string) =>
        `In ${files}, most of this class has other work than before. Does it replace their work, or is it for another assignment?`,
      late: (name: string) => `Late work for ${name}`,
      another: 'Another class or assignment',
    },
    steps: {
      export: 'The work is taken into the class.',
      assignment: 'The class is now marked by this version of the assignment.',
      gradebook: 'The gradebook is loaded. You find it under "Marks and feedback".',
      revision: 'What was handed in counts again.',
      mending: 'Your changes to the copy are thrown away.',
      student: 'The student is removed from the class.',
      gloss: 'The meaning is changed, for all students who use that sentence.',
      verdicts: 'The verdicts from the terminal are taken into the class.',
    },
    undo: 'Undo',
    changes: 'What has changed',
    absent: 'Not in the latest export',
    unsure: (assignment: string) =>
      `Nobody’s work looks like the assignment "${assignment}", so nobody is judged. If it is for an assignment of your own, drop its folder or ZIP on this page.`,
    markAnyway: (assignment: string) => `Mark it as "${assignment}" all the same`,
    whichAssignment: 'It is not clear which assignment this is for.',
    judgeRest: (students: number) =>
      `Check the other ${count(students, 'submission', 'submissions')}`,
    otherLayout: (layout: string, students: number) =>
      `Are the names right? The layout "${layout}" fits too, and gives other students (${number(students)}).`,
    useLayout: (layout: string) => `Read as "${layout}"`,
    seen: 'I have seen this',
    terminal: {
      why: (students: number, runtime: string) =>
        `${count(students, 'submission waits', 'submissions wait')} for the terminal, because a web page cannot run ${runtime}. You can go on with the others first. Then save results.json, and run this where you saved it:`,
      folder: 'FOLDER',
      then: (isOwn: boolean) =>
        `${isOwn ? 'FOLDER is the folder of your assignment. ' : ''}Afterwards, drop results/results.json on this page.`,
      unmarked: (students: number) =>
        `${count(students, 'submission has', 'submissions have')} no verdict yet. Check the class in the terminal before you download marks or feedback.`,
    },
    own: {
      how: 'For an assignment of your own, first drop its folder or ZIP in the same place.',
      write: 'Write an assignment',
      inUse: (title: string) => `A class that you drop is marked by your assignment "${title}".`,
      marks: (title: string) =>
        `This class is marked by your assignment "${title}". Drop a new version of it to check the class again.`,
      elsewhere: (title: string, runtime: string) =>
        `A web page cannot run ${runtime}, so a class for "${title}" is marked in the terminal:`,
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
    toJudgeOn: (what: string) => `To be judged on ${what}`,
    aboutLookAlikes:
      'These are the same but for names, comments and layout. The starter, and what much of the class wrote, is left out. It is a reason to look, not proof, and it changes no mark.',

    students: 'Students',
    back: 'Back to the class',
    previous: 'Previous',
    next: 'Next',
    keys: '← and → work too',
    comment: 'Comment for the student',
    ownParts: 'Own points for a part',
    outOf: (part: string, points: number) => `${part} (of ${number(points)})`,
    totalWins: 'You also gave an own mark, and that is the one that counts.',
    scaled: (given: string) => `You gave ${given}. That is scaled to today’s points.`,
    keepScaled: 'That is right',
    onEarlierWork: (decision: string) => `On earlier work you decided: ${decision}`,
    useAgain: 'Use this again',
    removeStudent: 'Remove this student from the class',
    open: (file: string) => `Open ${file}`,
    unfinishedMending: 'Mended copy not checked yet',
    files: 'Handed in',
    whichCounts: 'Several files could be this exercise. Choose the one that counts.',
    choose: (file: string) => `Let ${file} count`,
    mend: 'Mend a copy',
    aboutMending:
      'You change a copy. The student’s own file is kept, and the feedback says what you mended.',
    judgeCopy: 'Check the copy',
    keepCopy: 'Let this copy count',
    cancel: 'Cancel',
    asHandedIn: 'Back to what was handed in',

    points: 'Points for each part',
    credit: 'If a part is partly right',
    faultWorth: 'Change what this is worth, for the whole class',
    wholePart:
      'In this class a part earns all or nothing, so this only changes what the part is worth.',
    reading: 'How the class is read',
    exercise: 'Exercise, if the export holds several',
    layout: 'Layout',
    bestFit: 'What fits best',
    readAgain: 'Read the latest export again',

    wayBack: 'Marks and feedback',
    staleMarks: (students: number) =>
      `${count(students, 'submission still has', 'submissions still have')} the mark of an earlier check, which may change. Check the rest before you download anything.`,
    askGradebook: (platform: string) =>
      `Download the gradebook from ${platform} and drop it here, to get it back filled in.`,
    gradebookIs: (file: string) => `Gradebook: ${file}`,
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
    reallyClear: (name: string) =>
      `Clear "${name}"? Your own marks and comments go with it, and this cannot be undone.`,
  }),
  ({ count, number }) => ({
    intro:
      'Een export uit Moodle, Canvas, Dodona, Brightspace, Blackboard, Teams of Gradescope kun je zo gebruiken, en een eigen map ook. Het werk blijft op dit apparaat.',
    dropClass:
      'Sleep de ZIP, een map of een opgeslagen results.json hierheen, of klik om te kiezen',
    dropMore:
      'Sleep je cijferlijst, nagekomen werk of een opgeslagen results.json hierheen, of klik om te kiezen',
    sample: 'Probeer het met een verzonnen klas',
    gradebookWaits: (file) =>
      `${file} staat klaar om ingevuld te worden. Sleep nu de klas hierheen.`,
    notKept: 'Deze browser kan de klas niet bewaren. Sla results.json op voordat je weggaat.',
    classes: {
      choose: 'Klas',
      name: 'Naam van deze klas',
      add: 'Een nieuwe klas…',
      nameless: 'Klas zonder naam',
      madeUp: 'De verzonnen klas',
      aboutMadeUp:
        'Deze klas is verzonnen, om dingen uit te proberen. Sleep je een echte klas hierheen, dan komt die ernaast te staan en neemt niets over.',
    },
    question: {
      'other-students': (files) =>
        `De leerlingen in ${files} lijken niet in deze klas te zitten. Is het nagekomen werk, of een andere klas?`,
      'other-assignment': (files) =>
        `Het werk in ${files} lijkt niet bij de opdracht van deze klas te horen. Is het toch nagekomen werk?`,
      'other-work': (files) =>
        `In ${files} hebben de meeste leerlingen ander werk dan eerst. Vervangt dat hun werk, of hoort het bij een andere opdracht?`,
      late: (name) => `Nagekomen werk voor ${name}`,
      another: 'Een andere klas of opdracht',
    },
    steps: {
      export: 'Het werk is in de klas opgenomen.',
      assignment: 'De klas wordt nu nagekeken met deze versie van de opdracht.',
      gradebook: 'De cijferlijst is geladen. Je vindt hem onder "Cijfers en feedback".',
      revision: 'Het ingeleverde werk telt weer.',
      mending: 'Je aanpassingen in de kopie zijn weggegooid.',
      student: 'De leerling is uit de klas gehaald.',
      gloss: 'De betekenis is aangepast, voor alle leerlingen die de zin gebruiken.',
      verdicts: 'Wat in de terminal is nagekeken, staat nu in de klas.',
    },
    undo: 'Maak ongedaan',
    changes: 'Wat er is veranderd',
    absent: 'Niet in de laatste export',
    unsure: (assignment) =>
      `Het werk lijkt bij niemand op de opdracht "${assignment}", dus er is niets nagekeken. Hoort het bij een eigen opdracht, sleep dan de map of ZIP daarvan naar deze pagina.`,
    markAnyway: (assignment) => `Kijk toch na als "${assignment}"`,
    whichAssignment: 'Het is niet duidelijk bij welke opdracht dit hoort.',
    judgeRest: (students) => `Kijk de rest na (${count(students, 'inzending', 'inzendingen')})`,
    otherLayout: (layout, students) =>
      `Kloppen de namen? De indeling "${layout}" past ook, en geeft andere leerlingen (${number(students)}).`,
    useLayout: (layout) => `Lees in als "${layout}"`,
    seen: 'Gezien',
    terminal: {
      why: (students, runtime) =>
        `${count(students, 'inzending wacht', 'inzendingen wachten')} op de terminal, want een webpagina kan geen ${runtime} uitvoeren. Je kunt eerst verder met de rest. Sla daarna results.json op, en voer dit uit op de plek waar dat bestand staat:`,
      folder: 'MAP',
      then: (isOwn) =>
        `${isOwn ? 'MAP is de map van je opdracht. ' : ''}Sleep tot slot results/results.json naar deze pagina.`,
      unmarked: (students) =>
        `${count(students, 'inzending is', 'inzendingen zijn')} nog niet nagekeken. Doe dat in de terminal voordat je punten of feedback downloadt.`,
    },
    own: {
      how: 'Heb je een eigen opdracht? Sleep dan eerst de map of ZIP daarvan naar dezelfde plek.',
      write: 'Een opdracht schrijven',
      inUse: (title) =>
        `De klas die je hierheen sleept, wordt nagekeken met je opdracht "${title}".`,
      marks: (title) =>
        `Deze klas wordt nagekeken met je opdracht "${title}". Sleep een nieuwe versie hierheen om de klas opnieuw na te kijken.`,
      elsewhere: (title, runtime) =>
        `Een webpagina kan geen ${runtime} uitvoeren. Een klas voor "${title}" kijk je dus na in de terminal:`,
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
    toJudgeOn: (what) => `Wordt nagekeken op ${what}`,
    aboutLookAlikes:
      'Dit werk is hetzelfde, op namen, commentaar en opmaak na. De startcode en wat veel leerlingen schreven, telt niet mee. Het is een reden om te kijken, geen bewijs, en het verandert niets aan de punten.',

    students: 'Leerlingen',
    back: 'Terug naar de klas',
    previous: 'Vorige',
    next: 'Volgende',
    keys: '← en → werken ook',
    comment: 'Opmerking voor de leerling',
    ownParts: 'Eigen punten voor een onderdeel',
    outOf: (part, points) => `${part} (van ${number(points)})`,
    totalWins: 'Je hebt ook een eigen score gegeven, en die gaat voor.',
    scaled: (given) => `Je gaf ${given}. Dat is omgerekend naar de nieuwe puntenverdeling.`,
    keepScaled: 'Dat klopt',
    onEarlierWork: (decision) => `Bij eerder werk besliste je: ${decision}`,
    useAgain: 'Neem dit over',
    removeStudent: 'Haal deze leerling uit de klas',
    open: (file) => `Open ${file}`,
    unfinishedMending: 'Verbeterde kopie nog niet nagekeken',
    files: 'Ingeleverd',
    whichCounts: 'Meerdere bestanden kunnen deze oefening zijn. Kies welk bestand telt.',
    choose: (file) => `Laat ${file} tellen`,
    mend: 'Verbeter een kopie',
    aboutMending:
      'Je past een kopie aan. Het bestand van de leerling blijft bewaard, en in de feedback staat wat je hebt verbeterd.',
    judgeCopy: 'Kijk de kopie na',
    keepCopy: 'Laat deze kopie tellen',
    cancel: 'Annuleren',
    asHandedIn: 'Terug naar wat is ingeleverd',

    points: 'Punten per onderdeel',
    credit: 'Als een onderdeel deels goed is',
    faultWorth: 'Pas voor de hele klas aan wat dit waard is',
    wholePart:
      'In deze klas telt een onderdeel helemaal of niet. Je verandert hier dus alleen wat het onderdeel waard is.',
    reading: 'Hoe de klas wordt ingelezen',
    exercise: 'Oefening, als er meer in de export zitten',
    layout: 'Indeling',
    bestFit: 'Wat het best past',
    readAgain: 'Lees de laatste export opnieuw in',

    wayBack: 'Cijfers en feedback',
    staleMarks: (students) =>
      `${count(students, 'inzending heeft', 'inzendingen hebben')} nog de punten van de vorige keer, en die kunnen veranderen. Kijk de rest na voordat je iets downloadt.`,
    askGradebook: (platform) =>
      `Download de cijferlijst uit ${platform} en sleep die hierheen. Je krijgt hem ingevuld terug.`,
    gradebookIs: (file) => `Cijferlijst: ${file}`,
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
    reallyClear: (name) =>
      `"${name}" wissen? Ook je eigen scores en opmerkingen verdwijnen dan, en dat kun je niet terugdraaien.`,
  }),
);
