import { wordProblem, type ErrorMessages, type Problem } from '../errors/error.ts';
import { MESSAGES, type FileTrouble, type Moment, type Name } from '../errors/messages.ts';
import type { Language } from '../formats/language.ts';
import { STYLES } from './words.ts';

const { number } = STYLES.nl;

const named = ({ name }: { name: Name }): string =>
  typeof name === 'string' ? name : `Rij ${name.row}`;

const at = ({ player, game, turn }: Moment): string =>
  `Speler ${player}, spel ${number(game)}, beurt ${number(turn)}`;

const FILE_TROUBLES: Record<FileTrouble, string> = {
  missing: 'dit bestand of deze map bestaat niet; controleer de naam',
  denied: 'je hebt hier geen toegang; kies een andere plek',
  busy: 'een ander programma heeft het open; sluit dat eerst',
  folder: 'dit is een map, maar er is een bestand nodig',
  'not-a-folder': 'dit is een bestand, maar er is een map nodig',
  full: 'de schijf is vol',
  other: 'het systeem kan dit pad niet gebruiken',
};

const DUTCH: ErrorMessages = {
  'not-a-number': (v) =>
    `${named(v)}: ${v.text ? `"${v.text}" is geen getal` : 'er staat niets'}. Typ een geheel getal, zoals 100.`,
  'not-whole': (v) => `${named(v)}: ${v.text} is geen geheel getal. Laat de decimalen weg.`,
  'out-of-limits': (v) =>
    `${named(v)}: ${number(v.value)} is te ${v.value < v.min ? 'klein' : 'groot'}. ` +
    `Kies een getal van ${number(v.min)} tot en met ${number(v.max)}.`,
  'low-above-high': (v) =>
    `De ondergrens (${number(v.low)}) ligt boven de bovengrens (${number(v.high)}). ` +
    'Draai ze om of pas er een aan.',
  'unknown-choice': (v) => `${v.name}: "${v.text}" is onbekend. Kies uit ${v.choices.join(', ')}.`,

  'guess-not-whole': (v) => `${at(v)}: de gok ${v.guess} is geen geheel getal.`,
  'guess-out-of-range': (v) =>
    `${at(v)}: de gok ${v.guess} valt buiten ${number(v.low)} tot en met ${number(v.high)}.`,
  'player-threw': (v) => `${at(v)}: de speler stopte met de fout ${v.reason}`,

  'file-trouble': (v) => `${v.path}: ${FILE_TROUBLES[v.trouble]} (${v.systemCode}).`,
  'file-exists': (v) =>
    `${v.path} bestaat al. Kies een andere map, of voeg --force toe om het te overschrijven.`,

  'too-large': (v) => `${v.name} is te groot: de grens is ${number(v.megabytes)} MB.`,
  'not-a-table': (v) =>
    `${v.name} is niet te lezen als tabel. Sla het op als .xlsx of .csv, zonder wachtwoord.`,
  'unclosed-quote': (v) =>
    `Rij ${v.row}: een aanhalingsteken wordt niet gesloten, waardoor de rijen eronder aan elkaar plakken. Haal het weg of sluit het.`,

  'too-dear': (v) =>
    `Een huis van ${v.price} euro is te duur voor een budget van ${v.budget} euro.`,
  'training-finished': () => 'Deze training is afgelopen: er valt niets meer te kiezen.',
  'training-unfinished': () => 'Deze training is nog niet af, dus er is nog geen terugblik.',
  'code-length': (v) =>
    v.length === 0
      ? 'De trainingscode ontbreekt.'
      : `"${v.text}" is geen trainingscode: er staan ${v.length} tekens in plaats van ${v.expected}. Neem de code opnieuw over.`,
  'code-symbol': (v) =>
    `In de code ${v.text} staat een "${v.symbol}", en die komt in geen enkele code voor. Neem de code opnieuw over.`,
  'code-damaged': (v) => `Er zit een typefout in de code ${v.text}. Neem de code opnieuw over.`,
  'code-version': (v) =>
    `De code ${v.text} komt uit een nieuwere Raadlab. Werk Raadlab bij om hem te openen.`,
  'no-codes': () => 'Hier staan geen trainingscodes. Geef codes, of een tabel met een kolom codes.',

  'not-a-share': (v) =>
    `${v.name}: "${v.text}" is geen kans van 0 tot en met 1 met hoogstens 8 decimalen. Typ 0,5 of 50% of 1/2.`,
  'too-many-numbers': (v) =>
    `Het bereik telt ${number(v.size)} getallen, en voor deze strategie is de grens ${number(v.max)}. Maak het kleiner.`,
  'easy-outside': (v) =>
    `Alle makkelijke getallen moeten in het bereik liggen: minstens ${v.low} tot en met ${v.high}.`,
  'no-picks': () =>
    'Er staan geen gekozen getallen in. Zet op elke rij één getal, of een getal en een aantal.',
  'empty-cell': (v) => `${named(v)}: kolom ${v.column} is leeg. Vul iets in of haal de rij weg.`,
  'ambiguous-comma': (v) =>
    `Rij ${v.row}: ${v.text} kan één getal zijn, of een getal en een aantal. Zet er de kop "getal" of "getal,aantal" boven.`,
  'ambiguous-columns': (v) =>
    `Rij ${v.row}: het is niet duidelijk in welke kolom de getallen staan. Geef die de kop "getal", en een kolom met aantallen "aantal".`,
  'other-range': (v) =>
    `Deze strategie vindt alleen getallen van ${number(v.low)} tot en met ${number(v.high)}.`,
  'not-proved': (v) =>
    `Het is niet gelukt te bewijzen dat de gevonden strategie voor ${number(v.low)} tot en met ${number(v.high)} de beste is.`,

  'no-python': (v) => `Python kon niet starten (${v.reason}).`,

  'damaged-zip': (v) =>
    `${v.name} is beschadigd, heeft een wachtwoord of is geen ZIP-bestand. Download of exporteer het opnieuw.`,
  'no-submissions': (v) =>
    `In ${v.name} staan geen Python-bestanden. Geef een .py-bestand, of een map of ZIP met zulke bestanden.`,
  'too-many-submissions': (v) =>
    `In ${v.name} staan ${number(v.count)} inzendingen, en de grens is ${number(v.max)}. Splits het op.`,
  'no-such-exercise': (v) =>
    `Geen bestand of map heet naar de oefening "${v.exercise}". Controleer de spelling.`,
  'ambiguous-files': (v) =>
    `Meerdere bestanden kunnen deze oefening zijn: ${v.files.join(', ')}. Geef de naam van de oefening (--exercise), of kijk één bestand apart na.`,
  'not-python': (v) =>
    `Er is geen .py-bestand, alleen ${v.files.join(', ')}. Sla de code op als .py-bestand.`,

  'player-silent': (v) => `${at(v)}: er kwam binnen ${v.seconds} seconden geen gok.`,
  'player-not-loaded': (v) => `${v.file} kan niet worden geladen: ${v.reason}`,
  'no-player-export': (v) =>
    `In ${v.file} staat geen speler. Schrijf een "export default class" met eerste_poging en nieuwe_poging, of met firstGuess en nextGuess.`,
  'no-player-class': (v) =>
    `In ${v.file} staat geen klasse ${v.wanted ? `${v.wanted} ` : ''}met de methoden eerste_poging en nieuwe_poging.`,
  'not-seconds': (v) =>
    `${v.name}: "${v.text}" is geen tijd tussen 0 en ${v.max} seconden. Typ 2 of 0,5.`,
  'cannot-start': (v) =>
    `De opdracht ${v.command} kan niet starten (${v.systemCode}). Zet het programma en zijn argumenten zonder aanhalingstekens achter --, en controleer de naam.`,

  unexpected: (v) =>
    `Er ging onverwacht iets mis (${v.reason}). Laad de pagina opnieuw en probeer het nog eens.`,

  'port-taken': (v) =>
    `Poort ${v.port} is niet te gebruiken (${v.systemCode}). Kies een andere met --port.`,
};

/** A problem, or a `RaadlabError`, as one line for a user. */
export function describeProblem(problem: Problem, language: Language): string {
  return wordProblem(problem, language === 'nl' ? DUTCH : MESSAGES);
}
