import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import { TASK_NUMBERS } from '../exam.ts';
import type { PrintedSet, Version } from '../sets/printed-set.ts';
import { parseSetCode } from '../sets/set-code.ts';

export const worksheetText = translated(
  ({ count }) => ({
    about: 'make printable versions of the exam task, with answer keys',
    flags: {
      versions: (usual: number) => `number of versions, 40 at most (default: ${usual})`,
      out: 'folder to write to',
      format: 'html to print, or docx to edit in Word',
      seed: 'a set code such as B4821, or a whole number (default: the set in the folder, or a new one)',
      new: 'a new set, also if the folder holds one',
    },
    title: 'Guess the number',
    keyTitle: 'Guess the number: answer key',
    titled: (title: string, version: number) => `${title}, version ${version}`,
    label: (version: Version) => `Version ${version.number} · mark ${version.mark}`,
    fileName: (version: string) => `version-${version}`,
    keyFileName: (version: string) => `version-${version}-key`,
    blanks: ['Name', 'Class', 'Date'],
    story:
      'Two friends pass a long bus ride with a game. One of them, the thinker, picks a secret whole ' +
      'number within agreed bounds. The other, the guesser, names a number each turn. The thinker says ' +
      '“Higher” if the secret is higher, “Lower” if it is lower, and “Correct” if it has been found. ' +
      'The turn with the right guess counts too. Thinkers like numbers that are easy to remember; ' +
      'guessers like a plan.',
    showWork: 'Show your working. The points for each question are in the margin.',
    setCode: 'set code',
    own: { digits: 'digits', high: 'highest number', secret: 'secret', n: 'n' },
    madeFrom: (origin: string) => `Made from ${origin}; keep that from your pupils.`,
    marking: (points: number) =>
      `A key belongs to the sheet with the same mark. There are ${points} points. Give each step its points, ` +
      'also where it builds correctly on an earlier slip. Every series that follows the strategy is right. ' +
      'In the series and the table, each slip or missing series costs one point.',
    overview: {
      title: 'Guess the number: all answers',
      fileName: 'answers',
      label: (versions: number) => count(versions, 'version', 'versions'),
      columns: {
        version: 'version',
        mark: 'mark',
        digits: 'digits',
        high: 'highest',
        secret: 'secret',
        n: 'n',
      },
    },
    written: (versions: number, folder: string, origin: string) =>
      `Wrote ${count(versions, 'version with its key', 'versions with their keys')} and a table of answers to ${folder} (${origin}).`,
    keepSecret:
      'Give that to --seed for the same sheets and keys again, and keep it from your pupils.',
    sameSet:
      'This is the set that the folder held already. For other versions, use another folder or --new.',
    numbered:
      'With a whole number as the seed, all versions have the same answers to questions 3 and 4. With a set code they differ.',
    otherSet: (folder: string, origin: string) =>
      `${folder} holds another set (${origin}). Choose another folder, or add --force to replace it.`,
    next: {
      html: 'Open a file in your browser to print it.',
      docx: 'Open a file in Word or LibreOffice to edit or print it.',
    },
  }),
  ({ count }) => ({
    about: 'maak versies van de examenopgave om af te drukken, met antwoordmodel',
    flags: {
      versions: (usual) => `aantal versies, hoogstens 40 (standaard: ${usual})`,
      out: 'map waar de bestanden komen',
      format: 'html om af te drukken, of docx om in Word te bewerken',
      seed: 'een setcode zoals B4821, of een geheel getal (standaard: de set in de map, of een nieuwe)',
      new: 'een nieuwe set, ook als er al een in de map staat',
    },
    title: 'Getal raden',
    keyTitle: 'Getal raden: antwoordmodel',
    titled: (title, version) => `${title}, versie ${version}`,
    label: (version) => `Versie ${version.number} · kenmerk ${version.mark}`,
    fileName: (version) => `versie-${version}`,
    keyFileName: (version) => `versie-${version}-antwoorden`,
    blanks: ['Naam', 'Klas', 'Datum'],
    story:
      'Twee vrienden doen tijdens een lange busrit een spelletje. De een, de bedenker, kiest in het geheim ' +
      'een geheel getal tussen afgesproken grenzen. De ander, de speler, noemt elke beurt een getal. De bedenker zegt ' +
      '‘Hoger’ als het geheime getal hoger is, ‘Lager’ als het lager is en ‘Goed geraden’ als het klopt. ' +
      'De beurt met de goede poging telt mee. Een bedenker kiest graag een getal dat makkelijk te onthouden is; ' +
      'een speler kan dus maar beter een plan hebben.',
    showWork:
      'Schrijf je uitwerking op. In de kantlijn staat hoeveel punten je per vraag kunt halen.',
    setCode: 'setcode',
    own: { digits: 'aantal cijfers', high: 'hoogste getal', secret: 'geheim getal', n: 'n' },
    madeFrom: (origin) => `Gemaakt met ${origin}; houd dat geheim voor je leerlingen.`,
    marking: (points) =>
      `Een antwoordmodel hoort bij het werkblad met hetzelfde kenmerk. Er zijn ${points} punten te halen. Geef per stap ` +
      'de punten, ook als er goed is doorgerekend met een eerdere fout. Elk rijtje dat de strategie volgt, is goed. ' +
      'Bij de rijtjes en de tabel kost elke fout of elk ontbrekend rijtje één punt.',
    overview: {
      title: 'Getal raden: alle antwoorden',
      fileName: 'antwoorden',
      label: (versions) => count(versions, 'versie', 'versies'),
      columns: {
        version: 'versie',
        mark: 'kenmerk',
        digits: 'cijfers',
        high: 'hoogste',
        secret: 'geheim',
        n: 'n',
      },
    },
    written: (versions, folder, origin) =>
      `${count(versions, 'versie met antwoordmodel', 'versies met antwoordmodel')} en een tabel met alle antwoorden staan in ${folder} (${origin}).`,
    keepSecret:
      'Geef dat op bij --seed om dezelfde bladen opnieuw te maken, en houd het geheim voor je leerlingen.',
    sameSet:
      'Dit is de set die al in de map stond. Kies voor andere versies een andere map, of gebruik --new.',
    numbered:
      'Met een geheel getal als seed hebben alle versies hetzelfde antwoord op vraag 3 en 4. Met een setcode verschillen ze.',
    otherSet: (folder, origin) =>
      `In ${folder} staat een andere set (${origin}). Kies een andere map, of voeg --force toe om die te overschrijven.`,
    next: {
      html: 'Open een bestand in je browser om het af te drukken.',
      docx: 'Open een bestand in Word of LibreOffice om het te bewerken of af te drukken.',
    },
  }),
);

/** "set code B4821, n = 100": all that it takes to make the set again. */
export function describeSet(
  { seed, own }: Pick<PrintedSet, 'seed' | 'own'>,
  language: Language,
): string {
  const text = worksheetText[language];
  return [
    typeof seed === 'string' ? `${text.setCode} ${parseSetCode('seed', seed)}` : `seed ${seed}`,
    ...TASK_NUMBERS.flatMap((name) => (own[name] ? `${text.own[name]} = ${own[name]}` : [])),
  ].join(', ');
}
