import { translated } from '../../i18n/translated.ts';

/** Where students open a handout. An HTML file opens by itself. */
type Opens = 'itself' | 'page' | 'terminal';

export const assignmentText = translated(
  ({ count, either }) => ({
    about: {
      assignment: 'make an assignment of your own in Python or C#, with chance marked fairly',
      new: 'write a small working example to start from',
      test: 'check the folder, and show the outcomes of each case',
      handout: 'write the file with which students check themselves',
    },
    flags: {
      newFolder: 'the folder to make',
      language: (names: readonly string[]) =>
        `what students write: ${either(names)} (default: the first)`,
      program: 'start from a whole program, which asks and shows things',
      edits: 'also list the small wrong edits of the model that still pass (Python only)',
      folder: 'the folder with assignment.yaml, or a ZIP of it',
      out: 'the file to write, such as coins.html, which opens by itself, or coins.raadlab',
    },
    folder: 'coins',
    started: (folder: string, model: string) =>
      `An example is in ${folder}. Write your own model in ${model}, the task in statement.md and the cases in assignment.yaml. Then try it with "raadlab assignment test".`,
    handedOut: (file: string, hidden: number, opens: Opens) =>
      `The handout is in ${file}. Students open it ${{ itself: 'in their browser, and need no internet', page: 'on the web page, or with "raadlab check --assignment"', terminal: 'in a terminal, with "raadlab check --assignment"' }[opens]}.${hidden > 0 ? ` Left out: ${count(hidden, 'hidden case', 'hidden cases')}.` : ''}`,
  }),
  ({ count, either }) => ({
    about: {
      assignment: 'maak een eigen opdracht in Python of C#, waarin toeval eerlijk wordt nagekeken',
      new: 'schrijf een klein werkend voorbeeld om mee te beginnen',
      test: 'controleer de map en toon de uitkomsten van elke test',
      handout: 'schrijf het bestand waarmee leerlingen zichzelf nakijken',
    },
    flags: {
      newFolder: 'de nieuwe map',
      language: (names) => `de programmeertaal: ${either(names)} (standaard: de eerste)`,
      program: 'begin met een heel programma, met vragen en uitvoer',
      edits: 'toon ook welke kleine foutjes in de modeloplossing toch slagen (alleen Python)',
      folder: 'de map met assignment.yaml, of een ZIP daarvan',
      out: 'het bestand dat geschreven wordt, zoals munten.html, dat vanzelf opent, of munten.raadlab',
    },
    folder: 'munten',
    started: (folder, model) =>
      `In ${folder} staat een voorbeeld. Zet je eigen modeloplossing in ${model}, de opgave in statement.md en de tests in assignment.yaml. Probeer het daarna uit met "raadlab assignment test".`,
    handedOut: (file, hidden, opens) =>
      `Het leerlingbestand staat in ${file}. Leerlingen openen het ${{ itself: 'in hun browser; internet is niet nodig', page: 'op de webpagina, of met "raadlab check --assignment"', terminal: 'in een terminal, met "raadlab check --assignment"' }[opens]}.${hidden > 0 ? ` Weggelaten: ${count(hidden, 'verborgen test', 'verborgen tests')}.` : ''}`,
  }),
);
