import type { Highs } from 'highs';

/** A zero-sum game that grows: the thinker chooses a row, the player a column, and pays the entry. */
export interface MatrixGame {
  addColumn(entries: readonly number[]): void;
  /** In floating point: good for steering, no proof. */
  solve(): { value: number; thinker: number[] };
  /** The columns in play in the last solution, and the equally many rows that hold them tight. */
  basis(): { columns: number[]; rows: number[] };
  dispose(): void;
}

const TIGHTEST_TOLERANCE = 1e-10;
const PRIMAL_SIMPLEX = 4;

/** The game as the linear program "maximise Σx with Ax <= 1", whose optimum is 1 / value. */
export function matrixGame(highs: Highs, rowCount: number): MatrixGame {
  const model = highs.createModel();
  model.options.set({
    output_flag: false,
    // A new column leaves the last solution feasible, so the primal method goes on from there.
    simplex_strategy: PRIMAL_SIMPLEX,
    presolve: 'off',
    primal_feasibility_tolerance: TIGHTEST_TOLERANCE,
    dual_feasibility_tolerance: TIGHTEST_TOLERANCE,
  });
  const indices = Array.from({ length: rowCount }, (_, row) => row);
  for (let row = 0; row < rowCount; row++)
    model.addRow(-highs.infinity, 1, { indices: [], values: [] });

  return {
    addColumn: (values) => void model.addCol(-1, 0, highs.infinity, { indices, values }),
    solve() {
      model.run();
      const value = -1 / model.getObjectiveValue();
      return {
        value,
        thinker: Array.from(model.getSolution().rowDual, (dual) => Math.max(0, -dual * value)),
      };
    },
    basis() {
      const { colStatus, rowStatus } = model.getBasis();
      const where = (statuses: Int32Array, isBasic: boolean): number[] =>
        [...statuses.keys()].filter(
          (index) => (statuses[index] === highs.constants.basisStatus.basic) === isBasic,
        );
      return { columns: where(colStatus, true), rows: where(rowStatus, false) };
    },
    dispose: () => model.dispose(),
  };
}
