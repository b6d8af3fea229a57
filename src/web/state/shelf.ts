// Work that is cleared or replaced goes on a shelf, from which it can be put back.

import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { parseJson } from '../../formats/json-in.ts';
import { recall, remember } from './storage.ts';

const VERSION = 1;
const STORED = z.object({
  version: z.literal(VERSION),
  earlier: z.array(z.object({ at: z.number(), text: z.string() })),
});

/** Work as it was, and when it was set aside. */
export type Earlier = z.infer<typeof STORED>['earlier'][number];

/** A piece of work, as text. */
export interface Shelvable {
  /** Undefined where there is nothing worth keeping. */
  readonly read: () => string | undefined;
  readonly write: (text: string) => void;
}

export interface Shelf {
  /** The latest first. */
  readonly earlier: readonly Earlier[];
  /** What this tab has just replaced, if that was this work. */
  readonly justReplaced: Earlier | undefined;
  readonly replace: (text: string) => void;
  /** What is there now takes its place on the shelf. */
  readonly putBack: (one: Earlier) => void;
  readonly forget: () => void;
}

const lastReplaced = signal<{ key: string; one: Earlier } | undefined>(undefined);

const onShelf = (key: string): Earlier[] =>
  parseJson(recall(`earlier.${key}`) ?? '', STORED)?.earlier ?? [];

const without = (text: string, all: readonly Earlier[]): Earlier[] =>
  all.filter((one) => one.text !== text);

function store(key: string, earlier: readonly Earlier[]): void {
  remember(`earlier.${key}`, JSON.stringify({ version: VERSION, earlier }));
}

/** Keeps a copy of the work that is stored under `key`. */
export function setAside(key: string, text: string): Earlier {
  const one = { at: Date.now(), text };
  store(key, [one, ...without(text, onShelf(key))]);
  return one;
}

/** A component that calls this follows the shelf's changes, also those of other tabs. */
export function shelfOf(key: string, { read, write }: Shelvable): Shelf {
  const earlier = onShelf(key);
  const replace = (text: string): void => {
    const present = read();
    if (present !== undefined && present !== text)
      lastReplaced.value = { key, one: setAside(key, present) };
    write(text);
  };
  const last = lastReplaced.value;
  return {
    earlier,
    justReplaced: last?.key === key && earlier[0]?.text === last.one.text ? last.one : undefined,
    replace,
    putBack({ text }) {
      replace(text);
      store(key, without(text, onShelf(key)));
    },
    forget: () => store(key, []),
  };
}
