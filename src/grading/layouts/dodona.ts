import { problemOf } from '../../errors/error.ts';
import { parseTable } from '../../formats/table.ts';
import type { ClassFile } from '../intake/class-file.ts';
import { groupBy } from '../intake/collections.ts';
import { LIKENESS, plain } from '../intake/names.ts';
import { claimOf, type Claim, type Context, type Layout, type Reading } from './layout.ts';
import { readLevel } from './levels.ts';

const REGISTER = /^info\.csv$/i;

/**
 * `[series/]exercise/First Last` or `First Last/[series/]exercise`: a file, or a folder with a
 * numbered file for each attempt. `info.csv`, if it is there, says whose each file is.
 */
export const dodona: Layout = {
  name: 'dodona',
  notes: REGISTER,
  read(files, context) {
    const reading = byRegister(files, context) ?? byShape(files, context);
    if (!reading) return null;
    const claims = reading.claims.map((claim) => asAttempt(claim, context));
    return { claims, depth: reading.depth, isCertain: reading.isCertain, hasFixedNames: true };
  },
};

function byRegister(files: readonly ClassFile[], { names }: Context): Reading | null {
  const registers = files.filter(({ steps }) => REGISTER.test(steps.at(-1) ?? ''));
  const listed = new Map(registers.flatMap(entriesIn));
  const claims = files.flatMap((file) => {
    const paths = file.steps.map((_, at) => file.steps.slice(0, at + 1).join('/'));
    const mark = paths.map((path) => listed.get(path)).find(Boolean);
    if (!mark) return [];
    const isTheirs = (step: string): boolean => plain(step).startsWith(plain(mark.student));
    const depth = file.steps.findLastIndex(isTheirs);
    return claimOf(file, depth > 0 ? depth : file.steps.length - 1, mark, names);
  });
  return claims[0] ? { claims, depth: claims[0].above.length + 1, isCertain: true } : null;
}

/** Nothing, for a student's own file of this name. */
function entriesIn({ steps, text = '' }: ClassFile): [string, { student: string; id: string }][] {
  let rows;
  try {
    ({ rows } = parseTable(text));
  } catch (error) {
    problemOf(error);
    return [];
  }
  const header =
    rows.find(({ cells }) => cells.map(plain).includes('filename'))?.cells.map(plain) ?? [];
  return rows.flatMap(({ cells }) => {
    const [path, student, id] = ['filename', 'fullname', 'id'].map(
      (column) => cells[header.indexOf(column)],
    );
    return path && student && id
      ? [[[...steps.slice(0, -1), path].join('/'), { student, id }]]
      : [];
  });
}

/** Without a register it takes full names, with numbered attempts or with several exercises. */
function byShape(files: readonly ClassFile[], context: Context): Reading | null {
  const { names, works, forced } = context;
  const numbered = works.filter((file) => numberOf(file, context) !== null);
  const deepest = numbered.reduce((most, { steps }) => Math.max(most, steps.length - 1), 0);
  const needsName = numbered.length > 0 && forced !== 'dodona';
  const reading = readLevel(
    files,
    context,
    ({ depth, likeness }) => depth !== deepest && !(needsName && likeness === LIKENESS.nobody),
  );
  if (!reading?.level) return null;
  if (forced === 'dodona') return works.some(({ steps }) => steps.length > 2) ? reading : null;
  const students = groupBy(reading.claims, ({ student }) => student);
  const isFullName = (name: string): boolean => names.likeness(name) === LIKENESS.fullName;
  // Other names will do in an export that has a title, and an exercise's folder as well.
  const isTitled = deepest > 3 && reading.claims.some(({ above }) => above.some(isFullName));
  // Above numbered attempts a name may hold a common word, as `Zoë Test` does.
  const ownsAttempts = (name: string): boolean =>
    numbered.length > 0 && (names.isWrittenInFull(name) || names.mayBeFullName(name));
  const everyone = [...students.keys()];
  if (!everyone.some((name) => isFullName(name) || ownsAttempts(name)) && !isTitled) return null;

  if (numbered.length > 0) {
    const hasExercise = deepest > 2 || students.size > 1;
    const isMostly = reading.level.likeness >= LIKENESS.firstName || everyone.every(ownsAttempts);
    return hasExercise && isMostly && !numbersExercises(files, context) ? reading : null;
  }
  const folders = groupBy(reading.claims, ({ above }) => above.join('/'));
  const isOtherExercise = ({ above, file }: Claim): boolean =>
    file.kind === 'source' &&
    !names.isClass(above.at(-1) ?? '') &&
    !folders.get(above.join('/'))?.some((one) => one.file.mentionsWork);
  const didSeveral = (own: readonly Claim[]): boolean =>
    own.some(({ file }) => file.mentionsWork) && own.some(isOtherExercise);
  return reading.level.isFlat && [...students.values()].some(didSeveral) ? reading : null;
}

/** Dodona's numbers are unique. Those that return, on work and on other code, number exercises. */
function numbersExercises(files: readonly ClassFile[], context: Context): boolean {
  const numbered = files.filter((file) => numberOf(file, context) !== null);
  const returning = [...groupBy(numbered, (file) => numberOf(file, context)).values()];
  return returning.some((same) => same.length > 1 && same.some((file) => !file.mentionsWork));
}

function numberOf({ kind, steps }: ClassFile, { names }: Context): number | null {
  const stem = names.stem(steps.at(-1) ?? '');
  return kind === 'source' && /^\d+$/.test(stem) ? Number(stem) : null;
}

function asAttempt(claim: Claim, context: Context): Claim {
  const order = numberOf(claim.file, context);
  const isStudentsNumber = claim.above.length + 2 === claim.file.steps.length;
  if (order === null || isStudentsNumber) return claim;
  const place = claim.place.slice(0, -1);
  return { ...claim, place, attempt: { of: place.join('/'), order } };
}
