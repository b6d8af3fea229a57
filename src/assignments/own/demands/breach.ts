// Some cases make a demand of the work, in place of a comparison with the model.

import type { Place } from '../../../runtimes/source.ts';
import type { Case } from '../folder/case.ts';
import type { Trouble } from '../judging/runner.ts';
import type { Outcome } from '../outcome.ts';

/** How work falls short of a demand. */
export type Breach =
  | { readonly kind: 'must-use'; readonly names: readonly string[] }
  | { readonly kind: 'must-not-use'; readonly name: string; readonly place: Place }
  /** `error` is what the expression raised, if it did. */
  | { readonly kind: 'does-not-hold'; readonly result: Outcome; readonly error: string | null }
  | { readonly kind: 'never-varies'; readonly result: Outcome };

export type Shortfall =
  | { readonly kind: 'trouble'; readonly trouble: Trouble }
  | { readonly kind: 'unmet'; readonly breach: Breach };

export function isDemand({ holds, names }: Pick<Case, 'holds' | 'names'>): boolean {
  return holds !== undefined || names !== undefined;
}
