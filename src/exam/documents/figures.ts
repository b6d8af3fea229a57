type Rows = readonly (readonly string[])[];

/** The characters that fit beside the headings, and those that a cell's borders take. */
const ROOM = 64;
const PADDING = 3;

/** A step's table in parts that fit the width of a page, each with the headings. */
export function partsOf(table: Rows): Rows[] {
  const cells = table.map((row) => row.slice(1));
  const widthAt = (column: number): number =>
    PADDING + Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const starts: number[] = [];
  let used = Infinity;
  for (const column of (cells[0] ?? []).keys()) {
    used += widthAt(column);
    if (used <= ROOM) continue;
    starts.push(column);
    used = widthAt(column);
  }
  return starts.map((start, at) =>
    table.map(([heading = '', ...row]) => [heading, ...row.slice(start, starts[at + 1])]),
  );
}
