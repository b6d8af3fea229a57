// Whose file is whose, in the ways that Dodona, Moodle, Canvas and teachers lay a class out.

import type { StoredFile } from '../../formats/archive.ts';

export interface ClassFile extends StoredFile {
  /** Null for a file that is not Python, or too large to read. */
  readonly source: string | null;
}

export interface Owned {
  readonly file: ClassFile;
  readonly name: string;
  /** What tells namesakes apart, where the export has it. */
  readonly id: string | null;
  /** The rest of the path, which is the same for all students' files of one exercise. */
  readonly exercise: readonly string[];
}

/** From Dodona's `info.csv`: the student of each path. */
export type Register = ReadonlyMap<string, { readonly name: string; readonly id: string }>;

const MOODLE = /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_[a-z]+[_/]*(.*)$/;
const CANVAS = /(?:^|\/)([^/_]+)(?:_late)?_(\d+)_\d+_([^/]+)$/i;
const FULL_NAME = /^[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*(,?[ _][\p{L}\p{M}'’.-]+)+(-\d+)?$/u;
const EXERCISE_WORDS = /hoger|lager|higher|lower|oefening|opdracht|opgave|exercise|reeks|series/i;

export function isPython({ path }: StoredFile): boolean {
  return /\.py$/i.test(path);
}

/** A name without what differs between typing it and a platform's file name for it. */
export function plain(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/\.py$|[^\p{L}\d]/gu, '');
}

export function mentionsGame({ source }: ClassFile): boolean {
  return source?.includes('HogerLager') ?? false;
}

/** The files that belong to a student, and those that belong to nobody. */
export function assignOwners(
  files: readonly ClassFile[],
  register: Register,
  exercise?: string,
): { owned: Owned[]; stray: ClassFile[] } {
  const labelled = files.map((file) => ({ file, owner: labelledOwner(file) }));
  const unlabelled = latestAttempts(labelled.filter(({ owner }) => !owner).map(({ file }) => file));
  const depth = studentDepth(
    unlabelled.filter(({ file }) => isPython(file)),
    exercise,
  );

  const owned = labelled.flatMap(({ owner }) => owner ?? []);
  const stray: ClassFile[] = [];
  for (const { file, steps } of unlabelled) {
    const listed = register.get(file.path);
    const inFolder = depth !== null && depth < steps.length - 1;
    const at = inFolder ? depth : steps.length - 1;
    if (!isPython(file) && !inFolder && !listed) stray.push(file);
    else
      owned.push({
        file,
        name: steps[at] ?? '',
        id: null,
        ...listed,
        exercise: steps.toSpliced(at, 1),
      });
  }
  return { owned, stray };
}

function labelledOwner(file: ClassFile): Owned | null {
  const [, name, id = null, rest = ''] = MOODLE.exec(file.path) ?? CANVAS.exec(file.path) ?? [];
  return name === undefined ? null : { file, name, id, exercise: stepsOf(rest) };
}

/** The folders of a path, and the file's name without its extension. */
function stepsOf(path: string): string[] {
  return path
    .replace(/\.\w+$/, '')
    .split('/')
    .filter(Boolean);
}

interface Placed {
  readonly file: ClassFile;
  readonly steps: readonly string[];
}

/** A folder of `<id>.py` stands for one file: its highest. Student numbers are no attempts. */
function latestAttempts(files: readonly ClassFile[]): Placed[] {
  const placed = files.map((file) => ({ file, steps: stepsOf(file.path) }));
  const folderOf = ({ steps }: Placed): readonly string[] => steps.slice(0, -1);
  const numbered = placed.filter(
    ({ file, steps }) => isPython(file) && steps.length > 1 && /^\d+$/.test(steps.at(-1) ?? ''),
  );
  if (!numbered.some((one) => folderOf(one).some(isFullName))) return placed;

  const latest = new Map<string, Placed>();
  for (const attempt of numbered.toSorted(
    (a, b) => Number(a.steps.at(-1)) - Number(b.steps.at(-1)),
  )) {
    latest.set(folderOf(attempt).join('/'), { file: attempt.file, steps: folderOf(attempt) });
  }
  const attempts = new Set(numbered);
  return [...placed.filter((one) => !attempts.has(one)), ...latest.values()];
}

function isFullName(step: string): boolean {
  return FULL_NAME.test(step) && !EXERCISE_WORDS.test(step);
}

/**
 * The depth of the folders that are named after students, or null if the files themselves are.
 * Among this exercise's files it is the students who differ, and their names look like names.
 */
function studentDepth(files: readonly Placed[], exercise?: string): number | null {
  const ours = files.filter(({ file }) => mentionsGame(file));
  const deepest = files.reduce((most, { steps }) => Math.max(most, steps.length - 1), 0);
  const rank = (depth: number | null): number => {
    const namesIn = (some: readonly Placed[]): string[] => [
      ...new Set(
        some.flatMap(
          ({ steps }) => (depth === null ? steps.at(-1) : steps.slice(0, -1)[depth]) ?? [],
        ),
      ),
    ];
    const names = namesIn(files);
    const likeness = names.reduce(
      (sum, name) => sum + (isFullName(name) ? 2 : Number(/^\p{Lu}\p{Ll}+$/u.test(name))),
      0,
    );
    const evidence = {
      differsAmongOurs: 8 * Number(namesIn(ours).length > 1),
      looksLikeNames: (2 * likeness) / names.length,
      differsAtAll: Number(names.length > 1) / 4,
      soundsLikeExercise: -5 * Number(names.some((name) => EXERCISE_WORDS.test(name))),
      isTheNamedExercise:
        -20 *
        Number(names.some((name) => exercise !== undefined && plain(name) === plain(exercise))),
    };
    return Object.values(evidence).reduce((sum, weight) => sum + weight);
  };
  const folders = Array.from({ length: deepest }, (_, depth) => depth);
  // Where all else is equal, folders that differ are students; a folder that all share is not.
  return [...folders.filter((depth) => rank(depth) > 0), null].reduce((best, depth) =>
    rank(depth) > rank(best) ? depth : best,
  );
}
