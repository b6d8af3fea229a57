import type { SourceFile } from './source.ts';

/** A word or a sign of a program. */
export interface Token {
  readonly text: string;
  /** Whether the student could have called it something else. */
  readonly isName: boolean;
  readonly line: number;
}

export interface Projects {
  /** Whether a program can start in this text, even if it does not parse. */
  readonly isEntry: (text: string) => boolean;
  /** Matches the path of a file that describes a project, and holds no code. */
  readonly description: RegExp;
}

/** What can be told about a programming language's files without running them. */
export interface SourceLanguage {
  /** The end of a source file's name, for advice to people. */
  readonly usualExtension: string;
  /** Matches the end of a source file's name. What is left without it is the file's stem. */
  readonly extension: RegExp;
  /** Matches the path of a file or folder that tools make, and that holds nobody's work. */
  readonly clutter: RegExp;
  /** In lower case: words of this language and its tools that are no person's name. */
  readonly words: readonly string[];
  /** Matches code that shows something or asks a question. */
  readonly talk: RegExp;
  /** Where all files of a project run together, without importing each other by name. */
  readonly projects?: Projects;
  /** The code in a file's text. Throws a `RaadlabError` if it cannot be got at. */
  sourceOf(path: string, text: string): Pick<SourceFile, 'text' | 'cells'>;
  /** The name by which other files import a file that was saved under this name. */
  nameOf(saved: string): string;
  /** For each import, the names of the files that it may mean. The first that exists counts. */
  importsOf(file: Pick<SourceFile, 'name' | 'text'>): string[][];
  /** The classes and functions that a text defines, even if it does not parse. */
  definitionsIn(text: string): string[];
  /** The tokens of each top-level definition, and of the code around them, without comments. */
  blocksOf(text: string): Token[][];
}
