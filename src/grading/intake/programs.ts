// Which of a student's files run together.

import type { SourceLanguage } from '../../runtimes/language.ts';
import type { Program } from '../../runtimes/source.ts';
import { holdsWork, importsAmong, type Module } from './class-file.ts';
import { distinct, firstFit, reachable } from './collections.ts';
import { projectsAround } from './projects.ts';
import type { WorkTraits } from './traits.ts';

/** More than a teacher would choose from. */
const MAX_CANDIDATES = 20;

const TEST_FILE = /(^|\/)test_[^/]*$|_test\.[^/]*$/i;

/** The different programs that a student's `modules` make, around one of `starts`. */
export function candidatesFrom(
  starts: readonly Module[],
  modules: readonly Module[],
  traits: WorkTraits,
): Module[][] {
  const { language } = traits;
  if (modules.length === 1) return starts.map((start) => [start]);
  const programs = language.projects
    ? projectsAround(starts, modules, language.projects)
    : importedFrom(starts, modules, traits);
  return distinct(programs, (program) =>
    JSON.stringify(program.map(({ file }) => file.text?.trim() ?? file.path).sort()),
  ).slice(0, MAX_CANDIDATES);
}

/** Where no name tells the work: the candidates that talk, and a test only if there is no other. */
export function wholeProgramsFrom(
  starts: readonly Module[],
  modules: readonly Module[],
  traits: WorkTraits,
): Module[][] {
  const mayBeWork = (program: readonly Module[]): boolean =>
    program.some(({ file }) => file.problem !== undefined || holdsWork(file, traits));
  const untested = starts.filter(({ name }) => !TEST_FILE.test(name));
  const likeliest = candidatesFrom(untested, modules, traits).filter(mayBeWork);
  return likeliest.length > 0
    ? likeliest
    : firstFit(candidatesFrom(starts, modules, traits), mayBeWork, () => true);
}

/** Each has what its start imports, and the files that define the names that are still lacking. */
function importedFrom(
  starts: readonly Module[],
  modules: readonly Module[],
  { language, names }: WorkTraits,
): Module[][] {
  const helpers = modules.filter(({ file }) => !file.isMain);
  const imports = importsAmong(modules, language);
  const imported = new Set(modules.flatMap(imports));

  const completed = (files: readonly Module[], home: string): Module[][] => {
    const program = reachable(files, imports);
    const lacking = lackingIn(program, names);
    const name = lacking.find((one) => helpers.some(({ file }) => file.defines.includes(one)));
    if (name === undefined) return [program];
    const suppliers = helpers.filter(({ file }) => file.defines.includes(name));
    const nearest = firstFit(
      suppliers,
      (one) => folderOf(one) === home,
      () => true,
    );
    return firstFit(
      nearest,
      (one) => imported.has(one),
      () => true,
    )
      .slice(0, MAX_CANDIDATES)
      .reduce<Module[][]>(
        (found, one) =>
          found.length < MAX_CANDIDATES ? [...found, ...completed([...program, one], home)] : found,
        [],
      );
  };

  // A start that another one imports is a part of that one, unless they import each other.
  const tried = distinct(starts, ({ file }) => file.text).length > MAX_CANDIDATES ? [] : starts;
  const reach = new Map(tried.map((start) => [start, reachable([start], imports)]));
  const isPartOf = (part: Module, whole: Module): boolean =>
    (reach.get(whole)?.includes(part) ?? false) && !reach.get(part)?.includes(whole);
  const programs = starts
    .filter((start) => !tried.some((other) => isPartOf(start, other)))
    .slice(0, MAX_CANDIDATES)
    .flatMap((start) => completed([start], folderOf(start)));
  // An old copy is no candidate if the files that would complete it import the new one.
  const usesOwnMain = ([start, ...rest]: readonly Module[]): boolean =>
    rest.every((one) => !one.file.isMain || !start || reachable([start], imports).includes(one));
  return firstFit(programs, usesOwnMain, () => true);
}

export function lackingIn(program: readonly Module[], names: readonly string[]): string[] {
  return names.filter((name) => !program.some(({ file }) => file.defines.includes(name)));
}

/** The modules as a runtime takes them. Blank files alone make no program. */
export function programOf(modules: readonly Module[], language: SourceLanguage): Program {
  if (modules.every(({ file }) => !file.text?.trim())) return [];
  return withoutWrapping(modules, language).map(({ name, file: { path, text = '', cells } }) => ({
    path,
    name,
    text,
    ...(cells && { cells }),
  }));
}

/** Drops the folders that all names start with, as far as the imports can do without them. */
function withoutWrapping(modules: readonly Module[], language: SourceLanguage): readonly Module[] {
  const [folder] = /^[^/]*\//.exec(modules[0]?.name ?? '') ?? [];
  if (folder === undefined || !modules.every(({ name }) => name.startsWith(folder))) return modules;
  const shorter = modules.map(({ file, name }) => ({ file, name: name.slice(folder.length) }));
  const links = (some: readonly Module[]): number =>
    some.flatMap(importsAmong(some, language)).length;
  return links(shorter) < links(modules) ? modules : withoutWrapping(shorter, language);
}

function folderOf({ name }: Module): string {
  return name.slice(0, name.lastIndexOf('/') + 1);
}
