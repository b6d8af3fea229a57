const PIECE =
  /("""|''')[^]*?\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*|\\["']|\\\r?\n *-?|[^]/g;

/**
 * The lines of code or YAML without comments, and with `~` for all that stands in quotes or
 * brackets, or is carried on by a backslash. A dash or a colon that is left is one of the outline.
 */
export function maskedLines(text: string): string[] {
  let depth = 0;
  const masked = text.replace(PIECE, (piece) => {
    if (piece.startsWith('#')) return '';
    if (')]}'.includes(piece)) depth = Math.max(0, depth - 1);
    const isInside = depth > 0 || piece.length > 1;
    if ('([{'.includes(piece)) depth++;
    return isInside ? piece.replace(/\S/g, '~') : piece;
  });
  return masked.split('\n').map((line) => line.trimEnd());
}
