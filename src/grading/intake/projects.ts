// Which of a student's files run together, in a language where a project needs no imports.

import type { Projects } from '../../runtimes/language.ts';
import type { Module } from './class-file.ts';
import { distinct } from './collections.ts';

/**
 * A program for each file that can start one, with the files that lie nearest to it. Only those
 * that hold one of `starts` count: a solution may have other exercises as further projects.
 */
export function projectsAround(
  starts: readonly Module[],
  modules: readonly Module[],
  { isEntry }: Projects,
): Module[][] {
  const entries = modules.filter(({ file }) => isEntry(file.text ?? ''));
  const parts = modules.filter((one) => !entries.includes(one));
  const belongsTo = (entry: Module) => (part: Module) =>
    entries.every((other) => sharedFolders(part, other) <= sharedFolders(part, entry));
  const projects =
    entries.length > 0
      ? entries.map((entry) => [entry, ...parts.filter(belongsTo(entry))])
      : [[...starts, ...parts]];
  return projects
    .filter((project) => project.some((one) => starts.includes(one)))
    .map((project) => distinct(project, ({ file }) => file.text ?? file.path))
    .flatMap((project) => withoutRivals(project, entries));
}

/** Two files that define the same asked name are an old and a new version: each gives a program. */
function withoutRivals(project: readonly Module[], entries: readonly Module[]): Module[][] {
  const areRivals = (a: Module, b: Module): boolean =>
    a !== b && a.file.defines.length > 0 && String(a.file.defines) === String(b.file.defines);
  const parts = project.filter((one) => !entries.includes(one));
  const rivals = parts.filter((one) => parts.some((other) => areRivals(one, other)));
  if (rivals.length === 0) return [[...project]];
  return rivals.map((kept) =>
    project.filter((one) => !areRivals(kept, one) || entries.includes(one)),
  );
}

function sharedFolders(a: Module, b: Module): number {
  const [ours = [], theirs = []] = [a, b].map(({ name }) => name.split('/').slice(0, -1));
  const parting = ours.findIndex((folder, at) => folder !== theirs[at]);
  return parting < 0 ? ours.length : parting;
}
