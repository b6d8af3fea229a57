import { ASSIGNMENTS } from '../../assignments/index.ts';
import type { Judging } from '../../grading/grade-class.ts';
import { BROWSER_RUNTIMES } from '../workers/runtimes.ts';

export const [ASSIGNMENT] = ASSIGNMENTS;

/** How the browser judges. */
export const IN_BROWSER: Judging = {
  assignment: ASSIGNMENT,
  runtimes: BROWSER_RUNTIMES,
  cores: navigator.hardwareConcurrency,
};
