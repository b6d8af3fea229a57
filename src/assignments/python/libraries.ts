// A program may survive the lack of a library and go wrong later. That is still our limit.

import { CouldNotRun } from '../../runtimes/could-not-run.ts';
import type { Line, Outline } from '../../runtimes/python/outline.ts';
import { isSamePlace } from '../../runtimes/source.ts';

/** Throws if the lines of a run that went wrong import or use a library that we lack. */
export function requireNoLackingUsed({ lacking }: Outline, trail: readonly Line[]): void {
  refuse(
    lacking.find(({ name, place }) =>
      trail.some((line) => isSamePlace(line.place, place) || line.reads.includes(name)),
    ),
  );
}

/** Throws if a name that is missing may stand in a module that we lack. */
export function requireNotInLacking({ lacking, lines }: Outline, missing: string): void {
  const isTakenFrom = (module: string): boolean =>
    lines.some(({ reads }) => reads.includes(module) && reads.includes(`.${missing}`));
  refuse(lacking.find(({ name }) => name === '*' || isTakenFrom(name)));
}

function refuse(found: { readonly library: string } | undefined): void {
  if (found) throw new CouldNotRun({ code: 'missing-library', values: { library: found.library } });
}
