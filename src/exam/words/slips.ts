// What a pupil is told about a slip. None of it gives the answer away.

import { requireLanguage } from '../../arguments.ts';
import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import type { Departure, PlainSlipKind, Slip, StepMark, StepName } from '../steps/scheme.ts';
import { stepsText } from './steps.ts';

const slipText = translated(
  ({ number }) => {
    const left = ({ possible: { low, high } }: Departure): string =>
      low === high ? `only ${number(low)} is left` : `${number(low)} to ${number(high)} are left`;
    const leaves = (series: number, at: Departure): string =>
      `Series ${series} leaves the strategy at turn ${at.turn}: ${left(at)}, and ${number(at.guess)}`;
    return {
      plain: {
        'counts-zeros': 'Not yet. Mind that a number never starts with 0.',
        'rises-through-zero': 'Not yet. A number never starts with 0, and 0 does not come after 9.',
        'misses-final-zero': 'Not yet. Which digit can a number that goes down end in?',
        miscounts: 'Not yet. Write these numbers out, and count them again.',
        misadds: 'Not yet. This should be the sum of the three counts.',
        'series-missing':
          'Another number of turns is possible too. Look for a series that takes it.',
        'other-turn-counts': 'Not yet. Count the guesses in each series, the last one included.',
        exponents: 'Not yet. These are exponents; type the powers themselves, such as 8 or 2^3.',
        'other-powers': 'Not yet. You need two powers in a row: one up to n − 1, and one above it.',
        'exponent-for-m': 'Not yet. The exponent of the higher power is m − 1, not m.',
        'other-bound': 'Not yet. What is the exponent of the higher power?',
        'wrong-start': 'Look at turn 1: how many numbers are there from 1 to n − 1?',
        'stops-early': 'The table is not finished. Go on until only one number is left.',
        'other-worst-case': 'Not yet. Count the turns in the table, the last one included.',
        'other-reason': 'Not yet. Of 7 numbers, how many are left at most after one wrong guess?',
      } satisfies Record<PlainSlipKind, string>,
      series: {
        'not-the-middle': (series: number, at: Departure) =>
          `${leaves(series, at)} is not in the middle.`,
        'ruled-out': (series: number, at: Departure) => `${leaves(series, at)} is not possible.`,
        'wrong-end': (series: number) =>
          `Series ${series} should end just when the secret is named.`,
      },
      table: {
        misrounds: (turn: number) =>
          `Look at turn ${turn}: the guess itself drops out, so how many are left on the larger side?`,
        'not-halved': (turn: number) => `Turn ${turn} does not follow from the turn before it.`,
      },
    };
  },
  ({ number }) => {
    const left = ({ possible: { low, high } }: Departure): string =>
      low === high
        ? `alleen ${number(low)} is nog over`
        : `${number(low)} tot en met ${number(high)} zijn nog over`;
    const leaves = (series: number, at: Departure): string =>
      `Rijtje ${series} wijkt bij beurt ${at.turn} af van de strategie: ${left(at)}, en ${number(at.guess)}`;
    return {
      plain: {
        'counts-zeros': 'Nog niet goed. Let op: een getal begint nooit met een 0.',
        'rises-through-zero':
          'Nog niet goed. Een getal begint nooit met een 0, en na de 9 komt geen 0.',
        'misses-final-zero': 'Nog niet goed. Op welke cijfers kan zo’n getal eindigen?',
        miscounts: 'Nog niet goed. Schrijf deze getallen uit en tel ze opnieuw.',
        misadds: 'Nog niet goed. Tel de drie aantallen bij elkaar op.',
        'series-missing': 'Er kan nog een ander aantal beurten. Zoek daar ook een rijtje bij.',
        'other-turn-counts': 'Nog niet goed. Tel in elk rijtje de pogingen, ook de laatste.',
        exponents: 'Nog niet goed. Dit zijn exponenten; typ de machten zelf, zoals 8 of 2^3.',
        'other-powers':
          'Nog niet goed. Zoek twee machten na elkaar: de ene hoogstens n − 1, de andere groter.',
        'exponent-for-m': 'Nog niet goed. De exponent van de grootste macht is m − 1, niet m.',
        'other-bound': 'Nog niet goed. Wat is de exponent van de grootste macht?',
        'wrong-start': 'Kijk naar beurt 1: hoeveel getallen zijn er van 1 tot en met n − 1?',
        'stops-early': 'De tabel is nog niet af. Ga door tot er nog maar één getal over is.',
        'other-worst-case': 'Nog niet goed. Tel de beurten in de tabel, ook de laatste.',
        'other-reason':
          'Nog niet goed. Hoeveel van 7 getallen zijn er na één foute poging hoogstens over?',
      },
      series: {
        'not-the-middle': (series, at) => `${leaves(series, at)} ligt niet in het midden.`,
        'ruled-out': (series, at) => `${leaves(series, at)} kan het dus niet zijn.`,
        'wrong-end': (series: number) =>
          `Rijtje ${series} moet precies ophouden als het geheime getal is genoemd.`,
      },
      table: {
        misrounds: (turn) =>
          `Kijk naar beurt ${turn}: de poging zelf valt af. Hoeveel blijven er dan over aan de grootste kant?`,
        'not-halved': (turn) => `Beurt ${turn} volgt niet uit de beurt ervoor.`,
      },
    };
  },
);

const SHAPES: Partial<Record<StepName, 'list' | 'power'>> = {
  turnCounts: 'list',
  powers: 'power',
};

/** What to tell the pupil about one step: a sentence for each slip, and none for an empty step. */
export function explainStep(mark: StepMark, language: Language): string[] {
  const { step, verdict, slips, unreadable = [] } = mark;
  const text = stepsText[requireLanguage(language)];
  const unread = unreadable.map(text.unreadableSeries);
  if (verdict === 'right' || verdict === 'carried') return [text[verdict], ...unread];
  if (verdict === 'unreadable' && unread.length === 0)
    return [text.unreadable[SHAPES[step] ?? 'number']];
  return [...unread, ...slips.map((slip) => explainSlip(slip, language))];
}

function explainSlip(slip: Slip, language: Language): string {
  const { plain, series, table } = slipText[language];
  if ('departure' in slip) return series[slip.kind](slip.series, slip.departure);
  return 'turn' in slip ? table[slip.kind](slip.turn) : plain[slip.kind];
}
