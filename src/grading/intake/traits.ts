import type { SourceLanguage } from '../../runtimes/language.ts';

/** What tells an assignment's work from the other files of a class. */
export interface WorkTraits {
  readonly language: SourceLanguage;
  /** The classes and functions that it asks for. The file that defines the first is the main one. None for a whole program. */
  readonly names: readonly string[];
  /** Words from the task that stand in an attempt at it, also in one that has other names. */
  readonly hallmarks?: readonly string[];
  /** In lower case: whole words that name a file or folder after the assignment, not a person. */
  readonly words: readonly string[];
}
