// Texts that look the same, and are not.

import type { Language } from '../../../i18n/language.ts';
import { translated } from '../../../i18n/translated.ts';
import { itemsOf, type Outcome } from '../outcome.ts';

const UNSEEN = translated(
  () => ({
    names: {
      ' ': 'a space',
      '\t': 'a tab',
      '\n': 'a line end',
      '\r': 'a carriage return',
      '\u00a0': 'a no-break space',
      '\u001b': 'a colour code',
    },
    other: (code: string) => `an invisible character (${code})`,
    start: 'at the start',
    end: 'at the end',
    after: (text: string) => `after '${text}'`,
    extra: (what: string, where: string) => `You have ${what} too many ${where}.`,
    missing: (what: string, where: string) => `You are missing ${what} ${where}.`,
    swapped: (what: string, where: string, wanted: string) =>
      `You have ${what} ${where}, where there should be ${wanted}.`,
    capitals: 'Only the capitals differ.',
    accents:
      'They look the same, but in one of them an accent is a character of its own, behind its letter.',
    lookAlike: (got: string, wanted: string) => `Your ${got} is another character than ${wanted}.`,
  }),
  () => ({
    names: {
      ' ': 'een spatie',
      '\t': 'een tab',
      '\n': 'een regeleinde',
      '\r': 'een carriage return',
      '\u00a0': 'een harde spatie',
      '\u001b': 'een kleurcode',
    },
    other: (code) => `een onzichtbaar teken (${code})`,
    start: 'aan het begin',
    end: 'aan het eind',
    after: (text) => `na '${text}'`,
    extra: (what, where) => `Bij jou staat er ${where} ${what} te veel.`,
    missing: (what, where) => `Bij jou ontbreekt ${where} ${what}.`,
    swapped: (what, where, wanted) => `Bij jou staat ${where} ${what} in plaats van ${wanted}.`,
    capitals: 'Alleen de hoofdletters verschillen.',
    accents:
      'Ze zien er hetzelfde uit, maar in een van de twee is een accent een los teken achter de letter.',
    lookAlike: (got, wanted) => `Jouw ${got} is een ander teken dan ${wanted}.`,
  }),
);

/** With the colour codes of a terminal. */
const BLANKS = /\p{Cc}\[[\d;]*m|[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
/** Signs and letters of other alphabets that pass for those on a keyboard. */
const LOOK_ALIKE = /[\p{Pd}\p{Pi}\p{Pf}−´′×\p{sc=Cyrillic}\p{sc=Greek}]/u;

const isBlank = (character: string): boolean => character.search(BLANKS) === 0;
const codeOf = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** With a sign for each control character, such as a line end. */
export function visible(text: string): string {
  return text.replace(/\p{Cc}/gu, (one) => {
    const code = one.charCodeAt(0);
    return { '\n': '↵', '\t': '⇥' }[one] ?? (code < 32 ? String.fromCharCode(0x2400 + code) : '�');
  });
}

/** A sentence on the first texts in two outcomes that differ, if that is easy to overlook. */
export function unseenBetween(
  expected: Outcome,
  actual: Outcome,
  language: Language,
): string | undefined {
  if (typeof expected === 'string' && typeof actual === 'string')
    return expected === actual ? undefined : unseenIn(expected, actual, UNSEEN[language]);
  const [wanted, got] = [itemsOf(expected), itemsOf(actual)];
  const at = wanted.findIndex((one, index) => JSON.stringify(one) !== JSON.stringify(got[index]));
  return at < 0 ? undefined : unseenBetween(wanted[at] ?? null, got[at] ?? null, language);
}

function unseenIn(expected: string, actual: string, text: typeof UNSEEN.en): string | undefined {
  const agree = (form: (one: string) => string): boolean => form(expected) === form(actual);
  if (agree((one) => one.normalize())) return text.accents;
  if (agree((one) => one.toLowerCase())) return text.capitals;

  const [model, work] = [Array.from(expected), Array.from(actual)];
  const at = [...work, ''].findIndex((one, index) => one !== model[index]);
  const [wanted = '', got = ''] = [model[at], work[at]];
  if (!agree((one) => one.replace(BLANKS, '').normalize())) {
    const isAlike = LOOK_ALIKE.test(wanted + got) && agree((one) => one.replaceAll(got, wanted));
    const coded = (one: string): string => `${one} (${codeOf(one)})`;
    return isAlike && got && wanted ? text.lookAlike(coded(got), coded(wanted)) : undefined;
  }

  const names: Partial<Record<string, string>> = text.names;
  const nameOf = (one: string): string => names[one] ?? text.other(codeOf(one));
  const word = /\S{1,20}(?=\s*$)/u.exec(work.slice(Math.max(0, at - 40), at).join(''))?.[0];
  const isAtEnd = work.slice(at).every(isBlank);
  const where = word ? (isAtEnd ? text.end : text.after(visible(word))) : text.start;
  if (isBlank(got) && isBlank(wanted)) return text.swapped(nameOf(got), where, nameOf(wanted));
  if (isBlank(got)) return text.extra(nameOf(got), where);
  return isBlank(wanted) ? text.missing(nameOf(wanted), where) : text.accents;
}
