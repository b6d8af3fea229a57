// Not every student lies at the level of their class: a teacher adds a folder for latecomers, or
// puts one student beside the class folders.

import type { ClassFile } from '../intake/class-file.ts';
import { firstFit, groupBy } from '../intake/collections.ts';
import { ZIP } from '../intake/hand-in.ts';
import { folderName, LIKENESS, plain, type Names } from '../intake/names.ts';
import type { Context, Level } from './layout.ts';

/** For each file, the step of its path that names its student. */
export function studentDepths(
  files: readonly ClassFile[],
  level: Level,
  { names, works }: Context,
): Map<ClassFile, number> {
  const { likeness } = names;
  const isWork = new Set(works);
  const namesAt = (depth: number, some: readonly ClassFile[]): string[] => [
    ...new Set(some.map((file) => nameAt(depth, file, names))),
  ];
  const looks = namesAt(level.depth, works).map(likeness).sort();
  const usual = looks[Math.floor(looks.length / 2)] ?? LIKENESS.nobody;
  const folders = files.filter((file) => isSource(file) && isFolderAt(level.depth, file));
  const hasOneFolder = level.isFlat && namesAt(level.depth, folders).length === 1;

  /** Names that return under several students are exercises. */
  const holders = groupBy(works, (file) => nameAt(level.depth + 1, file, names));
  const isShared = (members: readonly string[], name: string): boolean =>
    members.every((member) =>
      holders.get(member)?.some((file) => nameAt(level.depth, file, names) !== name),
    );

  /** Above the level: a folder that is named like the students, and holds none. */
  const isStudent = (name: string, inside: readonly ClassFile[]): boolean => {
    const own = inside.filter((file) => isWork.has(file));
    const people = namesAt(level.depth, inside).filter((one) => likeness(one) >= usual);
    const others = namesAt(level.depth, own).filter((one) => likeness(one) >= LIKENESS.handle);
    return likeness(name) >= usual && people.length === 0 && others.length <= 1;
  };

  /** The first name below the folder at `depth` that looks at `least` so much like a student's. */
  const memberOf = (file: ClassFile, depth: number, least: number): string[] => {
    const folder = nameAt(depth, file, names);
    for (let at = depth + 1; at <= lastDepth(file); at++) {
      const name = nameAt(at, file, names);
      if (likeness(name) < least || plain(name).startsWith(plain(folder))) continue;
      const liesLikeOthers = isFolderAt(at, file) !== level.isFlat;
      const isSpelledOut = likeness(name) === LIKENESS.fullName && /[ _]/.test(name);
      if (liesLikeOthers || (isSpelledOut && likeness(folder) < usual)) return [name];
    }
    return [];
  };

  /** At the level or below it: a folder that holds students. */
  const isGroup = (name: string, inside: readonly ClassFile[], depth: number): boolean => {
    const holdsUsual = inside.some((file) => memberOf(file, depth, usual).length > 0);
    if (likeness(name) < usual && holdsUsual) return true;
    // Where the names look alike, it must be the one folder in a class of files, or hold several.
    const own = firstFit(inside, (file) => isWork.has(file), isSource);
    const least = Math.max(Math.min(usual, likeness(name)), LIKENESS.unclear);
    const members = [...new Set(own.flatMap((file) => memberOf(file, depth, least)))];
    if (hasOneFolder && own.some((file) => isFolderAt(depth, file))) return members.length > 0;
    return members.length > 1 && likeness(name) < LIKENESS.fullName && !isShared(members, name);
  };

  const depths = new Map(files.map((file) => [file, Math.min(level.depth, lastDepth(file))]));
  const settle = (some: readonly ClassFile[], depth: number): void => {
    for (const [name, inside] of groupBy(some, (file) => nameAt(depth, file, names))) {
      const deeper = inside.filter((file) => lastDepth(file) > depth);
      for (const file of inside) depths.set(file, depth);
      if (deeper.length === 0) continue;
      const goesOn = depth < level.depth ? !isStudent(name, deeper) : isGroup(name, deeper, depth);
      if (goesOn) settle(deeper, depth + 1);
    }
  };
  if (usual > LIKENESS.nobody) settle(files, 1);
  return depths;
}

function isSource({ kind }: ClassFile): boolean {
  return kind === 'source';
}

/** The last step that has a name. */
export function lastDepth({ steps }: ClassFile): number {
  return steps.length - (steps.at(-1) === '' ? 2 : 1);
}

/** The name of the folder at `depth`, or the file's stem if it lies no deeper. */
export function nameAt(depth: number, file: ClassFile, { stem }: Names): string {
  const at = Math.min(depth, lastDepth(file));
  const step = file.steps[at] ?? '';
  return at === file.steps.length - 1 ? stem(step) : folderName(step);
}

/** A ZIP is a file here, since that is how a student hands it in. */
export function isFolderAt(depth: number, { steps }: ClassFile): boolean {
  return depth < steps.length - 1 && !ZIP.test(steps[depth] ?? '');
}
