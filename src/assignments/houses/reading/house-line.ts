// What `HuisPrijs` says about a house.

export interface HouseLine {
  readonly bedrooms: number;
  readonly terrace: boolean;
}

const NUMBER_WORDS = [/geen|nul|no|zero/, /een|one|a/, /twee|two/, /drie|three/, /vier|four/];
const COUNT = `\\d{1,2}|${NUMBER_WORDS.map(({ source }) => source).join('|')}`;
const ROOM = '(?:slaap|slp|bed|kamer|room)';
/** Words and signs, but no line end, between a label and its value. */
const UP_TO = '[a-z()]*[^\\n\\w]+';

/** The surest first: `Huis 7, slaapkamers: 2`, then `2 slaapkamers`, and then any small number. */
const BEDROOMS = [
  new RegExp(`${ROOM}[a-z()]*[ \\t.]*[:=]\\s*(\\d{1,2})(?![.,]?\\d)`),
  new RegExp(`\\b(${COUNT})[ \\t-]*(?:x )?(?:[a-z]+e )?${ROOM}`),
  new RegExp(`${ROOM}${UP_TO}(?:is )?(\\d{1,2})(?![.,]?\\d)`),
  /(?<![\d.,])(\d{1,2})(?![.,]?\d)/,
];

const TERRACE = /terra[sc]/;
const NO_TERRACE = [
  /\b(geen|zonder|no|not|niet|without|nee|0)\b(?: (?:an?|een|eigen|[a-z]+n))?[ \t]*terra[sc]/,
  new RegExp(
    `terra[sc]${UP_TO}(?:(?:aanwezig|is)[^\\n\\w]+)?(nee|neen|no|n|false|geen|niet|none|afwezig|0)\\b`,
  ),
  /terra[sc]\w*[ \t]*[:?=][ \t]*[-✗✘❌x](?!\w)|terrasloos/u,
];

/** Null if it names no number of bedrooms. No mention of a terrace means that there is none. */
export function readHouseLine(printed: string): HouseLine | null {
  const text = printed.toLowerCase().replace('één', 'een');
  const match = BEDROOMS.map((pattern) => pattern.exec(text)).find(Boolean);
  const count = match?.[1];
  if (count === undefined) return null;
  const spelled = NUMBER_WORDS.findIndex(({ source }) => source.split('|').includes(count));
  return {
    bedrooms: spelled < 0 ? Number(count) : spelled,
    terrace: TERRACE.test(text) && !NO_TERRACE.some((pattern) => pattern.test(text)),
  };
}
