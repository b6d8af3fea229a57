// Finds codes in any text. A checksum vouches for a sound one; a damaged one shows by its shape.

/** A kind of code: four groups of four letters and digits, with a checksum. */
export interface CodeKind {
  /** The capitals that these codes start with: one for each format. */
  readonly prefix: string;
  /** Whether the checksum holds. `symbols` are in capitals, without dashes or spaces. */
  readonly isSound: (symbols: string) => boolean;
  /** Whether a sound code is one to start from, which holds nobody's work. */
  readonly isHandOut: (symbols: string) => boolean;
  /** Whether a sound code holds a number that is drawn from this name, and so is that person's. */
  readonly isMadeFor?: (symbols: string, name: string) => boolean;
  /** Whether `text` has the shape of a damaged code, but is probably something else. */
  readonly isLookAlike?: (text: string) => boolean;
}

export interface Found {
  /** As it was typed. */
  readonly code: string;
  readonly start: number;
  readonly end: number;
  readonly isSound: boolean;
}

export const CODE_LENGTH = 16;

const WHOLE = /[a-z\d]{4}(?:[\p{Zs}\p{Pd}]{0,3}[a-z\d]{4}){3}(?![\p{L}\d])/iuy;
const DASHED = /[a-z\d]{3,9}(?:\p{Pd}[\p{L}\d]{1,9}){1,4}(?![\p{L}\d@]|\.\p{L})/iuy;
const SPACED = /[a-z\d]{3,5}(?: [a-z\d]{3,5}){2,3}(?![\p{L}\d@])/iuy;
const UNBROKEN = /[a-z\d]{12,20}(?![\p{L}\d@]|\.\p{L})/iuy;
const FOUR_BY_FOUR = /^\w{4}(?:\p{Pd}\w{4}){3}$/u;
/** More room than a code takes, however it is spaced. */
const LONGEST = 3 * CODE_LENGTH;

const startsByPrefix = new Map<string, RegExp>();

export function symbolsOf(text: string): string {
  return text.replace(/[\s\p{Pd}]/gu, '').replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** The codes in `text`, up to `most` of them. */
export function findCodes(text: string, kind: CodeKind, most = Infinity): Found[] {
  if (text.length < CODE_LENGTH / 2) return [];
  if (text.length <= LONGEST && isSound(text, kind))
    return [{ code: text, start: 0, end: text.length, isSound: true }];

  const found: Found[] = [];
  for (let start = nextStart(text, 0, kind); start >= 0 && found.length < most;) {
    const sound = soundAt(text, start, kind);
    const code = sound ?? damagedAt(text, start, kind);
    const end = start + (code?.length ?? 1);
    if (code) found.push({ code, start, end, isSound: sound !== undefined });
    start = nextStart(text, end, kind);
  }
  return found;
}

/** Whether `text` is the first group of a code and no more. */
export function isStump(text: string, { prefix, isLookAlike }: CodeKind): boolean {
  if (isLookAlike?.(text)) return false;
  return /^[A-Z\d]{4}-?$/.test(text) && hasPrefix(text, prefix) && /\d/.test(text);
}

/** The next word that begins with the prefix, or with a group and a dash: the slip may be there. */
function nextStart(text: string, from: number, { prefix }: CodeKind): number {
  const starts =
    startsByPrefix.get(prefix) ??
    new RegExp(`(?<![\\p{L}\\d])(?:[${prefix}]|[a-z\\d]{3,4}\\p{Pd}(?=\\w{4}\\p{Pd}))`, 'giu');
  startsByPrefix.set(prefix, starts);
  starts.lastIndex = from;
  return starts.exec(text)?.index ?? -1;
}

export function hasPrefix(symbols: string, prefix: string): boolean {
  return symbols !== '' && prefix.includes(symbols.charAt(0));
}

function isSound(text: string, kind: CodeKind): boolean {
  const symbols = symbolsOf(text);
  return symbols.length === CODE_LENGTH && hasPrefix(symbols, kind.prefix) && kind.isSound(symbols);
}

function matchAt(shape: RegExp, text: string, start: number): string | undefined {
  shape.lastIndex = start;
  return shape.exec(text)?.[0];
}

function soundAt(text: string, start: number, kind: CodeKind): string | undefined {
  const code = matchAt(WHOLE, text, start);
  return code && isSound(code, kind) ? code : undefined;
}

function damagedAt(text: string, start: number, kind: CodeKind): string | undefined {
  // Part of a longer whole, such as a path or an identifier.
  if (/\w[\p{Pd}./@]$/u.test(text.slice(Math.max(0, start - 2), start))) return undefined;
  const code = [DASHED, UNBROKEN, SPACED]
    .map((shape) => matchAt(shape, text, start))
    .find((match) => match && isCodeLike(match, kind) && !kind.isLookAlike?.(match));
  // In "ROOS RC22 2225 6222 HZT9" the first four words only look like a code.
  const hidesSound = Array.from(code?.matchAll(/[ \p{Pd}]/gu) ?? []).some(({ index }) =>
    soundAt(text, start + index + 1, kind),
  );
  return hidesSound ? undefined : code;
}

/** Words have no digits in them, and user names or titles only at the end: "Ruben2008". */
function isCodeLike(text: string, { prefix }: CodeKind): boolean {
  if (!/\d/.test(text)) return FOUR_BY_FOUR.test(text) && text === text.toUpperCase();
  const isMixed = /^[a-z]\w{0,2}\d/i.test(text) || /\d[a-z]|[a-z]\d+\W\w/i.test(text);
  if (!hasPrefix(symbolsOf(text), prefix))
    return /[a-z]/i.test(text) && /^\w{3,4}(?:\p{Pd}\w{4}){3}$/u.test(text);
  if (text.includes(' ')) return /^\w*\d/.test(text) || (isMixed && text === text.toUpperCase());
  return isMixed || FOUR_BY_FOUR.test(text);
}
