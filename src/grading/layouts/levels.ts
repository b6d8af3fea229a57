// Where no platform marks them, students are found by the look of their names.

import { worksAmong, type ClassFile } from '../intake/class-file.ts';
import { groupBy, highest } from '../intake/collections.ts';
import { ZIP } from '../intake/hand-in.ts';
import { folderName, LIKENESS, type Names } from '../intake/names.ts';
import { claimOf, type Claim, type Context, type Level, type Reading } from './layout.ts';
import { withModulesJoined } from './modules.ts';

/** Each depth at which the students could be. A file that lies higher up stands for itself. */
function levelsOf(files: readonly ClassFile[], { traits, names }: Context): Level[] {
  const sources = worksAmong(files, traits);
  const works = sources.length > 0 ? sources : files;
  const deepest = works.reduce((most, file) => Math.max(most, lastDepth(file)), 0);
  let mostAbove = 0;
  return Array.from({ length: deepest }, (_, index) => {
    const depth = index + 1;
    const found = works.map((file) => nameAt(depth, file, names));
    const total = found.reduce((sum, name) => sum + names.likeness(name), 0);
    const likeness = Math.round(total / found.length);
    const variety = new Set(found).size;
    const flat = works.filter(
      (file) => lastDepth(file) <= depth || ZIP.test(file.steps[depth] ?? ''),
    );
    const isFlat = flat.length >= works.length / 2;
    // Names that return in several students' folders tell no one apart.
    const tellsApart = variety > 1 && variety >= mostAbove;
    if (likeness > LIKENESS.nobody) mostAbove = Math.max(mostAbove, variety);
    const weight = weightOf(likeness, tellsApart, isFlat);
    const everyone = new Set(files.map((file) => nameAt(depth, file, names)));
    const least = Math.max(likeness, LIKENESS.unclear);
    const hasOthers = [...everyone].filter((name) => names.likeness(name) >= least).length > 1;
    // On a tie, folders are the students. A lone folder needs a name like a person's for that.
    const isLone = !hasOthers && !isFlat && likeness < LIKENESS.firstName;
    return {
      depth,
      likeness,
      isFlat,
      isPlausible: weight >= LIKENESS.unclear,
      rank: [weight, variety, Number(hasOthers), Number(!isLone), -depth],
    };
  });
}

/** How much the look of a level's names counts. */
function weightOf(likeness: number, tellsApart: boolean, isFlat: boolean): number {
  // A name that all work shares says little: only a full name outweighs files with unclear names.
  if (!tellsApart) return likeness / LIKENESS.firstName;
  // Students make up the names of their files, while `a/` and `b/` were made for them.
  return likeness === LIKENESS.unclear && !isFlat ? LIKENESS.handle : likeness;
}

/** The reading at the best of the levels that pass `test`. */
export function readLevel(
  files: readonly ClassFile[],
  context: Context,
  test: (level: Level) => boolean,
): Reading | null {
  const level = highest(levelsOf(files, context).filter(test), ({ rank }) => rank);
  if (!level) return null;
  return { claims: claimsAt(level, files, context), depth: level.depth, isCertain: false, level };
}

/** Whoever has code is a student. So is anyone else whose name may be a person's. */
function claimsAt(level: Level, files: readonly ClassFile[], context: Context): Claim[] {
  const { names } = context;
  const all = files.map((file) => {
    const mark = { student: nameAt(level.depth, file, names), id: null };
    return claimOf(file, Math.min(level.depth, lastDepth(file)), mark, names);
  });
  const atLevel = Math.min(Math.max(level.likeness, LIKENESS.unclear), LIKENESS.handle);
  const mayBePerson = ({ file, student, above }: Claim): boolean => {
    // Above the students' level, an empty folder is a class and a document is the teacher's.
    if (above.length + 1 === level.depth) return names.likeness(student) >= atLevel;
    const needed = file.kind === 'folder' ? LIKENESS.fullName : LIKENESS.firstName;
    return names.likeness(student) >= needed;
  };
  const students = [...groupBy(all, ({ student }) => student).values()].filter((own) =>
    own.some((claim) => claim.file.kind === 'source' || mayBePerson(claim)),
  );
  const student = folderName(files[0]?.steps[0] ?? '');
  if (students.length === 0 && context.isOneOfMany && names.likeness(student) >= LIKENESS.handle) {
    return all.map((claim) => ({ ...claim, student }));
  }
  return withModulesJoined(students.flat(), context);
}

/** The last step that has a name. */
function lastDepth({ steps }: ClassFile): number {
  return steps.length - (steps.at(-1) === '' ? 2 : 1);
}

/** The name of the folder at `depth`, or the file's stem if it lies no deeper. */
export function nameAt(depth: number, file: ClassFile, { stem }: Names): string {
  const at = Math.min(depth, lastDepth(file));
  const step = file.steps[at] ?? '';
  return at === file.steps.length - 1 ? stem(step) : folderName(step);
}
