// Which draft this tab has open, and what the teacher does with it.

import { batch, signal } from '@preact/signals';
import type { FileName } from '../../../assignments/own/folder/folder.ts';
import { FIRST_LANGUAGE } from '../../../assignments/own/languages/index.ts';
import { words } from '../../state/language.ts';
import { discard, drafts, keep, newDraft, withFile, type Draft } from './drafts.ts';
import type { Texts } from './texts.ts';

/** A draft, or one file of it, that can be put back. */
export interface Removed {
  readonly draft: Draft;
  readonly file?: FileName;
}

/** As this tab last saw it, so it outlives being removed in another. */
let seen: Draft | undefined;
let example = newDraft({});
const chosen = signal<Draft>();

export const removed = signal<readonly Removed[]>([]);

/** At first the one last edited, or else the example in the reader's language. */
export function openDraft(): Draft {
  const all = drafts();
  const wanted = chosen.value;
  const last = wanted && wanted.id !== seen?.id ? wanted : (seen ?? all[0] ?? example);
  seen = all.find(({ id }) => id === last.id) ?? last;
  return seen === example ? { ...example, texts: words(FIRST_LANGUAGE.example) } : seen;
}

export function open(draft: Draft): void {
  chosen.value = draft;
}

export function save(draft: Draft): void {
  batch(() => {
    keep(draft);
    open(draft);
  });
}

/** A folder that is in the list already is not added again. */
export function add(texts: Texts): void {
  const contentOf = (all: Texts): string => JSON.stringify(Object.entries(all).sort());
  const twin = drafts().find((one) => contentOf(one.texts) === contentOf(texts));
  save({ ...(twin ?? newDraft(texts)), edited: Date.now() });
}

export function remove(draft: Draft, file?: FileName): void {
  batch(() => {
    removed.value = [...removed.value, { draft, file }];
    if (file) {
      save(withFile(draft, file, undefined));
      return;
    }
    discard(draft);
    example = newDraft({});
    open(drafts()[0] ?? example);
  });
}

/** What was typed in its place since then stays: the old one then comes back beside it. */
export function putBack(one: Removed): void {
  const { draft, file } = one;
  const present = drafts().find(({ id }) => id === draft.id);
  batch(() => {
    removed.value = removed.value.filter((other) => other !== one);
    if (!present) save(draft);
    else if (!file || file in present.texts) add(draft.texts);
    else save({ ...withFile(present, file, draft.texts[file]), translation: draft.translation });
  });
}
