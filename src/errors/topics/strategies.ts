import { translated } from '../../i18n/translated.ts';

export const strategies = translated(
  ({ number }) => ({
    'too-many-numbers': (v: { size: number; max: number }) =>
      `The range has ${number(v.size)} numbers, and the limit for this strategy is ${number(v.max)}. Make it smaller.`,
    'easy-outside': (v: { low: number; high: number }) =>
      `The range must hold all the easy numbers. Let it run from ${v.low} or less to ${v.high} or more.`,
    'other-range': (v: { low: number; high: number }) =>
      `This strategy only finds secrets from ${number(v.low)} to ${number(v.high)}.`,
    'not-proved': (v: { low: number; high: number }) =>
      `The strategy found for ${number(v.low)} to ${number(v.high)} could not be proved best, so none is given.`,
  }),
  ({ number }) => ({
    'too-many-numbers': (v) =>
      `Het bereik telt ${number(v.size)} getallen, en voor deze strategie is de grens ${number(v.max)}. Maak het kleiner.`,
    'easy-outside': (v) =>
      `Alle makkelijk te onthouden getallen moeten in het bereik liggen. Laat het minstens van ${v.low} tot en met ${v.high} lopen.`,
    'other-range': (v) =>
      `Deze strategie vindt alleen getallen van ${number(v.low)} tot en met ${number(v.high)}.`,
    'not-proved': (v) =>
      `Het is niet gelukt te bewijzen dat de gevonden strategie voor ${number(v.low)} tot en met ${number(v.high)} de beste is.`,
  }),
);
