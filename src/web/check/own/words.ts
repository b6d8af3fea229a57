import { translated } from '../../../i18n/translated.ts';

export const authorText = translated(
  () => ({
    intro:
      'Write a model solution and a few calls. A student’s work is right if every call has the same chances as with your model, however the student draws.',
    files: 'Files',
    about: {
      'assignment.yaml': 'The parts, their points and the calls. You write no expected values.',
      model: 'Your model. It is not in what you hand out.',
      'statement.md': 'The task as students read it, in Markdown.',
      'statement.nl.md':
        'What readers of Dutch get in place of statement.md. A heading on the first line is their title.',
      'statement.en.md':
        'What readers of English get in place of statement.md. A heading on the first line is their title.',
      starter: 'The code that students start from. It may be empty.',
    },
    data: (names: string) => `The work can open these, from the folder files: ${names}`,
    test: 'Test',
    edits: 'Try wrong edits',
    handOut: 'Hand out',
    download: 'Download the folder',
    markClass: 'Mark a class',
    inTerminal: (runtime: string) =>
      `A web page cannot run ${runtime}, so testing, handing out and marking need the terminal. Download the folder, and run these where you saved it:`,
    thenDrop: 'To go through the class here, drop results/results.json under "A whole class".',
    changed: 'The assignment has changed since it was tested.',
    guide: 'How to write assignment.yaml, with examples',
    addFile: (file: string) => `Add ${file}`,
    editFile: (file: string) => `Edit ${file}`,
    removeFile: (file: string) => `Remove ${file}`,
    approve: 'It is still right',
    list: {
      title: 'Your assignments',
      untitled: 'Without a title',
      untouched: 'not edited yet',
      earlier: 'from earlier',
      remove: 'Remove this assignment',
      removed: (title: string) => `"${title}" was removed.`,
      fileRemoved: (file: string, title: string) => `${file} was removed from "${title}".`,
      putBack: 'Put it back',
    },
    preview: { title: 'What students see', readers: { nl: 'In Dutch', en: 'In English' } },
    other: {
      title: 'Start another assignment',
      program: 'A whole program',
      adds: 'It is added to your list, and the others stay as they are.',
      public:
        'The model solutions of these ready assignments are public: students can read them on this very page.',
      drop: 'Drop your own folder or its ZIP here, or click to choose',
    },
    handout: {
      title: 'For your students',
      holds:
        'This holds the task, the starter, and the cases with their outcomes. Your model and the hidden cases are not in it.',
      link: 'The link to hand out',
      download: 'Download the handout',
      tooLarge: 'It is too large for a link, so hand out a file.',
      needsRaadlab:
        'The handout (.raadlab) is small, but students need Raadlab itself to open it: they drop it on the tab "My solution".',
    },
  }),
  () => ({
    intro:
      'Schrijf een modeloplossing en een paar aanroepen. Het werk van een leerling is goed als elke aanroep dezelfde kansen geeft als bij jou, hoe de leerling de toevalsgetallen ook trekt.',
    files: 'Bestanden',
    about: {
      'assignment.yaml':
        'De onderdelen, hun punten en de aanroepen. Verwachte uitkomsten schrijf je niet op.',
      model: 'Je modeloplossing. Die staat niet in wat je uitdeelt.',
      'statement.md': 'De opgave zoals leerlingen die lezen, in Markdown.',
      'statement.nl.md':
        'Wie Nederlands leest, krijgt dit in plaats van statement.md. Een kop op de eerste regel wordt de titel.',
      'statement.en.md':
        'Wie Engels leest, krijgt dit in plaats van statement.md. Een kop op de eerste regel wordt de titel.',
      starter: 'De code waarmee leerlingen beginnen. Die mag leeg zijn.',
    },
    data: (names) => `Het werk kan deze bestanden uit de map files openen: ${names}`,
    test: 'Testen',
    edits: 'Foutjes proberen',
    handOut: 'Uitdelen',
    download: 'Download de map',
    markClass: 'Een klas nakijken',
    inTerminal: (runtime) =>
      `Een webpagina kan geen ${runtime} uitvoeren. Testen, uitdelen en nakijken doe je dus in de terminal. Download de map, en voer dit uit op de plek waar die staat:`,
    thenDrop: 'Wil je de klas hier doornemen, sleep dan results/results.json naar "Een hele klas".',
    changed: 'De opdracht is veranderd sinds het testen.',
    guide: 'Zo schrijf je assignment.yaml, met voorbeelden',
    addFile: (file) => `Voeg ${file} toe`,
    editFile: (file) => `Bewerk ${file}`,
    removeFile: (file) => `Verwijder ${file}`,
    approve: 'Het klopt nog',
    list: {
      title: 'Je opdrachten',
      untitled: 'Zonder titel',
      untouched: 'nog niet bewerkt',
      earlier: 'van eerder',
      remove: 'Verwijder deze opdracht',
      removed: (title) => `"${title}" is verwijderd.`,
      fileRemoved: (file, title) => `${file} is uit "${title}" verwijderd.`,
      putBack: 'Zet terug',
    },
    preview: {
      title: 'Wat leerlingen zien',
      readers: { nl: 'In het Nederlands', en: 'In het Engels' },
    },
    other: {
      title: 'Aan een andere opdracht beginnen',
      program: 'Een heel programma',
      adds: 'Die komt erbij in je lijst. Je andere opdrachten blijven zoals ze zijn.',
      public:
        'De modeloplossingen van deze kant-en-klare opdrachten zijn openbaar: leerlingen kunnen ze gewoon op deze pagina lezen.',
      drop: 'Sleep je eigen map of een ZIP daarvan hierheen, of klik om te kiezen',
    },
    handout: {
      title: 'Voor je leerlingen',
      holds:
        'Hierin staan de opgave, de startcode en de tests met hun uitkomsten. Je modeloplossing en de verborgen tests staan er niet in.',
      link: 'De link om uit te delen',
      download: 'Download het leerlingbestand',
      tooLarge: 'Dit is te groot voor een link. Deel dus een bestand uit.',
      needsRaadlab:
        'Het leerlingbestand (.raadlab) is klein, maar je leerlingen hebben er Raadlab zelf bij nodig: ze slepen het naar het tabblad "Mijn oplossing".',
    },
  }),
);
