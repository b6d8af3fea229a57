import type { Translated } from '../../i18n/translated.ts';
import type { Graded } from '../results.ts';

/** A teacher's download from its headings on, without the spaces around each cell. */
export interface Table {
  readonly head: readonly string[];
  /** `index` counts from the top of the file. */
  readonly body: readonly { readonly index: number; readonly cells: readonly string[] }[];
}

/** One platform's way back: marks into its gradebook, and feedback into its ZIP. */
export interface Platform {
  /** The name of the layout that its exports have. */
  readonly layout: string;
  readonly title: string;
  /** The most decimals that it writes in a maximum. */
  readonly decimals: number;
  /** What a teacher must know before they upload, or else the platform drops marks. */
  readonly advice: Translated<string>;
  /** Whether these are the headings of its gradebook. */
  readonly isHead: (cells: readonly string[]) => boolean;
  /** `column` chooses among several assignments. */
  read(table: Table, name: string, column: string | undefined): Sheet;
  /** Whether the export hides whose work this is, so that its id is no person's. */
  readonly isAnonymous?: (graded: Graded) => boolean;
  /** People's names by their id, where the platform's exports do not carry those. */
  realNames?(table: Table): Map<string, string>;
  /** Where a student's page goes in the feedback ZIP, or null if the platform cannot place it. */
  feedbackPath(graded: Graded): string | null;
}

/** Where the marks go in a table. */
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
  /** The group that handed that submission in, where no row but this one gets its mark. */
  readonly groupOf?: (graded: Graded) => string | undefined;
}

export function columnOf(head: readonly string[], pattern: RegExp): number {
  return head.findIndex((cell) => pattern.test(cell));
}
