// A small change to a model, which may make it wrong.

import * as z from 'zod/mini';

export const EDIT = z.object({
  kind: z.enum(['bound', 'comparison', 'constant']),
  line: z.int(),
  /** That line, without its indentation. */
  before: z.string(),
  after: z.string(),
  /** The whole model, with the edit. */
  text: z.string(),
});

export type Edit = z.infer<typeof EDIT>;

export interface EditsReport {
  /** How many there are, how many were `tried`, and how many of those got no verdict. */
  readonly edits: { readonly found: number; readonly tried: number; readonly unjudged: number };
  readonly survivors: readonly Omit<Edit, 'text'>[];
}
