import type { Layout } from './layout.ts';
import { readLevel } from './levels.ts';

/** A file or a ZIP for each student, named after them. */
export const files: Layout = {
  name: 'files',
  read: (all, context) => readLevel(all, context, ({ isFlat }) => isFlat),
};
