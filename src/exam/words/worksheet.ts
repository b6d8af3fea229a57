import { translated } from '../../i18n/translated.ts';

export const worksheetText = translated(
  ({ count }) => ({
    about: 'make printable versions of the exam task, with answer keys',
    flags: { versions: 'number of versions, 40 at most', out: 'folder to write to' },
    title: 'Guess the number',
    keyTitle: 'Guess the number: answer key',
    version: (version: number) => `Version ${version}`,
    fileName: (version: string) => `version-${version}.html`,
    keyFileName: (version: string) => `version-${version}-key.html`,
    blanks: ['Name', 'Class', 'Date'],
    story:
      'Two friends pass a long bus ride with a game. One of them, the thinker, picks a secret whole ' +
      'number within agreed bounds. The other, the guesser, names a number each turn. The thinker says ' +
      '“Higher” if the secret is higher, “Lower” if it is lower, and “Correct” if it has been found. ' +
      'The turn with the right guess counts too. Thinkers like numbers that are easy to remember; ' +
      'guessers like a plan.',
    showWork: 'Show your working. The points for each question are in the margin.',
    points: (points: number) => count(points, 'point', 'points'),
    marking:
      'Give each step its points, also where it builds correctly on an earlier slip. Other correct ' +
      'series of guesses count as well; give 1 of those 2 points if just one series is missing or wrong.',
    written: (versions: number, folder: string, seed: bigint) =>
      `Wrote ${count(versions, 'version with its key', 'versions with their keys')} to ${folder} (seed ${seed}). ` +
      'Open a file in your browser to print it.',
  }),
  ({ count }) => ({
    about: 'maak versies van de examenopgave om af te drukken, met antwoordmodel',
    flags: { versions: 'aantal versies, hoogstens 40', out: 'map waar de bestanden komen' },
    title: 'Getal raden',
    keyTitle: 'Getal raden: antwoordmodel',
    version: (version) => `Versie ${version}`,
    fileName: (version) => `versie-${version}.html`,
    keyFileName: (version) => `versie-${version}-antwoorden.html`,
    blanks: ['Naam', 'Klas', 'Datum'],
    story:
      'Twee vrienden doen tijdens een lange busrit een spelletje. De een, de bedenker, kiest in het geheim ' +
      'een geheel getal tussen afgesproken grenzen. De ander, de speler, noemt elke beurt een getal. De bedenker zegt ' +
      '‘Hoger’ als het geheime getal hoger is, ‘Lager’ als het lager is en ‘Goed geraden’ als het klopt. ' +
      'De beurt met de goede poging telt mee. Een bedenker kiest graag een getal dat makkelijk te onthouden is; ' +
      'een speler kan dus maar beter een plan hebben.',
    showWork:
      'Schrijf je uitwerking op. In de kantlijn staat hoeveel punten je per vraag kunt halen.',
    points: (points) => count(points, 'punt', 'punten'),
    marking:
      'Geef per stap de punten, ook als er goed is doorgerekend met een eerdere fout. Andere juiste ' +
      'rijtjes pogingen tellen ook; geef 1 van die 2 punten als er maar één rijtje ontbreekt of fout is.',
    written: (versions, folder, seed) =>
      `${count(versions, 'versie met antwoordmodel staat', 'versies met antwoordmodel staan')} in ${folder} (seed ${seed}). ` +
      'Open een bestand in je browser om het af te drukken.',
  }),
);
