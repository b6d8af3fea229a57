// What can go wrong in any Python assignment.

import type { Syntax } from '../../runtimes/python/loading.ts';
import type { Crash } from '../../runtimes/python/observed.ts';
import type { Place } from '../../runtimes/source.ts';
import type { Unwritten } from '../unwritten.ts';

/** What is seen. */
export type PythonSymptom =
  | { readonly kind: 'syntax-error'; readonly syntax: Syntax }
  | { readonly kind: 'missing-name'; readonly name: string; readonly near: string | null }
  | { readonly kind: 'crash'; readonly crash: Crash }
  | { readonly kind: 'endless-loop' };

/** A statement that must move one level: `in` to the block above it, or `out` of its own. */
export interface Misindented {
  readonly kind: 'indentation';
  readonly direction: 'in' | 'out';
  /** The first word of the block that it must join or leave, such as `while`. */
  readonly host: string;
  /** Its own first word, if it is a clause such as `else`. */
  readonly clause: string | null;
  /** Whether other lines move with it. */
  readonly hasBody: boolean;
}

/** A beginner's mistake that explains a symptom. */
export type PythonCause =
  | { readonly kind: 'pasted-character'; readonly character: string }
  | { readonly kind: 'tabs-and-spaces' }
  | Unwritten
  | { readonly kind: 'outside-class'; readonly name: string; readonly owner: string }
  /** `parent` is null for a block such as an `if`. */
  | { readonly kind: 'indented-too-far'; readonly name: string; readonly parent: string | null }
  | Misindented
  | { readonly kind: 'no-self-parameter'; readonly name: string }
  | { readonly kind: 'no-self-dot'; readonly name: string }
  | { readonly kind: 'recursion'; readonly name: string; readonly role: 'setter' | 'getter' | null }
  | { readonly kind: 'print-for-return'; readonly name: string }
  | { readonly kind: 'not-called'; readonly name: string }
  | { readonly kind: 'no-return'; readonly name: string };

/** The line to change, and why, as far as that is known. */
export interface Diagnosis<Cause = PythonCause> {
  readonly cause?: Cause;
  readonly place: Place | null;
}
