import { translated } from '../../../../i18n/translated.ts';
import { told, type Telling } from '../../../telling.ts';
import { UNWRITTEN, type Unwritten } from '../../../unwritten.ts';

/** `wanted` and `found` are headers. */
export type Mistake =
  | Unwritten
  | { readonly kind: 'no-main' | 'endless-loop' | 'exits' | 'gives-null' }
  | { readonly kind: 'wrong-header'; readonly found: string; readonly wanted: string }
  | { readonly kind: 'does-not-fit'; readonly headers: readonly string[]; readonly error: string }
  | {
      readonly kind: 'captures';
      readonly name: string;
      readonly variable: string;
      readonly wanted: string;
    }
  | {
      readonly kind: 'missing-name';
      readonly name: string;
      readonly owner: string | null;
      readonly wanted: string;
      readonly near: string | null;
    };

interface Words {
  readonly mistakes: Telling<Mistake>;
  readonly modelLacksEntry: string;
  readonly notAllowed: (use: string) => string;
}

const quote = (code: string): string => `"${code}"`;

export const WORDS = translated<Words>(
  ({ all }) => ({
    mistakes: {
      'not-written': UNWRITTEN.en,
      'no-main': () =>
        told(
          'No program to start',
          'The work must have one Main method, or else top-level statements.',
          'Put the program in "static void Main()", and hand in the file that holds it.',
        ),
      exits: () =>
        told(
          'The program stops too soon',
          'Environment.Exit ends the whole program here, so there is no result.',
          'Leave a method with return.',
        ),
      'gives-null': () =>
        told(
          'A result is null',
          'Your code gives null where the test needs an object.',
          'Look for a return of null, or for a field that never gets a value.',
        ),
      'endless-loop': () =>
        told(
          'Endless loop',
          'This loop never ends.',
          'What must become true for the loop to stop? Does anything inside the loop change that?',
        ),
      'missing-name': ({ name, owner, wanted, near }) =>
        told(
          'Missing or misspelt name',
          `${owner ? `${owner} has` : 'There is'} no ${name}. The task needs ${quote(wanted)}.${near ? ` There is a ${near}: a slip of the pen?` : ''}`,
          'Names must be exactly as in the task, with the same capitals.',
        ),
      'wrong-header': ({ found, wanted }) =>
        told(
          'Another header than the task asks for',
          `You wrote ${quote(found)}. The task needs ${quote(wanted)}.`,
          'Compare the two word for word: public, static, the type, and the parameters in their order.',
        ),
      captures: ({ name, variable, wanted }) =>
        told(
          'A method leans on the main program',
          `${name} uses ${variable}, which only gets its value when the main program runs. The task needs ${quote(wanted)}, which can be called by itself.`,
          `Declare ${variable} inside ${name}, or use a parameter in its place.`,
        ),
      'does-not-fit': ({ headers, error }) =>
        told(
          'The work does not fit the task',
          `The test cannot call your code. It needs ${all(headers.map(quote))}. The compiler says: ${error}`,
          'Check that each name, type and header is exactly as in the task, and that you have it only once.',
        ),
    },
    modelLacksEntry:
      'It runs the whole program, so the model needs one Main method, or top-level statements.',
    notAllowed: (use) => `It uses ${use}, and only computing, the console and chance are allowed.`,
  }),
  ({ all }) => ({
    mistakes: {
      'not-written': UNWRITTEN.nl,
      'no-main': () =>
        told(
          'Geen programma om te starten',
          'Je werk moet één methode Main hebben, of anders top-level statements.',
          'Zet het programma in "static void Main()" en lever het bestand in waar die in staat.',
        ),
      exits: () =>
        told(
          'Het programma stopt te vroeg',
          'Environment.Exit stopt hier het hele programma, dus er komt geen resultaat.',
          'Verlaat een methode met return.',
        ),
      'gives-null': () =>
        told(
          'Een resultaat is null',
          'Je code geeft null waar de test een object nodig heeft.',
          'Zoek naar een return van null, of naar een veld dat nooit een waarde krijgt.',
        ),
      'endless-loop': () =>
        told(
          'Oneindige lus',
          'Deze lus stopt nooit.',
          'Wat moet er gebeuren om de lus te laten stoppen? Verandert daar in de lus iets aan?',
        ),
      'missing-name': ({ name, owner, wanted, near }) =>
        told(
          'Naam ontbreekt of is verkeerd gespeld',
          `${name} ontbreekt${owner ? ` in ${owner}` : ''}. De opgave vraagt ${quote(wanted)}.${near ? ` Er staat wel ${near}: een tikfout?` : ''}`,
          'Namen moeten precies zo zijn als in de opgave, met dezelfde hoofdletters.',
        ),
      'wrong-header': ({ found, wanted }) =>
        told(
          'Een andere header dan de opgave vraagt',
          `Je hebt ${quote(found)} geschreven. De opgave vraagt ${quote(wanted)}.`,
          'Vergelijk ze woord voor woord: public, static, het type en de parameters in hun volgorde.',
        ),
      captures: ({ name, variable, wanted }) =>
        told(
          'Een methode leunt op het hoofdprogramma',
          `${name} gebruikt ${variable}, en die krijgt pas zijn waarde als het hoofdprogramma draait. De opgave vraagt ${quote(wanted)}, die je los kunt aanroepen.`,
          `Declareer ${variable} in ${name} zelf, of gebruik er een parameter voor.`,
        ),
      'does-not-fit': ({ headers, error }) =>
        told(
          'Je werk past niet bij de opgave',
          `De test kan je code niet aanroepen. Daarvoor is ${all(headers.map(quote))} nodig. De compiler zegt: ${error}`,
          'Kijk na of elke naam, elk type en elke header precies zo is als in de opgave, en of je die maar één keer hebt.',
        ),
    },
    modelLacksEntry:
      'Die voert het hele programma uit, dus de modeloplossing heeft één methode Main nodig, of top-level statements.',
    notAllowed: (use) =>
      `Die gebruikt ${use}, en alleen rekenwerk, de console en toeval zijn toegestaan.`,
  }),
);
