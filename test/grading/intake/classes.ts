import { TRAITS } from '../../../src/assignments/higher-lower/traits.ts';
import { fileHandIn } from '../../../src/grading/intake/hand-in.ts';
import { readClass, type ClassOptions } from '../../../src/grading/intake/read-class.ts';
import type { Roster, Submission } from '../../../src/grading/intake/roster.ts';
import { zip } from '../../support/files.ts';

/** Files by their paths. An object is a ZIP, and a path that ends in `/` an empty folder. */
export interface Tree {
  [path: string]: string | Uint8Array | Tree;
}

export const GAME = 'class HogerLager: pass\n';
export const PLAYERS = 'class SpelerDom: pass\nclass SpelerRandom: pass\nclass SpelerSlim: pass\n';
export const MEAN = 'def gemiddeld_aantal_beurten(): pass\n';
export const OTHER = 'print("hello")';

/** A whole solution that can be told from others by its mark. */
export const work = (mark: string) => `${GAME}${PLAYERS}${MEAN}# ${mark}`;

const isTree = (content: Tree[string]): content is Tree =>
  typeof content !== 'string' && !(content instanceof Uint8Array);

export const zipOf = (tree: Tree): Uint8Array =>
  zip(
    Object.fromEntries(
      Object.entries(tree).map(([path, content]) => [
        path,
        isTree(content) ? zipOf(content) : content,
      ]),
    ),
  );

export const pathsIn = (tree: Tree): string[] =>
  Object.entries(tree).flatMap(([path, content]) => {
    if (isTree(content)) return pathsIn(content).map((inside) => `${path}/${inside}`);
    return path.endsWith('/') ? [] : path;
  });

export const handIn = (path: string, content: Tree[string]) =>
  fileHandIn(path, new Blob([isTree(content) ? zipOf(content) : content]));

export const read = (content: Tree | Uint8Array, options: ClassOptions = {}) =>
  readClass([handIn('class.zip', content)], TRAITS, options);

/** The mark in the main file, the code of the problem, or '' for nothing handed in. */
export const outcomeOf = ({ program, problem }: Submission) =>
  problem?.code ?? program[0]?.text.replace(/[^]*# /, '') ?? '';

export const outcomes = ({ submissions }: Roster) =>
  Object.fromEntries(submissions.map((one) => [one.student, outcomeOf(one)]));

export const taken = async (tree: Tree, options?: ClassOptions) =>
  outcomes(await read(tree, options));

export const accounted = ({ submissions, skipped, superseded }: Roster) =>
  [...submissions.flatMap(({ files }) => files), ...skipped, ...superseded].sort();
