// Copies of one program share its verdict. Their files are often named after different students,
// which matters in just two ways: code may ask for a file by name, and a verdict may quote one.

import type { Program, SourceFile } from '../runtimes/source.ts';
import type { Verdict } from './verdict.ts';

export interface Numbered {
  readonly index: number;
  readonly program: Program;
}

/** The program to judge, and then its copies. */
export type Copies = readonly [Numbered, ...Numbered[]];

const EXTENSION = /\.[^./]*$/;

/** Each program once, in the order in which they first come. */
export function withCopies(programs: readonly Program[]): Copies[] {
  const groups = new Map<string, [Numbered, ...Numbered[]]>();
  programs.forEach((program, index) => {
    const essence = essenceOf(program);
    const group = groups.get(essence);
    if (group) group.push({ index, program });
    else groups.set(essence, [{ index, program }]);
  });
  return [...groups.values()];
}

/** Whether the verdict on `judged` quotes no name or path that `copy` does not have too. */
export function holdsFor(verdict: Verdict, judged: Program, copy: Program): boolean {
  const labelsOf = (program: Program): string[] =>
    program.flatMap((file) => [file.path, ...namesOf(file)]);
  const shared = labelsOf(copy);
  const texts = textsIn(verdict);
  return labelsOf(judged).every(
    (label) => shared.includes(label) || !texts.some((text) => mentions(text, label)),
  );
}

function essenceOf(program: Program): string {
  return JSON.stringify(
    program.map((file) => {
      const { name, text, cells } = file;
      const isNameUsed = program.length > 1 || namesOf(file).some((one) => mentions(text, one));
      return [isNameUsed ? name : EXTENSION.exec(name)?.[0], text, cells];
    }),
  );
}

/** Its folders and its own name, as code would spell them. */
function namesOf({ name }: SourceFile): string[] {
  return name.replace(EXTENSION, '').split(/[./]/).filter(Boolean);
}

function mentions(text: string, name: string): boolean {
  const literal = name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`(?<!\\w)${literal}(?!\\w)`).test(text);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];
}
