import type { Graded } from '../results.ts';

/** The cells of a teacher's download, exactly as they stand. */
export type Grid = readonly (readonly string[])[];

/** One platform's way back: marks into its gradebook, and feedback into its ZIP. */
export interface Platform {
  /** The name of the layout that its exports have. */
  readonly layout: string;
  readonly title: string;
  /** Null if the grid is not this platform's. `column` chooses among several assignments. */
  read(grid: Grid, name: string, column: string | undefined): Sheet | null;
  /** Where a student's page goes in the feedback ZIP, or null if the platform cannot place it. */
  feedbackPath(graded: Graded): string | null;
}

/** Where the marks go in a grid. */
export interface Sheet {
  readonly markColumn: number;
  /** The platform shows a comment as HTML. */
  readonly commentColumn: number | null;
  readonly rows: readonly SheetRow[];
}

export interface SheetRow {
  readonly index: number;
  readonly name: string;
  /** The highest mark, as the platform wrote it. */
  readonly max: string;
  /** Whether the platform will refuse a mark here. */
  readonly isLocked: boolean;
  /** Whether this is the row of a submission. */
  readonly isFor: (graded: Graded) => boolean;
}

export function columnOf(head: readonly string[], pattern: RegExp): number {
  return head.findIndex((cell) => pattern.test(cell.trim()));
}
