// What a heading says about its column, in Dutch or English.

import { clipped } from './entry.ts';
import { wordSet, wordsOf } from './names.ts';

/**
 * `own` is the name that a form asks for, `name` one that it may have filled in itself, and
 * `address` and `number` tell people apart where there is no name.
 */
export type Role = 'own' | 'first' | 'infix' | 'last' | 'name' | 'address' | 'number' | 'code';

const PEOPLE = `deelnemer cursist leerling student trainee participant pupil learner attendee persoon
  person speler player medewerker employee kandidaat candidate respondent afzender sender wie who`;
const PERSON = wordSet(PEOPLE);
const FIRST = wordSet('voornaam roepnaam first given firstname forename');
const INFIX = wordSet(
  'tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv tv infix prefix middle',
);
const LAST = wordSet('achternaam familienaam last family surname lastname');
const NAME = wordSet('naam namen name names fullname weergavenaam nickname bijnaam alias');
/** Words that leave a heading about the person who answers. Any other makes it about something else. */
const NEUTRAL = wordSet(`
  wat is je jouw uw de van en voor volledige hele eigen vul typ schrijf geef hier in op ben jij graag
  what what's your the of and full display enter type write please here are you optioneel verplicht
  optional required
`);

const ASKS_OWN_NAME =
  /\bhoe heet (?:je|jij|u)$|\b(?:je|jouw|uw|your) (?:eigen |volledige |full |own )?(?:naam|name)\b(?! van| of)|^(?:naam|name) (?:en|and) /;
const ADDRESS =
  /^(?:(?:wat is |what is )?(?:je|jouw|uw|your) )?(?:e ?mail|mail|gebruikersnaam|user ?name)(?: ?add?ress?)?$/;
/** "Naam (zoals op je badge)" asks for a name, and "Naam (van je docent)" for another's. */
const ASIDE = /\((?!van |of )(?:[^)]* [^)]*|s)\)/gi;
/** A quiz adds columns for the points and feedback on each question. */
const QUIZ_EXTRA = /^(?:points|punten|feedback) - |\[(?:score|feedback)\]$/i;

export function roleOf(heading: string): Role | undefined {
  if (QUIZ_EXTRA.test(heading)) return undefined;
  const words = wordsOf(clipped(heading).replace(ASIDE, '')).flatMap(apart);
  const phrase = words.join(' ');
  const has = (set: ReadonlySet<string>): boolean => words.some((word) => set.has(word));
  const onlyAbout = (...sets: ReadonlySet<string>[]): boolean =>
    words.every((word) => NEUTRAL.has(word) || sets.some((set) => set.has(word)));

  if (onlyAbout(PERSON, FIRST, INFIX, LAST, NAME)) {
    if (has(LAST))
      return has(FIRST) || (/\bvoor en\b|naam en\b|name and\b/.test(phrase) && !has(INFIX))
        ? 'own'
        : 'last';
    if (has(FIRST)) return /\b(?:en|and)\b/.test(phrase) ? 'own' : 'first';
    if (has(INFIX)) return 'infix';
    if (has(NAME) && words.length === 1) return 'name';
    if (has(NAME) || has(PERSON)) return has(NAME) || words.length > 1 ? 'own' : 'name';
  }
  if (
    /(?<!post|zip |postal |geen |no )codes?\b|^(?:resultaat|result|uitslag|ronde|round|poging|attempt|huiswerk|homework)$/.test(
      phrase,
    )
  )
    return 'code';
  if (ASKS_OWN_NAME.test(phrase)) return 'own';
  if (ADDRESS.test(phrase)) return 'address';
  if (has(PERSON) && words.length === 2 && /(?:nummer|nr|number|id)$/.test(phrase)) return 'number';
  return undefined;
}

/** Dutch writes "leerlingnaam" as one word. */
function apart(word: string): string[] {
  const [, person = '', rest] = /^(.+?)(?:s|'s|en)?(naam|name|nummer|nr|)$/.exec(word) ?? [];
  return PERSON.has(person) ? (rest ? [person, rest] : [person]) : [word];
}
