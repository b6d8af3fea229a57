import { RaadlabError, type Problem } from '../../errors/error.ts';
import type { StoredFile } from '../../formats/archive.ts';
import { decodeText } from '../../formats/decode.ts';
import { readTable } from '../../formats/table.ts';
import { LIMITS, MEGABYTE, requireSize } from '../../limits.ts';
import {
  assignOwners,
  isPython,
  mentionsGame,
  plain,
  type ClassFile,
  type Owned,
  type Register,
} from './layouts.ts';

export interface Submission {
  readonly student: string;
  readonly id: string | null;
  /** Null, with an empty source, where the student has no file for this exercise. */
  readonly file: string | null;
  readonly source: string;
  /** Why the student's work could not be judged, if it is there but could not. */
  readonly problem: Problem | null;
}

export interface Roster {
  readonly submissions: readonly Submission[];
  /** Files that were passed over. System files and earlier attempts are not listed. */
  readonly skipped: readonly string[];
}

const CLUTTER =
  /(^|\/)(__MACOSX|__pycache__|venv|site-packages|Thumbs\.db|desktop\.ini|\.(?!\.?\/)[^/]*)(\/|$)/i;
const REGISTER = /(^|\/)info\.csv$/i;

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

/** One submission for each student in a folder or an archive. `name` is what an error calls it. */
export async function rosterOf(
  name: string,
  stored: readonly StoredFile[],
  exercise?: string,
): Promise<Roster> {
  const all = stored
    .map((file) => ({ ...file, path: file.path.normalize() }))
    .filter(({ path }) => !isClutter(path));
  const isRead = (file: StoredFile): boolean =>
    isPython(file) && file.size <= LIMITS.sourceBytes.max;
  requireSize(
    name,
    all.filter(isRead).reduce((sum, { size }) => sum + size, 0),
    LIMITS.classBytes,
  );
  if (!all.some(isPython)) throw new RaadlabError('no-submissions', { name });

  const files: ClassFile[] = [];
  for (const file of all.filter(({ path }) => !REGISTER.test(path))) {
    files.push({ ...file, source: isRead(file) ? decodeText(await file.read()) : null });
  }
  const { owned, stray } = assignOwners(files, await registerIn(all), exercise);
  const students = byStudent(owned);
  if (students.length > LIMITS.submissions.max) {
    throw new RaadlabError('too-many-submissions', {
      name,
      count: students.length,
      max: LIMITS.submissions.max,
    });
  }

  const candidatesOf = exercise === undefined ? guessing(students) : naming(exercise, owned);
  const submissions = students.map((own) =>
    submissionOf(own, candidatesOf(own.filter(({ file }) => isPython(file)))),
  );
  const taken = new Set(submissions.map(({ file }) => file));
  const skipped = [...stray, ...owned.map(({ file }) => file)]
    .map(({ path }) => path)
    .filter((path) => !taken.has(path));
  return {
    submissions: withDistinctNames(
      submissions.sort((a, b) => a.student.localeCompare(b.student, 'nl')),
    ),
    skipped,
  };
}

/** Namesakes get their id after their name, or else a number. */
export function withDistinctNames(submissions: readonly Submission[]): Submission[] {
  const counts = new Map<string, number>();
  for (const { student } of submissions) counts.set(student, (counts.get(student) ?? 0) + 1);
  const used = new Set<string>();
  return submissions.map((submission) => {
    const { student: name, id } = submission;
    let student = counts.get(name) !== 1 && id !== null ? `${name} (${id})` : name;
    for (let number = 2; used.has(student); number++) student = `${name} (${number})`;
    used.add(student);
    return { ...submission, student };
  });
}

async function registerIn(files: readonly StoredFile[]): Promise<Register> {
  const file = files.find(({ path }) => REGISTER.test(path));
  if (!file) return new Map();
  requireSize(file.path, file.size, LIMITS.tableBytes);
  const { rows } = await readTable(file.path, await file.read());
  const header = rows.find(({ cells }) => cells.includes('filename'))?.cells ?? [];
  const folder = file.path.slice(0, -'info.csv'.length);
  return new Map(
    rows.flatMap(({ cells }) => {
      const [path, name, id] = ['filename', 'full_name', 'id'].map(
        (column) => cells[header.indexOf(column)],
      );
      return path && name && id ? [[folder + path, { name, id }] as const] : [];
    }),
  );
}

function byStudent(owned: readonly Owned[]): Owned[][] {
  const students = new Map<string, Owned[]>();
  for (const one of owned) {
    const key = JSON.stringify([one.name, one.id]);
    if (!students.get(key)?.push(one)) students.set(key, [one]);
  }
  return [...students.values()];
}

/** From a student's Python files to those that may be this exercise. */
type Chooser = (own: readonly Owned[]) => readonly Owned[];

/** The first of the tests that any file passes decides. */
function firstFit(own: readonly Owned[], ...tests: ((one: Owned) => boolean)[]): readonly Owned[] {
  return tests.map((test) => own.filter(test)).find((fitting) => fitting.length > 0) ?? [];
}

const definesGame = ({ file }: Owned): boolean =>
  /^\s*class\s+HogerLager\b/m.test(file.source ?? '');
const hasGame = ({ file }: Owned): boolean => mentionsGame(file);

function guessing(students: readonly Owned[][]): Chooser {
  const keyOf = ({ exercise }: Owned): string => exercise.join('/');
  const withGame = students.filter((own) => own.some(hasGame)).flat();
  const ours = new Set(withGame.filter(hasGame).map(keyOf));
  const others = new Set(withGame.map(keyOf));
  // Where an export has two such exercises, an empty file for one is no reason to grade the other.
  const isLeftEmpty = (one: Owned): boolean =>
    one.id === null && one.file.source?.trim() === '' && ours.has(keyOf(one));
  // A file that never names the game is still this exercise if it lies where the classmates' do.
  return (own) =>
    firstFit(
      own,
      (one) => definesGame(one) || isLeftEmpty(one),
      hasGame,
      (one) => ours.has(keyOf(one)),
      (one) => !others.has(keyOf(one)),
    );
}

function naming(exercise: string, owned: readonly Owned[]): Chooser {
  const wanted = plain(exercise);
  const tests = [
    (one: Owned) => one.exercise.some((step) => plain(step) === wanted),
    (one: Owned) => plain(one.exercise.join('')).includes(wanted),
  ];
  const isNamed = tests.find((test) => owned.some(test));
  if (!isNamed) throw new RaadlabError('no-such-exercise', { exercise });
  return (own) => firstFit(own.filter(isNamed), definesGame, hasGame, () => true);
}

function submissionOf(own: readonly Owned[], candidates: readonly Owned[]): Submission {
  const { name: student = '', id = null } = own[0] ?? {};
  const nothing = { student, id, file: null, source: '', problem: null };
  const [first] = candidates;
  const pathsOf = (some: readonly Owned[]): string[] => some.map(({ file }) => file.path);

  if (!first) {
    const hasOnlyOtherKinds = !own.some(({ file }) => isPython(file));
    return hasOnlyOtherKinds
      ? { ...nothing, problem: { code: 'not-python', values: { files: pathsOf(own) } } }
      : nothing;
  }
  const { path, source } = first.file;
  if (candidates.some(({ file }) => file.source !== source)) {
    return {
      ...nothing,
      problem: { code: 'ambiguous-files', values: { files: pathsOf(candidates) } },
    };
  }
  if (source !== null) return { ...nothing, file: path, source };
  return {
    ...nothing,
    file: path,
    problem: {
      code: 'too-large',
      values: { name: path, megabytes: LIMITS.sourceBytes.max / MEGABYTE },
    },
  };
}
