// Which of a student's files are this assignment, where a class holds other exercises too.

import type { SourceLanguage } from '../../runtimes/language.ts';
import type { Claim } from '../layouts/layout.ts';
import { importsAmong } from './class-file.ts';
import { firstFit } from './collections.ts';
import { plain } from './names.ts';
import type { Student } from './students.ts';

/** Sorts one student's sources. */
export type Chooser = (sources: readonly Claim[]) => {
  /** Those at which this assignment may start. */
  starts: Claim[];
  /** Those that may be a part of it. */
  usable: Claim[];
  /** Those that the teacher or the platform filed under another exercise, so that it is no guess. */
  filedElsewhere?: Claim[];
};

type Test = (claim: Claim) => boolean;

/** Tells the files that are named after `exercise`, or lie in such a folder. Null if none is. */
export function namedAfter(exercise: string, claims: readonly Claim[]): Test | null {
  const unpadded = (name: string): string => plain(name.replace(/(?<!\d)0+(?=\d)/g, ''));
  const wanted = unpadded(exercise);
  const tests: Test[] = [
    ({ place }) => place.some((step) => unpadded(step) === wanted),
    ({ place }) => unpadded(place.join('/')).includes(wanted),
  ];
  return tests.find((test) => claims.some(test)) ?? null;
}

/** Goes by what a file defines, and else by where the classmates have this assignment. */
export function chooserByContent(students: readonly Student[], language: SourceLanguage): Chooser {
  const withWork = students.filter(({ claims }) => claims.some(isWork));
  const ours = placesOf(withWork, isWork);
  const scripts = new Set(
    withWork.flatMap(({ claims }) => {
      if (claims.every(isWork)) return [];
      const imports = importsAmong(claims, language);
      return claims.filter((claim) => !isWork(claim) && imports(claim).some(isWork));
    }),
  );
  const others = placesOf(withWork, (claim) => !isWork(claim) && !scripts.has(claim));
  const rivals = placesOf(
    students.filter(({ claims }) => new Set(claims.filter(isMain).map(placeOf)).size > 1),
    isMain,
  );
  // Where an export has two such exercises, an empty file for one is no reason to judge the other.
  const isLeftEmpty: Test = (one) => isBlank(one) && rivals.has(placeOf(one));
  return (sources) => {
    const usable = sources.filter(
      (one) => isWork(one) || ours.has(placeOf(one)) || !others.has(placeOf(one)),
    );
    const starts = firstFit(
      usable,
      (one) => isMain(one) || (isLeftEmpty(one) && sources.some(isMain)),
      ({ file }) => file.defines.length > 0,
      isWork,
      (one) => ours.has(placeOf(one)) && !isBlank(one),
      (one) => !isBlank(one),
      isBlank,
    );
    return { starts, usable };
  };
}

/**
 * Takes the files that are named after the exercise. Whoever gave theirs another name is still
 * judged on it, unless that is the name of another exercise.
 */
export function chooserByName(
  students: readonly Student[],
  { exercise, isNamed, hasFixedNames }: { exercise: string; isNamed: Test; hasFixedNames: boolean },
  anyName: Chooser,
): Chooser {
  const withNamed = students.filter(({ claims }) => claims.some(isNamed));
  const besides = placesOf(withNamed, (one) => !isNamed(one) && (hasFixedNames || isMain(one)));
  const withoutNumber = (name: string): string => plain(name.replace(/\d+/g, '0'));
  // What a student calls a file is their own affair, but the teacher names the folders around it.
  const folders = new Set(withNamed.flatMap(({ claims }) => claims.filter(isNamed).map(folderOf)));
  const isOtherFolder: Test = (one) => !folders.has(folderOf(one));
  const isOtherExercise: Test = (one) =>
    !isNamed(one) &&
    (one.place.some((step) => withoutNumber(step) === withoutNumber(exercise)) ||
      (besides.has(placeOf(one)) && (hasFixedNames || isOtherFolder(one))));
  const homes = new Set(withNamed.flatMap(({ claims }) => claims.filter(isNamed).map(homeOf)));
  const isFiledElsewhere: Test = (one) =>
    !isNamed(one) && (hasFixedNames || (besides.has(placeOf(one)) && !homes.has(homeOf(one))));
  return (sources) => {
    const usable = sources.filter((one) => !isOtherExercise(one));
    const filedElsewhere = sources.filter(isFiledElsewhere);
    const named = usable.filter(isNamed);
    // The named file may be no more than the script that starts the work.
    const isEnough = named.some(isMain) || hasFixedNames || !usable.some(isMain);
    if (named.length === 0 || !isEnough) return { ...anyName(usable), usable, filedElsewhere };
    const { starts } = anyName(named);
    return { starts: starts.length > 0 ? starts : named, usable, filedElsewhere };
  };
}

const isMain: Test = ({ file }) => file.isMain;
const isWork: Test = ({ file }) => file.mentionsWork;
const isBlank: Test = ({ file }) => file.text?.trim() === '';

function placeOf({ place }: Claim): string {
  return place.join('/');
}

function homeOf({ above }: Claim): string {
  return above.join('/');
}

/** The place without the file's own name. A file that is named after its student has none. */
function folderOf({ place, file }: Claim): string {
  const endsInName = file.steps.at(-1)?.includes(place.at(-1) ?? '');
  return (endsInName ? place.slice(0, -1) : place).join('/');
}

function placesOf(students: readonly Student[], test: Test): Set<string> {
  const sources = students.flatMap(({ claims }) => claims).filter((c) => c.file.kind === 'source');
  return new Set(sources.filter(test).map(placeOf));
}
