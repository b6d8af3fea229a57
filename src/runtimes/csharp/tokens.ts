import type { Token } from '../language.ts';

const KEYWORDS = `abstract as async await base bool break case catch char class const continue decimal
  default do double else enum false finally float for foreach get goto if in int interface internal is
  long namespace new null object out override params private protected public readonly record ref
  return sealed set static string struct switch this throw true try using var virtual void while yield`;
const FIXED = new Set(KEYWORDS.split(/\s+/));

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|#.*/;
const LITERAL =
  /"{3,}[^]*?(?:"{3,}|$)|@\$?"(?:[^"]|"")*"?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.\w*)'/;
const TOKEN = new RegExp(
  `(${COMMENT.source})|(${LITERAL.source})|[\\p{L}\\d_]+|=>|\\n|[^\\s$]`,
  'gu',
);

/** Comments are left out, and all strings are alike. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const [text, comment, literal] of source.matchAll(TOKEN)) {
    if (literal) tokens.push({ text: '"', isName: false, line });
    else if (!comment && text !== '\n')
      tokens.push({ text, isName: /^[\p{L}_]/u.test(text) && !FIXED.has(text), line });
    line += text.split('\n').length - 1;
  }
  return tokens;
}

/** The places among the tokens at which a method is defined, rather than called. */
export function methodsAmong(tokens: readonly Token[]): number[] {
  const open: number[] = [];
  return tokens.flatMap(({ text }, at) => {
    if (text === '(') open.push(at);
    if (text !== ')') return [];
    const name = (open.pop() ?? 0) - 1;
    const hasBody = ['{', '=>'].includes(tokens[at + 1]?.text ?? '');
    return hasBody && tokens[name]?.isName && tokens[name - 1]?.text !== 'new' ? name : [];
  });
}

/** A block for each method, so that their order does not matter. */
export function blocksOf(source: string): Token[][] {
  const tokens = tokensOf(source);
  const starts = [0, ...methodsAmong(tokens)];
  return starts.map((start, at) => tokens.slice(start, starts[at + 1]));
}
