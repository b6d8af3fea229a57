import { sizeOf, type Range } from '../../../guess/rules.ts';
import type { Draw } from '../../../runtimes/python/observed.ts';
import { having, type Line } from '../../../runtimes/python/outline.ts';
import { isSamePlace } from '../../../runtimes/source.ts';
import type { GameFinding } from '../findings.ts';
import type { Observer } from '../probing/observer.ts';

/** A finding, and the lines that ran when its probe was played again. */
export interface Evidence {
  readonly observer: Observer;
  readonly finding: GameFinding;
  /** While the object was made. */
  readonly made: readonly Line[];
  /** In each game or, of a player, in each guess. */
  readonly trails: readonly (readonly Line[])[];
  /** The last of those, in which it went wrong. */
  readonly last: readonly Line[];
}

/** What a diagnosis improves on a finding, if anything. */
export type Better = Partial<GameFinding> | undefined;

export function at(line: Line | undefined): Better {
  return line && { place: line.place };
}

/** A draw with one result too many, after a `+ 1`: the bound was taken for that of a `range`. */
export function pastTheEnd(draw: Draw, range: Range, trail: readonly Line[]): Better {
  if (draw.size !== sizeOf(range) + 1 || (draw.randint?.[0] ?? range.low) !== range.low)
    return undefined;
  const upToDraw = trail.slice(
    0,
    trail.findLastIndex(({ place }) => isSamePlace(place, draw.place)) + 1,
  );
  const line = upToDraw.findLast(having('adds-one'));
  return line && { cause: { kind: 'bound-past-end' }, place: line.place };
}
