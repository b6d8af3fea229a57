import type { Judging } from '../../grading/grade-class.ts';
import { BROWSER_RUNTIMES } from '../workers/runtimes.ts';

/** How the browser judges. */
export const IN_BROWSER: Omit<Judging, 'assignment'> = {
  runtimes: BROWSER_RUNTIMES,
  cores: navigator.hardwareConcurrency,
};
