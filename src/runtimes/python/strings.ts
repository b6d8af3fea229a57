/** A comment or a string. Quotes that are never closed make no string, so the rest stays code. */
export const COMMENT_OR_STRING =
  /#.*|"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^\\"\n])*"?|'(?:\\[^]|[^\\'\n])*'?/g;

/** The code alone: what is commented out or quoted defines and imports nothing. */
export function withoutStrings(text: string): string {
  return text.replace(COMMENT_OR_STRING, '');
}

const TOKEN = new RegExp(`${COMMENT_OR_STRING.source}|\\\\\\n|[()[\\]{}\\n]`, 'g');

/** Just past the line end that is not inside brackets or a string, nor after a backslash. */
export function endOfStatement(text: string, start: number): number {
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    if ('([{'.includes(token[0])) depth++;
    else if (')]}'.includes(token[0])) depth--;
    else if (token[0] === '\n' && depth <= 0) return TOKEN.lastIndex;
  }
  return text.length;
}
