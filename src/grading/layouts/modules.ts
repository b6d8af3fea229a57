// A file or folder among the students may be no student, but a module of one.

import { importsAmong, worksAmong, type ClassFile } from '../intake/class-file.ts';
import { groupBy, reachable } from '../intake/collections.ts';
import { folderName, LIKENESS } from '../intake/names.ts';
import type { Claim, Context } from './layout.ts';

/** The claims, with each module given to the students beside it whose work it belongs to. */
export function withModulesJoined(claims: readonly Claim[], context: Context): Claim[] {
  const joined = [...groupBy(claims, ({ above }) => above.join('/')).values()].flatMap(
    (beside) => asOneProject(beside, context) ?? joinedIn(beside, context),
  );
  return namedAfterFolder(joined, context);
}

/** Files that have only one place to start are one project, whatever they are called. */
function asOneProject(beside: readonly Claim[], { traits, names }: Context): Claim[] | undefined {
  const { projects } = traits.language;
  const code = beside.filter(({ file }) => file.kind === 'source' && file.text?.trim());
  const [entry, second] = code.filter(({ file }) => projects?.isEntry(file.text ?? ''));
  if (!entry || second) return undefined;
  const parts = new Set(code.map(({ student }) => student));
  if (parts.size === 1) return undefined;
  // Work on methods or classes needs no start, so there people define the same names.
  const people = code.filter(({ student }) => names.likeness(student) > LIKENESS.nobody);
  const defined = people.flatMap(({ file }) => file.defines);
  if (new Set(defined).size < defined.length) return undefined;
  return beside.map((claim) =>
    parts.has(claim.student) ? { ...claim, student: entry.student, name: pathOf(claim) } : claim,
  );
}

function pathOf({ file, above }: Claim): string {
  return file.steps.slice(above.length + 1).join('/');
}

function joinedIn(beside: readonly Claim[], { traits, names }: Context): readonly Claim[] {
  const { language } = traits;
  const files = beside.map(({ file }) => file);
  const modules = beside.map((claim) => ({ ...claim, name: language.nameOf(pathOf(claim)) }));
  const imports = importsAmong(modules, language);
  const named = files.some((file) => file.mentionsWork) ? worksAmong(files, traits) : [];
  const works = new Set(traits.names.length > 0 ? named : notImported(modules, imports));
  const students = groupBy(beside, ({ student }) => student);
  const owners = new Set(beside.filter(({ file }) => works.has(file)).map((one) => one.student));
  const mayBeModule = (student: string): boolean =>
    !owners.has(student) && names.likeness(student) < LIKENESS.fullName;
  if (owners.size === 0 || ![...students.keys()].some(mayBeModule)) return beside;

  const defined = new Set([...works].flatMap(({ defines }) => defines));
  // Beside a single student's work, what uses it, completes it or is nobody's belongs to it too.
  const goesWithWork = (module: Claim): boolean => {
    const { student, file } = module;
    const likeness = names.likeness(student);
    if (owners.size > 1 || file.defines.some((name) => defined.has(name))) return false;
    const isLinked =
      file.defines.length > 0 || imports(module).some((other) => owners.has(other.student));
    return likeness === LIKENESS.nobody || (likeness <= LIKENESS.handle && isLinked);
  };

  const extras = modules.filter((one) => mayBeModule(one.student) && goesWithWork(one));
  const byStudent = groupBy(modules, ({ student }) => student);
  const taken = new Set<string>();
  const joined = [...owners].flatMap((owner) => {
    const start = [...(byStudent.get(owner) ?? []), ...extras];
    const reached = reachable(start, (one) => imports(one).filter((c) => mayBeModule(c.student)));
    const parts = new Set(reached.map(({ student }) => student));
    if (parts.size === 1) return students.get(owner) ?? [];
    for (const part of parts) taken.add(part);
    return [...parts]
      .flatMap((part) => byStudent.get(part) ?? [])
      .map((claim) => ({ ...claim, student: owner }));
  });
  const isLeft = ({ student }: Claim): boolean => !owners.has(student) && !taken.has(student);
  return [...joined, ...beside.filter(isLeft)];
}

/** Where no name tells the work, it is the code that nobody imports. */
function notImported(modules: readonly Claim[], imports: (one: Claim) => Claim[]): ClassFile[] {
  const imported = new Set(modules.flatMap(imports));
  return modules.flatMap((one) =>
    one.file.kind === 'source' && !imported.has(one) ? one.file : [],
  );
}

/** One student's folder that is given by itself has their name, where its files do not. */
function namedAfterFolder(claims: Claim[], { names, isOneOfMany }: Context): Claim[] {
  const [first] = claims;
  const isOne = (claim: Claim): boolean =>
    claim.student === first?.student && claim.above.join('/') === first.above.join('/');
  if (!first || !claims.every(isOne)) return claims;
  const student = folderName(first.file.steps[first.above.length] ?? '');
  const [own, folder] = [names.likeness(first.student), names.likeness(student)];
  const hasModules = claims.filter(({ file }) => file.kind === 'source').length > 1;
  const isBetter =
    own === LIKENESS.nobody
      ? hasModules || folder > own
      : (hasModules || isOneOfMany) && folder > own;
  return student && isBetter ? claims.map((claim) => ({ ...claim, student })) : claims;
}
