/** What a heading says of its column. */
export type Role =
  /** "gok", "Your guess" */
  | 'picks'
  /** A bare "number", which may be a place in a list too. */
  | 'number'
  /** "aantal", "Times picked" */
  | 'counts'
  /** "Aantal pogingen": it counts something, but maybe not picks. */
  | 'amount'
  /** "ID", "klasnummer" */
  | 'index'
  /** "Leeftijd": it describes who picked. */
  | 'trait'
  | 'unknown';

const anyOf = (...words: string[]): RegExp => new RegExp(`^(${words.join('|')})$`);

const PICK = anyOf(
  '.*getal(len)?|gok(je|ken)?|.*keuzes?|gekozen|geheim|antwoord(en)?|waarde',
  'guess(es)?|pick(s|ed)?|choices?|chosen|secrets?|answers?|values?',
);
const NUMBER = anyOf('numbers?|(geluks|lievelings)?nummers?');
const COUNT = anyOf(
  'aantal(len)?|keer|keren|vaak|gewicht|stemmen|turf|leerlingen|studenten|personen',
  'counts?|.*freq.*|times|often|many|weights?|votes|tally|occurrences|students|pupils|people',
);
const COUNT_ALONE = anyOf('n|f|totaal|total');
/** What may stand beside a word for counts without changing what is counted. */
const OF_PICKS = anyOf(
  'hoe|van|gekozen|genoemd|keuzes|totaal|absolute',
  'how|of|number|no|nr|picks|picked|chosen|total',
);
const OF_THE_PICKER = anyOf(
  'je|jouw|mijn|het|een|welk|kies|koos|favoriete?',
  'your|my|the|a|which|what|is|choose|favou?rite|lucky',
);
const INDEX = anyOf('id|nr|no|#|index|idx|rij|row|unnamed|(student|leerling|volg)(id|nr)');
const NUMBERED =
  /^(student|leerling|pupil|volg|klas|class|stam|lijst|list|rij|row) ?(nummer|number)$/;
const TRAIT = anyOf('leeftijd|klas|groep|(leer|geboorte)?jaar|age|class|group|year');
const NOTHING = anyOf('geen|niet|no|not');
const LONGEST = 200;

export function roleOf(heading: string): Role {
  const words: string[] = wordsOf(heading);
  const has = (kind: RegExp): boolean => words.some((word) => kind.test(word));
  const hasOnly = (...kinds: RegExp[]): boolean =>
    words.every((word) => kinds.some((kind) => kind.test(word)));
  const phrase = words.join(' ');

  if (COUNT_ALONE.test(phrase)) return 'counts';
  if (has(COUNT) || /\b(number|no) of\b/.test(phrase))
    return hasOnly(COUNT, OF_PICKS) ? 'counts' : 'amount';
  if (has(INDEX) || NUMBERED.test(phrase)) return 'index';
  if (has(PICK)) return 'picks';
  if (has(NUMBER) && hasOnly(NUMBER, OF_THE_PICKER, /^(between|and|from|to|tussen|en|van|tot)$/))
    return 'number';
  return has(TRAIT) ? 'trait' : 'unknown';
}

/** Whether a cell could head picks or counts. "No answer" is what a pupil filled in. */
export function headsPicks(cell: string): boolean {
  const [first = ''] = wordsOf(cell);
  return !NOTHING.test(first) && ['picks', 'number', 'counts'].includes(roleOf(cell));
}

function wordsOf(heading: string): string[] {
  const apart = heading.slice(0, LONGEST).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return apart.toLowerCase().match(/\p{L}+|#/gu) ?? [];
}

const TOTAL = /^(sub|eind|grand )?tota(al|l|len|ls)\b/i;
const STATISTIC = /^(som|sum|gemiddelde?|mean|average|mediaan|median|aantal|count)\P{L}*$/iu;

/** Whether a row sums up the others. After a pick, "average" is a pupil's remark. */
export function isSummary(cells: readonly string[]): boolean {
  const [first = '', second = '', third] = cells.filter(Boolean);
  if (TOTAL.test(first) || STATISTIC.test(first)) return true;
  return third === undefined && /^\d+$/.test(first) && /^tota(al|l)$/i.test(second);
}
