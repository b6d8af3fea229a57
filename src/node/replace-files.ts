// Replaces a set of files as a whole. The folder itself cannot be swapped: it may hold other files,
// or be somebody's working directory. So it goes in four steps:
//
// 1. A plan in the folder lists what will change.
// 2. Beside each file come a draft of the new one and a spare of the old one.
// 3. The drafts are renamed into place. The last rename decides: until then, all can be undone.
// 4. The spares go, and then the plan.
//
// `settle` ends this from any point, for us after a failure and for the next run after a kill.

import { createHash } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { onFile } from './on-file.ts';

export interface NewFile {
  /** Relative to the folder that it is written to. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** A file with the hashes of its content. `null` stands for no file. */
type Change = readonly [name: string, before: string | null, after: string | null];

/** A change with its places on disk. */
interface Step {
  readonly path: string;
  readonly before: string | null;
  readonly after: string | null;
  /** Where `path` leads: a link stays a link. */
  readonly target: string;
  readonly draft: string;
  readonly spare: string;
}

/** The plan of a process, in version 1. The dot keeps it out of what is read as students' work. */
const PLAN = /^\.raadlab-([1-9]\d*)\.plan1$/;
const planIn = (folder: string, pid: number): string => join(folder, `.raadlab-${pid}.plan1`);

/** Writes `files` and removes the rest of `earlier`. If it throws, the folder is as it was. */
export function replaceFiles(
  folder: string,
  files: readonly NewFile[],
  earlier: readonly string[] = [],
): void {
  const written = new Set(files.map(({ name }) => normalize(name)));
  const stale = earlier.filter(
    (name) => !written.has(normalize(name)) && existsSync(join(folder, name)),
  );
  withDrafts(folder, files, stale, (steps) => {
    for (const { name, content } of files) {
      const path = join(folder, name);
      if (isDevice(path)) onFile(path, () => writeFileSync(path, content));
    }
    for (const { path, after, target, draft, spare } of steps)
      onFile(path, () => (after === null ? renameSync(target, spare) : renameSync(draft, target)));
  });
}

/** Settles what killed runs have left in `folder`. */
export function mendFolder(folder: string): void {
  let names: string[] = [];
  try {
    names = readdirSync(folder);
  } catch {
    // Writing will tell what is the matter with the folder.
  }
  for (const pid of names.flatMap((name) => PLAN.exec(name)?.[1] ?? []).map(Number))
    if (!isOtherProcess(pid)) settle(folder, pid);
}

/** Takes the first two steps, lends their outcome to `use`, and settles. */
export function withDrafts(
  folder: string,
  files: readonly NewFile[],
  stale: readonly string[],
  use: (steps: readonly Step[]) => void,
): void {
  mendFolder(folder);
  for (const parent of new Set([folder, ...files.map(({ name }) => dirname(join(folder, name)))]))
    onFile(parent, () => mkdirSync(parent, { recursive: true }));
  // Removals come first: where letter case does not count, `ada.html` may make way for `Ada.html`.
  const wanted = [
    ...stale.map((name) => ({ name, content: null })),
    ...files.filter(({ name }) => !isDevice(join(folder, name))),
  ];
  const changes = wanted.map(({ name, content }): Change => {
    const after = content === null ? null : hashOf(content);
    return [name, hashAt(join(folder, name)), after];
  });

  try {
    onFile(folder, () => writeFileSync(planIn(folder, process.pid), JSON.stringify(changes)));
    const steps = stepsOf(folder, process.pid, changes);
    for (const [at, step] of steps.entries()) {
      const content = wanted[at]?.content ?? null;
      if (content !== null) onFile(step.path, () => prepare(step, content, step === steps.at(-1)));
    }
    use(steps);
  } finally {
    try {
      settle(folder, process.pid);
    } catch {
      // The plan is still there, so the next run will do it.
    }
  }
}

function prepare(
  { before, target, draft, spare }: Step,
  content: NewFile['content'],
  isLast: boolean,
): void {
  // Only the file that decides is made to outlast a power cut: a flush for each takes seconds.
  writeFileSync(draft, content, { flush: isLast });
  if (before === null) return;
  // A rename would pass over a read-only file, and fail late on one that is open in Excel.
  closeSync(openSync(target, 'r+'));
  const { mode } = statSync(target);
  if (statSync(draft).mode !== mode) chmodSync(draft, mode);
  if (isLast) return; // Its rename is never undone.
  try {
    linkSync(target, spare);
  } catch {
    // A USB stick has no hard links.
    copyFileSync(target, spare);
  }
}

/** Undoes a plan unless its last rename took place, and clears up. It may itself be cut off anywhere. */
function settle(folder: string, pid: number): void {
  const plan = planIn(folder, pid);
  const steps = stepsOf(folder, pid, changesIn(plan)).reverse();
  const [last] = steps;
  // If its file has changed since, a later run has written the whole set.
  if (last && existsSync(last.draft) && hashAt(last.target) === last.before) steps.forEach(undo);
  // The last draft goes first: without it, nothing is undone a second time.
  for (const path of [...steps.flatMap(({ draft, spare }) => [draft, spare]), plan])
    if (existsSync(path)) onFile(path, () => unlinkSync(path));
}

function undo({ path, before, after, target, draft, spare }: Step): void {
  // Either its turn never came, or somebody has edited the file since.
  if (existsSync(draft) || hashAt(target) !== after) return;
  if (existsSync(spare)) onFile(path, () => renameSync(spare, target));
  else if (before === null && after !== null) onFile(path, () => unlinkSync(target));
}

function stepsOf(folder: string, pid: number, changes: readonly Change[]): Step[] {
  return changes.map(([name, before, after], at) => {
    const path = join(folder, name);
    const isFollowed = after !== null && existsSync(path);
    const target = isFollowed ? onFile(path, () => realpathSync(path)) : path;
    // Beside the file, since a rename cannot leave its disk.
    const stem = join(dirname(target), `.raadlab-${pid}-${at}`);
    return { path, before, after, target, draft: `${stem}.new`, spare: `${stem}.old` };
  });
}

function changesIn(plan: string): Change[] {
  const text = onFile(plan, () => readFileSync(plan, 'utf8'));
  try {
    const changes = JSON.parse(text) as Change[];
    return changes.every(([name]) => !name.split(/[/\\]/).includes('..')) ? changes : [];
  } catch {
    return []; // It was cut short, so nothing else had been written.
  }
}

function hashAt(path: string): string | null {
  return existsSync(path) ? hashOf(onFile(path, () => readFileSync(path))) : null;
}

function hashOf(content: NewFile['content']): string {
  return createHash('sha256').update(content).digest('base64');
}

/** A device or a pipe holds nothing to lose, and must be written to, not replaced. */
function isDevice(path: string): boolean {
  const stats = existsSync(path) && onFile(path, () => statSync(path));
  return stats && !stats.isFile() && !stats.isDirectory();
}

function isOtherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
