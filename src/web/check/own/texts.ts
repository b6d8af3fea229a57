// The files of an assignment, as the page holds them.

import { languageOf, textsIn, type FolderTexts } from '../../../assignments/own/folder/folder.ts';
import { RaadlabError } from '../../../errors/error.ts';
import { bytesOf } from '../../../runtimes/data-files.ts';
import { asOne, handInOf, type Dropped } from '../../parts/dropped.ts';

export type Texts = FolderTexts['texts'];

/** These files are always there to be edited. A translation is optional. */
export function withBlanks(texts: Texts): Texts {
  const { model, starter } = languageOf(texts).files;
  return { 'assignment.yaml': '', [model]: '', 'statement.md': '', [starter]: '', ...texts };
}

export async function textsOf(dropped: readonly Dropped[]): Promise<Texts> {
  const given = handInOf(asOne(dropped));
  if (given.kind === 'file') throw new RaadlabError('not-a-folder', { name: given.name });
  return withBlanks((await textsIn(given)).texts);
}

export function filesIn(texts: Texts): { name: string; content: Uint8Array<ArrayBuffer> }[] {
  return Object.entries(texts).map(([name, text = '']) => ({ name, content: bytesOf(text) }));
}

export function asDropped(texts: Texts): Dropped {
  return {
    name: '.',
    content: filesIn(texts).map(({ name, content }) => [name, new Blob([content])]),
  };
}

/** Also of an assignment that has a mistake in it. */
export function titleOf(texts: Texts): string | undefined {
  return /^ *title: *(["']?)(\S.{0,200}?)\1\s*$/m.exec(texts['assignment.yaml'] ?? '')?.[2];
}
