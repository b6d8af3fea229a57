// Which assignment a class is about, where the teacher did not say.

import type { Program } from '../../runtimes/source.ts';
import type { Assignment } from '../assignment.ts';
import { readFile } from './class-file.ts';
import { highest } from './collections.ts';
import { ZIP, type HandIn } from './hand-in.ts';
import { listBundle, listLoose, withZipsOpened } from './listing.ts';
import { plain } from './names.ts';
import { filesIn } from './read-batches.ts';
import type { WorkTraits } from './traits.ts';

/** A look at this many files and inner ZIPs is enough. */
const SAMPLE = { files: 200, zips: 10 };

/** The assignment that most files are work for; then that with most code; then the first. */
export async function chooseAssignment(
  handIns: readonly HandIn[],
  assignments: readonly [Assignment, ...Assignment[]],
): Promise<Assignment> {
  const evidence = new Map<Assignment, number[]>();
  for (const one of assignments) evidence.set(one, await evidenceFor(one.traits, handIns));
  return highest(assignments, (one) => evidence.get(one) ?? []) ?? assignments[0];
}

/**
 * Whether a program may be an attempt at the assignment. One name in another spelling is not enough:
 * in a class on a kindred subject, someone hits on it by chance. Any code may be a whole program.
 */
export function isPlausible(program: Program, { names, hallmarks = [] }: WorkTraits): boolean {
  if (names.length === 0) return true;
  const text = program.map((file) => file.text).join('\n');
  const letters = plain(text);
  const signs = [...names, ...hallmarks].filter((sign) => letters.includes(plain(sign)));
  return signs.length > 1 || names.some((name) => text.includes(name));
}

async function evidenceFor(traits: WorkTraits, handIns: readonly HandIn[]): Promise<number[]> {
  const { language } = traits;
  const batches = listLoose(
    handIns.filter((one) => one.kind === 'file'),
    language,
  );
  for (const one of handIns)
    if (one.kind === 'bundle') batches.push(await listBundle(one, language));

  const listed = filesIn(batches);
  const zips = listed.filter(({ path }) => ZIP.test(path)).slice(0, SAMPLE.zips);
  const code = [...listed, ...(await withZipsOpened(zips, language, () => undefined))].filter(
    ({ path }) => language.extension.test(path),
  );
  let works = 0;
  for (const file of code.slice(0, SAMPLE.files))
    if ((await readFile(file, traits)).mentionsWork) works++;
  return [works, code.length];
}
