import { translated } from '../../i18n/translated.ts';

export const checkText = translated(
  () => ({
    about: 'mark students’ programs, and name the faults',
    flags: {
      paths: 'Python or C# files, a folder or ZIP of a class, or an earlier results.json',
      assignment: (names: string) =>
        `what to mark: ${names}, or your own folder, ZIP or handout (default: what the files are about)`,
      exercise: 'name of the exercise, where an export holds several',
      layout: (names: string) => `how the class is laid out: ${names} (default: what fits best)`,
      points: 'what parts or their checks are worth, such as game=4,total.2=0.5',
      credit:
        'all or nothing for each part, or points for each right check (default: as the assignment says)',
      adjust: 'table of your own marks and comments: student, score, comment, or a part',
      gradebook: 'your download from Moodle or Canvas, to be filled in',
      column: 'the assignment in a gradebook that holds several',
      out: 'folder for the grades, the results and a feedback page per student',
    },
    written: (folder: string) => `The grades and the feedback are in ${folder}.`,
    notFilled: (path: string) =>
      `${path} was there already, and does not have these marks. Use --gradebook to fill it in.`,
    needs: (flag: string, other: string) => `${flag} only works together with ${other}.`,
    notForResults: (flag: string) =>
      `${flag} says how to read a class, and saved results are read already. Give the class with them.`,
    replaced: 'Marks and comments of yours that the table replaces',
    outdated:
      'Not taken from the table, where their status or faults are not those of the work as it stands now (to give that score, use a table with only student and score)',
    setAside: (folder: string) =>
      `The files that were there held marks or comments of yours. They are kept in ${folder}.`,
    forAnother: (assignment: string) =>
      `Nobody’s new work looks like "${assignment}", the assignment of these results. If it is late work all the same, add --assignment ${assignment}.`,
    askForOut: 'Add --out DIR for the grades and a feedback page per student.',
    stopped: (progress: string) => `Stopped after ${progress}. The others have no mark.`,
  }),
  () => ({
    about: 'kijk programma’s van leerlingen na en benoem de fouten',
    flags: {
      paths: 'Python- of C#-bestanden, een map of ZIP van een klas, of een eerdere results.json',
      assignment: (names) =>
        `de opdracht: ${names}, of je eigen map, ZIP of leerlingbestand (standaard: waar de bestanden over gaan)`,
      exercise: 'naam van de oefening, als er meer in een export zitten',
      layout: (names) => `de indeling van de klas: ${names} (standaard: wat het best past)`,
      points: 'wat onderdelen of hun tests waard zijn, zoals game=4,total.2=0.5',
      credit:
        'alles of niets per onderdeel (parts), of punten per goede test (checks) (standaard: wat de opdracht zegt)',
      adjust:
        'tabel met je eigen scores en opmerkingen: leerling, punten, opmerking, of een onderdeel',
      gradebook: 'je download uit Moodle of Canvas, om in te vullen',
      column: 'de opdracht, als er meer in de cijferlijst staan',
      out: 'map voor de punten, de resultaten en een feedbackpagina per leerling',
    },
    written: (folder) => `De punten en de feedback staan in ${folder}.`,
    notFilled: (path) =>
      `${path} stond er al, en deze punten staan er niet in. Met --gradebook vul je het in.`,
    needs: (flag, other) => `${flag} werkt alleen samen met ${other}.`,
    notForResults: (flag) =>
      `${flag} gaat over het inlezen van een klas, en opgeslagen resultaten zijn al ingelezen. Geef de klas erbij.`,
    replaced: 'Eigen scores en opmerkingen die door de tabel zijn vervangen',
    outdated:
      'Niet overgenomen, want hun status of fouten in de tabel horen niet bij het werk zoals het nu is (wil je die toch geven, gebruik dan een tabel met alleen leerling en punten)',
    setAside: (folder) =>
      `In de bestanden die er stonden, zaten eigen scores of opmerkingen. Ze zijn bewaard in ${folder}.`,
    forAnother: (assignment) =>
      `Het nieuwe werk lijkt bij niemand op "${assignment}", de opdracht van deze resultaten. Is het toch nagekomen werk, voeg dan --assignment ${assignment} toe.`,
    askForOut: 'Met --out MAP krijg je de punten en een feedbackpagina per leerling.',
    stopped: (progress) => `Gestopt na ${progress}. De rest heeft geen punten gekregen.`,
  }),
);
