import { translated } from '../../i18n/translated.ts';

export type CodeName = 'training' | 'homework';

const DUTCH = { training: 'trainingscode', homework: 'huiswerkcode' };

export const training = translated(
  () => ({
    'too-dear': (v: { price: number; budget: number }) =>
      `A house of ${v.price} euros is too dear for a budget of ${v.budget} euros.`,
    'input-ended': () =>
      'The input ended before the training did. Give one line for each question.',
    'training-finished': () => 'This training is finished: there is nothing left to decide.',
    'training-unfinished': () => 'This training is not finished, so it has no review yet.',
    'code-length': (v: { text: string; length: number; expected: number; kind?: CodeName }) =>
      v.length === 0
        ? `The ${v.kind ?? 'training'} code is missing.`
        : `"${v.text}" is not a ${v.kind ?? 'training'} code: it has ${v.length} symbols instead of ${v.expected}. Copy it again.`,
    'code-symbol': (v: { text: string; symbol: string }) =>
      `The code ${v.text} has a "${v.symbol}", which no code has. Copy it again.`,
    'code-damaged': (v: { text: string }) =>
      `The code ${v.text} has a typing error. Copy it again.`,
    'code-version': (v: { text: string }) =>
      `The code ${v.text} comes from a newer Raadlab. Update Raadlab to open it.`,
    'code-kind': (v: { text: string; kind: CodeName }) =>
      `${v.text} is a ${v.kind} code, which cannot be opened here. The debrief reads it.`,
  }),
  () => ({
    'too-dear': (v) =>
      `Een huis van ${v.price} euro is te duur voor een budget van ${v.budget} euro.`,
    'input-ended': () =>
      'De invoer hield op voordat de training klaar was. Geef voor elke vraag één regel.',
    'training-finished': () => 'Deze training is afgelopen: er valt niets meer te kiezen.',
    'training-unfinished': () => 'Deze training is nog niet af, dus er is nog geen terugblik.',
    'code-length': (v) =>
      v.length === 0
        ? `De ${DUTCH[v.kind ?? 'training']} ontbreekt.`
        : `"${v.text}" is geen ${DUTCH[v.kind ?? 'training']}: er staan ${v.length} tekens in plaats van ${v.expected}. Neem de code opnieuw over.`,
    'code-symbol': (v) =>
      `In de code ${v.text} staat een "${v.symbol}", en die komt in geen enkele code voor. Neem de code opnieuw over.`,
    'code-damaged': (v) => `Er zit een typefout in de code ${v.text}. Neem de code opnieuw over.`,
    'code-version': (v) =>
      `De code ${v.text} komt uit een nieuwere Raadlab. Werk Raadlab bij om hem te openen.`,
    'code-kind': (v) =>
      `${v.text} is een ${DUTCH[v.kind]}, en die kun je hier niet openen. Bij de nabespreking kan dat wel.`,
  }),
);
