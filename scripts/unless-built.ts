// Installing, testing and packing each ask for a build, and mostly nothing has changed in between.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Build {
  /** Files and folders. A path that is both counts as output. */
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** The file that says what the last whole build read and wrote. */
  readonly stamp: string;
}

/** Runs `build`, unless its inputs and outputs are still what they were the last time. */
export async function unlessBuilt(
  { inputs, outputs, stamp }: Build,
  build: () => Promise<void>,
): Promise<void> {
  const made = outputs.map((path) => join(path));
  // Taken first, so that an edit during the build does not count as built.
  const read = digestOf(inputs.flatMap(filesIn).filter((path) => !made.includes(path)));
  const state = (): string => `${read} ${digestOf(outputs.flatMap(filesIn))}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;
  await build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, state());
}

function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function digestOf(files: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of files.toSorted()) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}
