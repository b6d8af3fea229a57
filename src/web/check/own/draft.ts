// The assignment that a teacher is writing. It is kept in the browser, a key for each file.

import { EXAMPLE } from '../../../assignments/own/folder/example.ts';
import { FILE_NAMES, textsIn, type FolderTexts } from '../../../assignments/own/folder/folder.ts';
import { RaadlabError } from '../../../errors/error.ts';
import { asOne, handInOf, type Dropped } from '../../parts/dropped.ts';
import { words } from '../../state/language.ts';
import { recall, remember } from '../../state/storage.ts';

export type Texts = FolderTexts['texts'];

const keyOf = (name: string): string => `draft.${name}`;

/** Until something is typed or dropped, it is the example in the reader's language. */
export function draft(): Texts {
  if (recall(keyOf(FILE_NAMES[0])) === null) return words(EXAMPLE);
  const stored = FILE_NAMES.map((name) => [name, recall(keyOf(name)) ?? ''] as const);
  // The example has every file that is always shown.
  return Object.fromEntries(stored.filter(([name, text]) => text || name in EXAMPLE.en));
}

export function keepDraft(texts: Texts): void {
  for (const name of FILE_NAMES) remember(keyOf(name), texts[name] ?? '');
}

export async function textsOf(dropped: readonly Dropped[]): Promise<Texts> {
  const given = handInOf(asOne(dropped));
  if (given.kind === 'file') throw new RaadlabError('not-a-folder', { name: given.name });
  return (await textsIn(given)).texts;
}

export function asDropped(texts: Texts): Dropped {
  return {
    name: '.',
    content: Object.entries(texts).map(([name, text]) => [name, new Blob([text])]),
  };
}
