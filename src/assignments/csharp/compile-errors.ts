// What a compiler error means, by its number and the names that its text quotes.

import type { CompileError } from '../../runtimes/csharp/csharp.ts';

/** Why one type does not go where another is wanted. */
export type Mismatch =
  'from-text' | 'to-text' | 'to-char' | 'to-bool' | 'fraction' | 'void' | 'other';

export type CompileMistake =
  | { readonly kind: 'missing-symbol' | 'stray-symbol'; readonly symbol: string }
  | { readonly kind: Bare }
  | { readonly kind: Named; readonly name: string }
  | { readonly kind: 'unknown-member'; readonly name: string; readonly owner: string }
  | { readonly kind: 'missing-argument'; readonly name: string; readonly parameter: string }
  | { readonly kind: 'argument-count'; readonly name: string; readonly count: number }
  | {
      readonly kind: 'operands';
      readonly operator: string;
      readonly left: string;
      readonly right: string;
    }
  | {
      readonly kind: 'conversion';
      readonly from: string;
      readonly to: string;
      readonly mismatch: Mismatch;
    };

type Bare =
  | 'pasted-character'
  | 'missing-word'
  | 'open-text'
  | 'long-char'
  | 'stray-else'
  | 'extra-brace'
  | 'misplaced-code'
  | 'no-return-type'
  | 'no-statement'
  | 'no-break'
  | 'no-main'
  | 'optional-first'
  | 'not-called';

type Named =
  | 'nested-method'
  | 'unknown-name'
  | 'unknown-type'
  | 'private'
  | 'less-public'
  | 'needs-object'
  | 'needs-class'
  | 'no-return'
  | 'void-return'
  | 'unassigned'
  | 'declared-twice'
  | 'declared-later'
  | 'read-only'
  | 'no-method';

type Reader = (quoted: readonly string[], text: string) => CompileMistake | undefined;

const WHOLE = /^(s?byte|u?short|u?int|u?long)$/;
const FRACTION = /^(float|double|decimal)$/;
/** What the compiler calls a method without its brackets. */
const UNCALLED = 'method group';

const bare =
  (kind: Bare): Reader =>
  () => ({ kind });
/** Of `Program.Total(int)` the parameters are left out. */
const shortened = (name = ''): string => name.replace(/\(.*\)$/, '');
const named =
  (kind: Named, at = 0): Reader =>
  (quoted) => ({ kind, name: shortened(quoted[at]) });
const missing =
  (symbol: string): Reader =>
  () => ({ kind: 'missing-symbol', symbol });

const unknownMember: Reader = ([owner = '', name = '']) => ({
  kind: 'unknown-member',
  owner,
  name,
});
const argumentCount: Reader = ([name = ''], text) => ({
  kind: 'argument-count',
  name,
  count: Number(/takes (\d+)/.exec(text)?.[1]),
});
const conversion: Reader = ([from = '', to = '']) =>
  from === UNCALLED
    ? { kind: 'not-called' }
    : { kind: 'conversion', from, to, mismatch: mismatchOf(from, to) };

function mismatchOf(from: string, to: string): Mismatch {
  const isNumber = (type: string): boolean => WHOLE.test(type) || FRACTION.test(type);
  if (from === 'void') return 'void';
  if (to === 'bool') return 'to-bool';
  if (from === 'string' && to === 'char') return 'to-char';
  if (from === 'string' && isNumber(to)) return 'from-text';
  if (to === 'string' && (isNumber(from) || from === 'char')) return 'to-text';
  return FRACTION.test(from) && WHOLE.test(to) ? 'fraction' : 'other';
}

const READERS: Readonly<Partial<Record<string, Reader>>> = {
  CS0019: ([operator = '', left = '', right = '']) =>
    [left, right].includes(UNCALLED)
      ? { kind: 'not-called' }
      : { kind: 'operands', operator, left, right },
  CS0029: conversion,
  CS0050: named('less-public'),
  CS0051: named('less-public'),
  CS0053: named('less-public'),
  CS0101: named('declared-twice', 1),
  CS0102: named('declared-twice', 1),
  CS0103: named('unknown-name'),
  CS0106: ([name = '']) =>
    /^(public|private)$/.test(name) ? { kind: 'nested-method', name } : undefined,
  CS0111: named('declared-twice', 1),
  CS0116: bare('misplaced-code'),
  CS0117: unknownMember,
  CS0120: named('needs-object'),
  CS0122: named('private'),
  CS0127: named('void-return'),
  CS0128: named('declared-twice'),
  CS0136: named('declared-twice'),
  CS0161: named('no-return'),
  CS0163: bare('no-break'),
  CS0165: named('unassigned'),
  CS0176: named('needs-class'),
  CS0200: named('read-only'),
  CS0201: bare('no-statement'),
  CS0246: named('unknown-type'),
  CS0266: conversion,
  CS0272: named('read-only'),
  CS0428: bare('not-called'),
  CS0841: named('declared-later'),
  CS1001: bare('missing-word'),
  CS1002: missing(';'),
  CS1003: ([symbol = '']) => ({ kind: 'missing-symbol', symbol }),
  CS1010: bare('open-text'),
  CS1012: bare('long-char'),
  CS1022: bare('extra-brace'),
  CS1026: missing(')'),
  CS1056: bare('pasted-character'),
  CS1061: unknownMember,
  CS1501: argumentCount,
  CS1503: conversion,
  CS1513: missing('}'),
  CS1514: missing('{'),
  CS1519: bare('misplaced-code'),
  CS1520: bare('no-return-type'),
  // Where the term is a character that it does not know, the compiler quotes nothing.
  CS1525: ([symbol]) => (symbol ? { kind: 'stray-symbol', symbol } : { kind: 'pasted-character' }),
  CS1729: argumentCount,
  CS1737: bare('optional-first'),
  CS1955: named('no-method'),
  CS5001: bare('no-main'),
  CS7036: ([parameter = '', name]) => ({
    kind: 'missing-argument',
    parameter,
    name: shortened(name),
  }),
  CS8070: bare('no-break'),
  CS8641: bare('stray-else'),
  CS8803: bare('misplaced-code'),
};

export const EXPLAINED_ERRORS = Object.keys(READERS);

/** `text` is the compiler's, in English. */
export function compileMistakeOf({
  code,
  text,
}: Pick<CompileError, 'code' | 'text'>): CompileMistake | undefined {
  const quoted = Array.from(text.matchAll(/'(.+?)'(?!\w)/g), ([, name = '']) => name);
  return READERS[code]?.(quoted, text);
}
