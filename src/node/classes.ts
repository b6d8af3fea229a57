import { openAsBlob, readdirSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { isClutter, rosterOf, withDistinctNames, type Roster } from '../check/class/roster.ts';
import { RaadlabError } from '../errors/error.ts';
import type { StoredFile } from '../formats/archive.ts';
import { decodeText } from '../formats/decode.ts';
import { isZip } from '../formats/table.ts';
import { LIMITS } from '../limits.ts';
import { onFile, readBytes } from './files.ts';

/** The submissions in Python files, folders and ZIP archives. */
export async function readClass(paths: readonly string[], exercise?: string): Promise<Roster> {
  const rosters: Roster[] = [];
  for (const path of paths) rosters.push(await rosterAt(path, exercise));
  const submissions = withDistinctNames(rosters.flatMap((roster) => roster.submissions));
  if (submissions.length > LIMITS.submissions.max) {
    throw new RaadlabError('too-many-submissions', {
      name: 'PATH',
      count: submissions.length,
      max: LIMITS.submissions.max,
    });
  }
  return { submissions, skipped: rosters.flatMap((roster) => roster.skipped) };
}

async function rosterAt(path: string, exercise?: string): Promise<Roster> {
  const stats = onFile(path, () => statSync(path));
  if (stats.isDirectory()) return rosterOf(path, filesUnder(path), exercise);
  if (/\.zip$/i.test(path)) {
    const { filesInZip } = await import('../formats/archive.ts');
    return rosterOf(path, await filesInZip(path, await openAsBlob(path)), exercise);
  }
  const bytes = readBytes(path, LIMITS.sourceBytes);
  if (isZip(bytes) || /\.(ipynb|pdf|rar|7z|gz)$/i.test(path))
    throw new RaadlabError('not-python', { files: [basename(path)] });
  const submission = {
    student: parse(path).name.normalize(),
    id: null,
    file: path,
    source: decodeText(bytes),
    problem: null,
  };
  return { submissions: [submission], skipped: [] };
}

/** Links are listed but never followed: one in a student's folder could point at the teacher's files. */
function filesUnder(root: string, folder = ''): StoredFile[] {
  const entries = onFile(join(root, folder), () =>
    readdirSync(join(root, folder), { withFileTypes: true }),
  );
  return entries.flatMap((entry) => {
    const path = folder + entry.name;
    if (isClutter(path)) return [];
    if (entry.isDirectory()) return filesUnder(root, `${path}/`);
    if (!entry.isFile())
      return { path: `${path} (link)`, size: 0, read: () => Promise.resolve(new Uint8Array()) };
    const place = join(root, path);
    return {
      path,
      size: onFile(place, () => statSync(place).size),
      read: () => Promise.resolve(readBytes(place, LIMITS.tableBytes)),
    };
  });
}
