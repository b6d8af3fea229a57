import type { Layout } from './layout.ts';
import { readLevel } from './levels.ts';

/** `Name/anything` */
export const folders: Layout = {
  name: 'folders',
  read: (files, context) => readLevel(files, context, ({ isFlat }) => !isFlat),
};
