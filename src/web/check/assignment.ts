import { ASSIGNMENTS } from '../../assignments/index.ts';
import type { Judging } from '../../grading/grade-class.ts';
import { openPython } from '../workers/python.ts';

export const [ASSIGNMENT] = ASSIGNMENTS;

/** How the browser judges. */
export const IN_BROWSER: Judging = {
  assignment: ASSIGNMENT,
  runtimes: { python: openPython },
  cores: navigator.hardwareConcurrency,
};
