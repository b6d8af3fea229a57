import { RaadlabError } from '../../errors/error.ts';
import { requireChoice } from '../../limits.ts';
import { LAYOUT_NAMES } from '../layouts/index.ts';
import type { Context } from '../layouts/layout.ts';
import { chooseLayout, count, type Fit } from './choose-layout.ts';
import { worksAmong, type ClassFile } from './class-file.ts';
import { groupBy, highest } from './collections.ts';
import { chooserByContent, chooserByName, namedAfter } from './exercise.ts';
import type { HandIn } from './hand-in.ts';
import type { Batch } from './listing.ts';
import { namesFor } from './names.ts';
import { withoutOwnOutput } from './own-output.ts';
import { filesIn, readBatches, requireClassSize } from './read-batches.ts';
import type { Roster } from './roster.ts';
import { readSingleFile } from './single-file.ts';
import { distinctNames, studentsOf, type Student } from './students.ts';
import type { WorkTraits } from './traits.ts';
import { workOf, type Work } from './work.ts';

export interface ClassOptions {
  /** One of `LAYOUT_NAMES`, in place of the one that fits best. */
  readonly layout?: string | undefined;
  /** The name of the assignment's file or folder, where a class holds several exercises. */
  readonly exercise?: string | undefined;
  readonly signal?: AbortSignal;
}

/** One batch, read by one layout. */
interface Part {
  readonly layout: string;
  readonly rows: readonly { readonly student: Student; readonly work: Work }[];
  readonly hasExercise: boolean;
  /** For each layout that gives other students, how many more it gives. */
  readonly others: readonly { readonly layout: string; readonly more: number }[];
}

const BY_NAME = new Intl.Collator('nl');

/** Every student in the hand-ins, once, with their work for the assignment that has `traits`. */
export async function readClass(
  handIns: readonly HandIn[],
  traits: WorkTraits,
  { layout, exercise: typed, signal }: ClassOptions = {},
): Promise<Roster> {
  const forced = layout === undefined ? layout : requireChoice('--layout', layout, LAYOUT_NAMES);
  const [first, second] = handIns;
  if (first?.kind === 'file' && !second && (forced ?? 'files') === 'files') {
    const submissions = [await readSingleFile(first, traits)];
    return { layout: 'files', otherLayouts: [], submissions, skipped: [], superseded: [] };
  }

  const name = `${first?.path ?? ''}${second ? ', …' : ''}`;
  const exercise = typed?.replace(traits.language.extension, '');
  const names = namesFor(traits, exercise);
  const contextOf = (files: readonly ClassFile[]): Context => ({
    traits,
    names,
    forced,
    isOneOfMany: second !== undefined,
    works: worksAmong(files, traits),
  });
  const countStudents = (files: readonly ClassFile[]): number =>
    count(chooseLayout(files, contextOf(files))?.chosen.claims ?? []);
  const batches = await readBatches(handIns, { name, traits, countStudents, signal });
  const parts = batches.flatMap((batch) => {
    const files = withoutOwnOutput(batch.files);
    return partOf({ ...batch, files }, contextOf(files), exercise) ?? [];
  });

  if (forced !== undefined && !parts.some((part) => part.layout === forced)) {
    throw new RaadlabError('layout-misfit', { name, layout: forced });
  }
  const hasBundle = batches.some(({ isLoose }) => !isLoose);
  if (typed !== undefined && hasBundle && !parts.some(({ hasExercise }) => hasExercise)) {
    throw new RaadlabError('no-such-exercise', { exercise: typed });
  }
  const roster = rosterOf(parts, filesIn(batches));
  requireClassSize(name, roster.submissions.length);
  return { ...roster, layout: forced ?? roster.layout };
}

function partOf(batch: Batch, context: Context, exercise: string | undefined): Part | null {
  const choice = chooseLayout(batch.files, context);
  if (!choice) return null;
  const studentsBy = ({ claims }: Fit): Student[] => {
    const isNamed = exercise === undefined ? null : namedAfter(exercise, claims);
    const namesFolder = isNamed && claims.some((one) => isNamed({ ...one, place: one.above }));
    return studentsOf(claims, context.names, namesFolder ? isNamed : (c) => c.file.mentionsWork);
  };
  const { chosen } = choice;
  const students = studentsBy(chosen);
  if (!batch.isLoose) students.sort((a, b) => BY_NAME.compare(a.name, b.name));

  const isNamed = exercise === undefined ? null : namedAfter(exercise, chosen.claims);
  const { language } = context.traits;
  const byContent = chooserByContent(students, language);
  const hasFixedNames = chosen.hasFixedNames ?? false;
  const choose =
    exercise !== undefined && isNamed
      ? chooserByName(students, { exercise, isNamed, hasFixedNames }, byContent)
      : byContent;
  const listOf = (some: readonly Student[]): string =>
    JSON.stringify(some.map(({ name }) => name).sort());
  return {
    layout: chosen.layout,
    rows: students.map((student) => ({ student, work: workOf(student, choose, context.traits) })),
    hasExercise: isNamed !== null,
    others: choice.others.flatMap((fit) => {
      const theirs = studentsBy(fit);
      const more = theirs.length - students.length;
      return listOf(theirs) === listOf(students) ? [] : { layout: fit.layout, more };
    }),
  };
}

function rosterOf(parts: readonly Part[], files: readonly ClassFile[]): Roster {
  const rows = parts.flatMap((part) => part.rows);
  const names = distinctNames(rows.map(({ student }) => student));
  const uses = groupBy(
    rows.flatMap(({ work }) => work.files),
    (path) => path,
  );
  // A module that several students import runs with each of them, but is the work of none.
  const isOwn = (path: string): boolean => uses.get(path)?.length === 1;
  const sizes = new Map(files.map(({ path, stored }) => [path, stored.size]));
  const earlier = new Set(rows.flatMap(({ student }) => student.superseded.map((c) => c.file)));
  const rest = files.filter(({ kind, path }) => kind !== 'folder' && !isOwn(path));
  const others = groupBy(
    parts.flatMap((part) => part.others),
    ({ layout }) => layout,
  );
  return {
    layout: highest(parts, (part) => [part.rows.length])?.layout ?? 'files',
    otherLayouts: Array.from(others, ([layout, all]) => ({
      layout,
      students: all.reduce((sum, { more }) => sum + more, rows.length),
    })),
    submissions: rows.map(({ student, work }, at) => ({
      student: names[at] ?? student.name,
      id: student.id,
      ...(student.claims.some(({ isLate }) => isLate) && { isLate: true }),
      ...work,
      files: work.files.filter(isOwn),
      bytes: work.files.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0),
    })),
    skipped: rest.filter((file) => !earlier.has(file)).map(({ path }) => path),
    superseded: rest.filter((file) => earlier.has(file)).map(({ path }) => path),
  };
}
