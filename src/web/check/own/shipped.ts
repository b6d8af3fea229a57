import type { Texts } from './texts.ts';

const FILES = import.meta.glob<string>('../../../../examples/assignments/*/**', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const folders = new Map<string, Texts>();
for (const [path, text] of Object.entries(FILES)) {
  const [, folder = '', name = ''] = /assignments\/([^/]+)\/(.+)/.exec(path) ?? [];
  folders.set(folder, { ...folders.get(folder), [name]: text });
}

/** The assignments that come with Raadlab. */
export const SHIPPED: readonly Texts[] = [...folders.values()];
