import type { Work } from '../../work.ts';

/**
 * Whole weights for the columns of a regular square matrix that give every row the same positive
 * sum. Bareiss's elimination: each division is exact, so no fraction ever appears.
 */
export function* equalisingWeights(matrix: readonly (readonly number[])[]): Work<bigint[]> {
  let rows = matrix.map((row) => [...row.map(BigInt), 1n]);
  let divisor = 1n;
  for (let step = 0; step < rows.length; step++) {
    // Each step drops the column that it has cleared, so the next one is always first.
    const found = rows.findIndex((row, index) => index >= step && row[0] !== 0n);
    [rows[step], rows[found]] = [rows[found]!, rows[step]!];
    const [pivot, ...pivotRow] = rows[step]!;
    rows = rows.map(([factor, ...row], index) =>
      index === step
        ? row
        : row.map((entry, column) => (entry * pivot! - factor! * pivotRow[column]!) / divisor),
    );
    divisor = pivot!;
    yield step / rows.length;
  }
  return rows.map(([weight]) => (divisor < 0n ? -weight! : weight!));
}
