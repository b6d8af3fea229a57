import { program, WRONG_BUT_LUCKY } from '../assignments/higher-lower/programs.ts';
import { zip } from '../support/files.ts';
import { filesOf, type Export } from './model.ts';

export const POINTS = [2, 8] as const;
export const TEXTS = {
  right: program('plain'),
  wrong: WRONG_BUT_LUCKY['secret from 0'],
  pdf: 'text',
};

export const zipOf = (works: Export) => zip(filesOf(works, TEXTS));
