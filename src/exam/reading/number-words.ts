// Numbers below a hundred in Dutch or English words: "zes", "tweeëntwintig", "twenty-two".

/** Each word with its value: `first` for the first on a line, and `step` more for each next. */
function counted(first: number, step: number, ...lines: string[]): [string, number][] {
  return lines.flatMap((line) =>
    line.split(' ').map((word, at): [string, number] => [word, first + step * at]),
  );
}

const UNITS = counted(
  1,
  1,
  'een twee drie vier vijf zes zeven acht negen',
  'one two three four five six seven eight nine',
);
const TEENS = counted(
  10,
  1,
  'tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien',
  'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
);
const TENS = counted(
  20,
  10,
  'twintig dertig veertig vijftig zestig zeventig tachtig negentig',
  'twenty thirty forty fifty sixty seventy eighty ninety',
);
const VALUES = new Map([...UNITS, ...TEENS, ...TENS]);

const either = (words: [string, number][]): string => `(${words.map(([word]) => word).join('|')})`;
const [UNIT, TEN] = [either(UNITS), either(TENS)];
/** "Een spel", "one can" and "ten hoogste" count nothing. */
const NO_NUMBER = String.raw`(?:een|one) (?!(?:of|or|en|and|beurt|turn)\b)|ten (?:hoogste|minste)`;
const IN_WORDS = new RegExp(
  String.raw`\b(?!${NO_NUMBER})(?:${UNIT}en${TEN}|${TEN}[ -]${UNIT}|${either([...VALUES])})\b`,
  'g',
);

/** `text` is in lower case, without accents. */
export function inDigits(text: string): string {
  return text.replace(IN_WORDS, (_, ...groups: (string | undefined)[]) =>
    String(groups.slice(0, 5).reduce((sum, word = '') => sum + (VALUES.get(word) ?? 0), 0)),
  );
}
