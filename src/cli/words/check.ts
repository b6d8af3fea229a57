import { translated } from '../../i18n/translated.ts';

export const checkText = translated(
  () => ({
    about: 'check Python solutions of higher-lower, and name the faults',
    flags: {
      paths: 'Python files or notebooks, or a folder or ZIP of a class',
      exercise: 'name of the exercise, where an export holds several',
      layout: (names: string) => `how the class is laid out: ${names} (default: what fits best)`,
      out: 'folder for the grades and a feedback page per student',
    },
    written: (folder: string) => `The grades and the feedback are in ${folder}.`,
    askForOut: 'Add --out DIR for the grades and a feedback page per student.',
    stopped: (progress: string) => `Stopped after ${progress}. The others have no mark.`,
  }),
  () => ({
    about: 'kijk Python-oplossingen van hoger-lager na en benoem de fouten',
    flags: {
      paths: 'Python-bestanden of notebooks, of een map of ZIP van een klas',
      exercise: 'naam van de oefening, als er meer in een export zitten',
      layout: (names) => `de indeling van de klas: ${names} (standaard: wat het best past)`,
      out: 'map voor de punten en een feedbackpagina per leerling',
    },
    written: (folder) => `De punten en de feedback staan in ${folder}.`,
    askForOut: 'Met --out MAP krijg je de punten en een feedbackpagina per leerling.',
    stopped: (progress) => `Gestopt na ${progress}. De rest heeft geen punten gekregen.`,
  }),
);
