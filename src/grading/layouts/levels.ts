// Where no platform marks them, students are found by the look of their names.

import { worksAmong, type ClassFile } from '../intake/class-file.ts';
import { groupBy, highest } from '../intake/collections.ts';
import { folderName, LIKENESS } from '../intake/names.ts';
import { isFolderAt, lastDepth, nameAt, studentDepths } from './depths.ts';
import { isDocument, isTeachers, withDocumentsJoined } from './documents.ts';
import { withLabelsRead } from './labels.ts';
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
    const flat = works.filter((file) => !isFolderAt(depth, file));
    const isFlat = flat.length >= works.length / 2;
    // Names that return in several students' folders tell no one apart.
    const tellsApart = variety > 1 && variety >= mostAbove;
    if (likeness > LIKENESS.nobody) mostAbove = Math.max(mostAbove, variety);
    const everyone = new Set(files.map((file) => nameAt(depth, file, names)));
    const least = Math.max(likeness, LIKENESS.unclear);
    const hasOthers = [...everyone].filter((name) => names.likeness(name) >= least).length > 1;
    // On a tie, folders are the students. A lone folder needs a name like a person's for that.
    const isLone = !hasOthers && !isFlat && likeness < LIKENESS.firstName;
    const weight = isLone ? 0 : weightOf(likeness, tellsApart, isFlat);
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
  // A name that all work shares says little: at best as much as unclear names that differ.
  if (!tellsApart) return likeness / LIKENESS.fullName;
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
  const all = Array.from(studentDepths(files, level, context), ([file, depth]) =>
    claimOf(file, depth, { student: nameAt(depth, file, names), id: null }, names),
  );
  const atLevel = Math.min(Math.max(level.likeness, LIKENESS.unclear), LIKENESS.handle);
  const mayBePerson = (claim: Claim): boolean => {
    const { file, student, above } = claim;
    if (isTeachers(claim, names)) return false;
    if (names.mayBeFullName(student)) return true;
    // Above the students' level, an empty folder is a class and a document is the teacher's.
    if (above.length + 1 >= level.depth) return names.likeness(student) >= atLevel;
    const needed = file.kind === 'folder' ? LIKENESS.fullName : LIKENESS.firstName;
    return names.likeness(student) >= needed;
  };
  const joined = withDocumentsJoined(withLabelsRead(all, context), names);
  const students = [...groupBy(joined, ({ student }) => student).values()].filter((own) =>
    own.some((claim) => claim.file.kind === 'source' || mayBePerson(claim)),
  );
  const student = folderName(files[0]?.steps[0] ?? '');
  if (students.length === 0 && context.isOneOfMany && names.likeness(student) >= LIKENESS.handle) {
    return all.map((claim) => ({ ...claim, student }));
  }
  return withoutDescriptions(students.flat(), context);
}

/** A project's folder that is given by itself is one student's, and its description is no other. */
function withoutDescriptions(claims: readonly Claim[], context: Context): Claim[] {
  const { projects } = context.traits.language;
  const rest = claims.filter(
    (one) => !(isDocument(one) && projects?.description.test(one.file.path)),
  );
  const joined = withModulesJoined(rest, context);
  const isAlone = new Set(joined.map(({ student }) => student)).size === 1;
  return isAlone || rest.length === claims.length ? joined : withModulesJoined(claims, context);
}
