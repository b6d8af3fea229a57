import { translated } from '../../i18n/translated.ts';

export const assignmentText = translated(
  ({ count }) => ({
    about: {
      assignment: 'make a Python assignment of your own, with chance marked fairly',
      new: 'write a small working example to start from',
      test: 'check the folder, and show the outcomes of each case',
      handout: 'write the file with which students check themselves',
    },
    flags: {
      newFolder: 'the folder to make',
      program: 'start from a whole program, with input and print',
      edits: 'also list the small wrong edits of the model that still pass',
      folder: 'the folder with assignment.yaml, or a ZIP of it',
      out: 'the file to write, such as coins.raadlab',
    },
    folder: 'coins',
    started: (folder: string) =>
      `An example is in ${folder}. Write your own model in solution.py, the task in statement.md and the cases in assignment.yaml. Then try it with "raadlab assignment test".`,
    handedOut: (file: string, hidden: number) =>
      `The handout is in ${file}. Students open it on the web page, or with "raadlab check --assignment".${hidden > 0 ? ` Left out: ${count(hidden, 'hidden case', 'hidden cases')}.` : ''}`,
  }),
  ({ count }) => ({
    about: {
      assignment: 'maak een eigen Python-opdracht, waarin toeval eerlijk wordt nagekeken',
      new: 'schrijf een klein werkend voorbeeld om mee te beginnen',
      test: 'controleer de map en toon de uitkomsten van elke test',
      handout: 'schrijf het bestand waarmee leerlingen zichzelf nakijken',
    },
    flags: {
      newFolder: 'de nieuwe map',
      program: 'begin met een heel programma, met input en print',
      edits: 'toon ook welke kleine foutjes in de modeloplossing toch slagen',
      folder: 'de map met assignment.yaml, of een ZIP daarvan',
      out: 'het bestand dat geschreven wordt, zoals munten.raadlab',
    },
    folder: 'munten',
    started: (folder) =>
      `In ${folder} staat een voorbeeld. Zet je eigen modeloplossing in solution.py, de opgave in statement.md en de tests in assignment.yaml. Probeer het daarna uit met "raadlab assignment test".`,
    handedOut: (file, hidden) =>
      `Het leerlingbestand staat in ${file}. Leerlingen openen het op de webpagina, of met "raadlab check --assignment".${hidden > 0 ? ` Weggelaten: ${count(hidden, 'verborgen test', 'verborgen tests')}.` : ''}`,
  }),
);
