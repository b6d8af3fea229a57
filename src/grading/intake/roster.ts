import type { Problem } from '../../errors/error.ts';
import type { Program } from '../../runtimes/source.ts';

/** One student, and what they handed in. */
export interface Submission {
  /** Unique in the class: namesakes are followed by what tells them apart. */
  readonly student: string;
  /** The platform's id for the student, where the export has one. */
  readonly id: string | null;
  /** Whether the platform says that the work came in after the deadline. */
  readonly isLate?: true;
  /** The path of the main file, or null if there is none. */
  readonly file: string | null;
  /** The paths that make up this student's work, whether it can be judged or not. */
  readonly files: readonly string[];
  /** The size of those files together. */
  readonly bytes: number;
  /** Empty where nothing was handed in, and where there is a problem. */
  readonly program: Program;
  /** Why the work cannot be judged, if it is there but cannot. */
  readonly problem: Problem | null;
  /** The programs to choose from, where the problem is that there are several. */
  readonly candidates?: readonly Program[];
}

/** Every file of a class stands once: in a submission's `files`, in `skipped` or in `superseded`. */
export interface Roster {
  /** The name of the layout that was used. */
  readonly layout: string;
  /** Layouts that fit too, and give other students. */
  readonly otherLayouts: readonly { readonly layout: string; readonly students: number }[];
  readonly submissions: readonly Submission[];
  /** Files that are nobody's work for this assignment. System files are not listed. */
  readonly skipped: readonly string[];
  /** Files of earlier attempts. */
  readonly superseded: readonly string[];
}
