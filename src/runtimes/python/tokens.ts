import type { Token } from '../language.ts';
import { COMMENT_OR_STRING } from './strings.ts';

const KEYWORDS = `False None True and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`;
const FIXED = new Set(KEYWORDS.split(/\s+/));

const TOKEN = new RegExp(
  `(?:[rbfu]{1,2}(?=["']))?(?:${COMMENT_OR_STRING.source})|[\\p{L}\\d_]+|\\n|\\S`,
  'giu',
);

/** Comments and docstrings are left out, and all other strings are alike. */
export function blocksOf(source: string): Token[][] {
  let tokens: Token[] = [];
  const blocks = [tokens];
  let line = 1;
  for (const { 0: text, index } of source.matchAll(TOKEN)) {
    if (source[index - 1] === '\n' && ['class', 'def'].includes(text)) blocks.push((tokens = []));
    if (/^\w*["']/.test(text)) {
      // A string at the start of a line says something to the reader, not to Python.
      if (tokens.at(-1)?.line === line) tokens.push({ text: '"', isName: false, line });
    } else if (!/^[#\n]/.test(text)) {
      tokens.push({ text, isName: /^[\p{L}_]/u.test(text) && !FIXED.has(text), line });
    }
    line += text.split('\n').length - 1;
  }
  return blocks;
}
