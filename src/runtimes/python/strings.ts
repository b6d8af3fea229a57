/** A comment or a string. Quotes that are never closed make no string, so the rest stays code. */
export const COMMENT_OR_STRING =
  /#.*|"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^\\"\n])*"?|'(?:\\[^]|[^\\'\n])*'?/g;

/** The code alone: what is commented out or quoted defines and imports nothing. */
export function withoutStrings(text: string): string {
  return text.replace(COMMENT_OR_STRING, '');
}
