// The assignments that a teacher is writing. Each has a key of its own in the browser's storage and
// there is no index of them, so a tab that writes one cannot touch another.

import * as z from 'zod/mini';
import { DATA } from '../../../assignments/own/folder/data.ts';
import { FILE_NAMES, type FileName } from '../../../assignments/own/folder/folder.ts';
import { digestOf } from '../../../formats/digest.ts';
import { forget, keysUnder, recall, remember } from '../../state/storage.ts';
import { withBlanks, type Texts } from './texts.ts';

const PREFIX = 'drafts.';
const STORED = z.object({
  version: z.literal(1),
  texts: z.partialRecord(
    z.union([z.enum(FILE_NAMES), z.templateLiteral([DATA, z.string()])]),
    z.string(),
  ),
  /** In milliseconds since 1970, or 0 where that is not known. */
  edited: z.number(),
  /** `behind` once `statement.md` changes without its translation, until that does or is `approved`. */
  translation: z.optional(z.enum(['behind', 'approved'])),
});

export interface Draft extends Omit<z.infer<typeof STORED>, 'version'> {
  readonly id: string;
}

/** It is stored once it is kept. */
export function newDraft(texts: Texts): Draft {
  return { id: crypto.getRandomValues(new BigUint64Array(1)).join(), texts, edited: 0 };
}

/** The one last edited comes first. */
export function drafts(): Draft[] {
  const stored = keysUnder(PREFIX).flatMap((key) => storedAt(key) ?? []);
  const single = singleDraft();
  if (single && !stored.some(({ id }) => id === single.id)) stored.push(single);
  return stored.sort((a, b) => b.edited - a.edited);
}

export function keep({ id, ...draft }: Draft): void {
  const isKept = remember(PREFIX + id, JSON.stringify({ version: 1, ...draft }));
  if (isKept) forgetSingle(id);
}

export function discard({ id }: Draft): void {
  forget(PREFIX + id);
  forgetSingle(id);
}

/** Without a text, the file is removed. */
export function withFile(draft: Draft, name: FileName, text: string | undefined): Draft {
  const files = Object.entries<string | undefined>({ ...draft.texts, [name]: text });
  const texts = Object.fromEntries(files.filter(([, content]) => content !== undefined));
  const isTranslated = name !== 'statement.md' && name.startsWith('statement');
  const translation =
    name === 'statement.md' ? 'behind' : isTranslated ? undefined : draft.translation;
  return { ...draft, texts, translation, edited: Date.now() };
}

/** What is damaged, or of a later version, is left where it is. */
function storedAt(key: string): Draft | undefined {
  try {
    const { texts, edited, translation } = STORED.parse(JSON.parse(recall(key) ?? ''));
    return { id: key.slice(PREFIX.length), texts, edited, translation };
  } catch {
    return undefined;
  }
}

const singleKeyOf = (name: FileName): string => `draft.${name}`;

/** Earlier releases kept one draft, with a key for each file. It stays there until it is edited. */
function singleDraft(): Draft | undefined {
  const files = FILE_NAMES.map((name) => [name, recall(singleKeyOf(name)) ?? ''] as const);
  const filled = files.filter(([, text]) => text);
  if (filled.length === 0) return undefined;
  return { id: digestOf(filled), texts: withBlanks(Object.fromEntries(filled)), edited: 0 };
}

function forgetSingle(id: string): void {
  if (singleDraft()?.id === id) FILE_NAMES.map(singleKeyOf).forEach(forget);
}
