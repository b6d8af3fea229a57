// What each of the files is that a teacher drops together.

import type { Gradebook } from '../../../grading/gradebooks/gradebook.ts';
import type { Results } from '../../../grading/results.ts';
import { openResults, resultsAmong } from '../../../grading/saved-results.ts';
import { LIMITS, requireSize, type Limit } from '../../../limits.ts';
import type { Dropped } from '../../parts/dropped.ts';
import { bytesOf } from '../../parts/files.tsx';
import type { OwnFiles } from './desk.ts';
import { ownAmong } from './judged-by.ts';

export interface Drop {
  readonly own: OwnFiles | undefined;
  readonly saved: Results | undefined;
  /** Tables. Whether they are gradebooks is still to be seen. */
  readonly sheets: readonly Gradebook[];
  readonly work: readonly Dropped[];
}

export async function sortedOut(all: readonly Dropped[]): Promise<Drop> {
  const { own, others } = await ownAmong(all);
  const { saved, work: rest } = resultsAmong(others, ({ name }) => name);
  const tables = rest.filter(
    ({ name, content }) =>
      content instanceof Blob && /\.(csv|xlsx)$/i.test(name) && !/^info\.csv$/i.test(name),
  );
  const sheets = tables.map(async (one) => ({
    name: one.name,
    bytes: await read(one, LIMITS.tableBytes),
  }));
  return {
    own,
    sheets: await Promise.all(sheets),
    saved: saved && openResults(saved.name, await read(saved, LIMITS.classBytes)),
    work: rest.filter((one) => !tables.includes(one)),
  };
}

function read({ name, content }: Dropped, limit: Limit): Promise<Uint8Array> {
  const blob = content instanceof Blob ? content : new Blob();
  requireSize(name, blob.size, limit);
  return bytesOf(blob);
}
