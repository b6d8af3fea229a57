// Python's own messages are English, so these say the same from the facts behind them.

import type { Syntax } from '../../runtimes/python/loading.ts';
import type { Crash, CrashDetail } from '../../runtimes/python/observed.ts';
import { tell, type Telling } from '../telling.ts';
import { UNWRITTEN } from '../unwritten.ts';
import { indentationInDutch } from './indentation/words.ts';
import type { PythonCause, PythonSymptom } from './mistakes.ts';
import { recognise } from './pasted.ts';

const SYNTAX: Partial<Record<Syntax['kind'], (symbol: string) => string>> = {
  expected: (symbol) => `er ontbreekt een ${symbol === ':' ? 'dubbele punt' : symbol}`,
  'never-closed': (symbol) => `het haakje ${symbol} wordt nergens gesloten`,
  unmatched: (symbol) => `het haakje ${symbol} hoort nergens bij`,
  'open-string': () => 'een tekst tussen aanhalingstekens wordt niet afgesloten',
  'needs-indent': () => 'na een regel met een dubbele punt moet je inspringen',
  'bad-indent': () => 'deze regel springt te ver of niet ver genoeg in',
  outside: (symbol) => `${symbol} staat hier buiten de functie of lus waar het in hoort`,
  assignment: () => 'hier kan geen = staan; vergelijken doe je met ==',
  'old-print': () => 'na print horen haakjes',
  comma: () => 'misschien ontbreekt er een komma',
};

const suggesting = (near: string | null): string => (near ? ` Bedoel je ${near}?` : '');

const DETAILS: Telling<CrashDetail, string> = {
  'unknown-name': ({ name, near, isModule }) =>
    `de naam ${name} is hier niet bekend.${isModule ? ` Ben je import ${name} vergeten?` : suggesting(near)}`,
  'unset-variable': ({ name }) => `de variabele ${name} heeft hier nog geen waarde.`,
  'no-attribute': ({ owner, name, near }) =>
    `${owner === 'NoneType' ? 'None' : owner} heeft geen attribuut of methode ${name}.${suggesting(near)}`,
  'no-file': ({ name }) =>
    `het bestand ${name} bestaat niet. Let op de spelling en de hoofdletters.`,
  'no-module': ({ name }) => `${name} is niet te importeren. Is de naam goed gespeld?`,
  arguments: ({ callee, areTooMany }) =>
    `${callee} krijgt ${areTooMany ? 'meer argumenten dan er parameters zijn' : 'niet de argumenten die het nodig heeft'}.`,
  operands: ({ operator, left, right }) =>
    `${operator} werkt niet tussen de typen ${left} en ${right}.`,
  'not-callable': ({ type }) => `een waarde van het type ${type} kun je niet aanroepen.`,
  'not-whole': ({ type }) => `hier is een geheel getal nodig, en geen ${type}.`,
  recursion: ({ name }) => `${name} blijft zichzelf aanroepen.`,
  raised: ({ message }) =>
    `je code geeft die fout zelf${message ? `, met de tekst "${message}"` : ''}.`,
  partner: ({ name, isKnown }) =>
    isKnown
      ? `${name} krijgt andere argumenten dan in de opgave.`
      : `je gebruikt ${name}, maar een speler hoeft alleen de methoden uit de opgave te hebben.`,
};

const TYPES: Partial<Record<string, string>> = {
  AttributeError: 'dit attribuut bestaat niet, of mag niet veranderen.',
  EOFError: 'input() vraagt iets, maar er is niemand die antwoordt.',
  IndexError: 'die plaats bestaat niet in de lijst.',
  KeyError: 'die sleutel komt niet voor.',
  OverflowError: 'het getal is te groot.',
  StopIteration: 'er is geen volgend element meer.',
  SystemExit: 'exit() beëindigt het hele programma.',
  TypeError: 'een waarde heeft hier het verkeerde type.',
  ValueError: 'een functie krijgt een waarde waar ze niets mee kan.',
  ZeroDivisionError: 'er wordt door nul gedeeld.',
};

export function crashInDutch({ type, detail }: Crash): string {
  const reason = detail ? tell(DETAILS, detail) : TYPES[type];
  return `een ${type}${reason ? `: ${reason}` : '.'}`;
}

export const PYTHON_NL: Telling<PythonSymptom | PythonCause> = {
  'syntax-error': ({ syntax: { kind, symbol } }) => ({
    title: 'Syntaxfout',
    message: `Python kan het bestand niet lezen: ${SYNTAX[kind]?.(symbol) ?? 'deze regel is geen geldige code'}.`,
    hint: 'Kijk naar deze regel en de regel ervoor: haakjes, dubbele punten, aanhalingstekens en inspringen.',
  }),
  'missing-name': ({ name, near }) => ({
    title: 'Naam ontbreekt of is verkeerd gespeld',
    message: `${name} ontbreekt.${near ? ` Er staat wel ${near}: een tikfout?` : ''}`,
    hint: 'Namen moeten precies zo zijn als in de opgave, met dezelfde hoofdletters en liggende streepjes.',
  }),
  crash: ({ crash }) => ({
    title: 'Programma stopt met een fout',
    message: `Het programma stopt met ${crashInDutch(crash)}`,
    hint: 'Voer dit geval zelf uit en print de waarden die de regel gebruikt.',
  }),
  'endless-loop': () => ({
    title: 'Oneindige lus',
    message: 'Deze lus stopt nooit.',
    hint: 'Wat moet er gebeuren om de lus te laten stoppen? Verandert daar in de lus iets aan?',
  }),

  'pasted-character': ({ character }) => {
    const { kind, typed } = recognise(character);
    const texts: Record<typeof kind, [string, string]> = {
      invisible: [
        'In deze regel staat een onzichtbaar teken, zoals een harde spatie. Het lijkt op een spatie, maar voor Python is het er geen.',
        'Wis de spaties in deze regel en typ ze opnieuw.',
      ],
      dash: [
        `Het teken ${character} in deze regel is een gedachtestreepje en geen minteken.`,
        `Typ er een gewone ${typed} voor in de plaats.`,
      ],
      quote: [
        `Het teken ${character} in deze regel is een gekruld aanhalingsteken.`,
        `Typ er een rechte ${typed} voor in de plaats.`,
      ],
      other: [`Python kent het teken ${character} niet.`, 'Typ deze regel opnieuw.'],
    };
    const [message, hint] = texts[kind];
    return {
      title: 'Teken uit een tekstverwerker',
      message,
      hint: `${hint} In code uit een document, webpagina of chat zitten er vaak meer.`,
    };
  },
  'tabs-and-spaces': () => ({
    title: 'Tabs en spaties door elkaar',
    message:
      'Sommige regels springen in met tabs en andere met spaties. Dat ziet er hetzelfde uit, maar Python weet dan niet wat bij elkaar hoort.',
    hint: 'Wis de witruimte voor deze regel en spring in zoals bij de andere regels. De meeste editors kunnen alle tabs omzetten in spaties.',
  }),
  'not-written': UNWRITTEN.nl,
  'outside-class': ({ name, owner }) => ({
    title: 'Methode staat buiten de klasse',
    message: `${name} staat te ver naar links en is daardoor geen methode van ${owner}.`,
    hint: 'Laat deze regel en de regels die erbij horen inspringen, zodat de def in de klasse staat.',
  }),
  'indented-too-far': ({ name, parent }) => ({
    title: 'Te ver ingesprongen',
    message: `${name} staat binnen ${parent ?? 'een blok dat bij het importeren van je bestand niet wordt uitgevoerd'} en is daardoor niet te vinden.`,
    hint: 'Schuif deze regel en de regels die erbij horen naar links.',
  }),
  indentation: indentationInDutch,
  'no-self-parameter': ({ name }) => ({
    title: 'self vergeten',
    message: `De eerste parameter van ${name} moet self zijn, en die ontbreekt.`,
    hint: `Elke methode krijgt van Python eerst het eigen object mee: def ${name}(self, ...).`,
  }),
  'no-self-dot': ({ name }) => ({
    title: 'self vergeten',
    message: `In deze regel staat ${name}, waar je self.${name} bedoelt.`,
    hint: 'Een naam zonder self. ervoor bestaat alleen tijdens één aanroep. Voor alles wat het object moet onthouden, heb je self nodig.',
  }),
  recursion: ({ name, role }) => ({
    title: 'Oneindige recursie',
    message: role
      ? `De ${role} van ${name} roept zichzelf eindeloos aan: deze regel gebruikt de property opnieuw.`
      : `${name} roept zichzelf eindeloos aan, rechtstreeks of via een andere functie.`,
    hint: role
      ? `Bewaar de waarde onder een andere naam, zoals self._${name}.`
      : 'In welk geval moet het aanroepen stoppen? Komt elke aanroep dichter bij dat geval?',
  }),
  'print-for-return': ({ name }) => ({
    title: 'print in plaats van return',
    message: `De uitkomst van ${name} wordt geprint en niet teruggegeven. Wie de functie aanroept, krijgt dus None.`,
    hint: 'Met print zet je een waarde op het scherm. Met return geef je die terug aan de code die erom vroeg.',
  }),
  'not-called': ({ name }) => ({
    title: 'Methode niet aangeroepen',
    message: `Zonder haakjes is ${name} de methode zelf, en niet de uitkomst ervan.`,
    hint: `Roep de methode aan: ${name}(...).`,
  }),
  'no-return': ({ name }) => ({
    title: 'Niets teruggegeven',
    message: `${name} eindigt hier zonder een waarde terug te geven. Wie de functie aanroept, krijgt dus None.`,
    hint: 'Eindigt elke weg door de functie met een return en een waarde?',
  }),
};
