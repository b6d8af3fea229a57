import type { ClassFile } from '../intake/class-file.ts';
import { folderName, type Names } from '../intake/names.ts';
import type { WorkTraits } from '../intake/traits.ts';

/** One way to lay out a class: paths in, students out. */
export interface Layout {
  readonly name: string;
  /** Matches the names of the platform's own files whose `text` it needs. */
  readonly notes?: RegExp;
  /** Whether an id is that of a hand-in, so that a student who hands in again gets another. */
  readonly hasPassingIds?: boolean;
  /** Whose files these are. Null, or no claims, if the layout does not fit. */
  read(files: readonly ClassFile[], context: Context): Reading | null;
}

export interface Context {
  readonly traits: WorkTraits;
  readonly names: Names;
  /** The files that most surely are this assignment. */
  readonly works: readonly ClassFile[];
  /** Whether there are other hand-ins, so that this one may well be one student's. */
  readonly isOneOfMany: boolean;
  /** The layout that the teacher asked for. */
  readonly forced: string | undefined;
}

export interface Reading {
  readonly claims: readonly Claim[];
  /** Which of a file's steps shows the layout. */
  readonly depth: number;
  /** Whether it goes by marks that nobody would type by chance. */
  readonly isCertain: boolean;
  /** Where students are known by nothing but the look of their names, how good that look is. */
  readonly level?: Level;
  /** Whether the platform names the files after exercises, so that students cannot. */
  readonly hasFixedNames?: boolean;
  /** The platform's files that are not handed in, whatever they are called. */
  readonly passedOver?: ReadonlySet<ClassFile>;
}

/** The folders or files at one depth, as the names of students. */
export interface Level {
  readonly depth: number;
  /** Whether most work lies in a file or a ZIP with that name, and not in a folder. */
  readonly isFlat: boolean;
  readonly likeness: number;
  /** Whether the teacher might have meant it. */
  readonly isPlausible: boolean;
  /** The level with the highest first number is the students'; the next numbers break ties. */
  readonly rank: readonly number[];
}

/** That a file is a student's. */
export interface Claim {
  readonly file: ClassFile;
  readonly student: string;
  /** What tells namesakes apart, where the platform has it. */
  readonly id: string | null;
  readonly isLate?: boolean | undefined;
  /** The file's path as the student had it. */
  readonly name: string;
  /** The folders that the student lies in. */
  readonly above: readonly string[];
  /** The path without the student and the extension: the same for all who did one exercise. */
  readonly place: readonly string[];
  /** Of a student's attempts `of` the same thing, only the highest `order` counts. */
  readonly attempt?: { readonly of: string; readonly order: number } | undefined;
}

/** What a platform says about a file, in the step of its path that names the student. */
export interface Mark extends Pick<Claim, 'student' | 'id' | 'isLate' | 'attempt'> {
  /** The file's own name, where the platform put its mark in front of that. */
  readonly rest?: string | undefined;
  /** The platform's name for the assignment. */
  readonly exercise?: string;
}

/** The claim on a file whose student is named at `depth`. `inside` is the student's own path. */
export function claimOf(
  file: ClassFile,
  depth: number,
  { student, id, isLate, attempt, rest, exercise }: Mark,
  { stem }: Names,
  inside: readonly string[] = file.steps.slice(depth + 1),
): Claim {
  const above = file.steps.slice(1, depth).map(folderName);
  const own = rest ? [rest, ...inside] : inside;
  const folders = own.slice(0, -1).map(folderName);
  const place = [...above, exercise ?? '', ...folders, stem(own.at(-1) ?? '')].filter(Boolean);
  const name = [...folders, own.at(-1) ?? file.steps.at(-1)].join('/');
  return { file, student, id, isLate, name, above, place, attempt };
}

/** Claims each file at the first step of its path that `pattern` matches. */
export function readMarks(
  files: readonly ClassFile[],
  { names }: Context,
  pattern: RegExp,
  markOf: (groups: Partial<Record<string, string>>, file: ClassFile) => Mark,
): Reading {
  let shallowest = Infinity;
  const claims = files.flatMap((file) => {
    const depth = file.steps.findIndex((step) => pattern.test(step));
    const groups = pattern.exec(file.steps[depth] ?? '')?.groups;
    if (!groups) return [];
    shallowest = Math.min(shallowest, depth);
    return claimOf(file, depth, markOf(groups, file), names);
  });
  return { claims, depth: shallowest, isCertain: true };
}
