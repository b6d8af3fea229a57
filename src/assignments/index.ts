import type { Assignment } from '../grading/assignment.ts';
import { HIGHER_LOWER } from './higher-lower/assignment.ts';

/** The first is the default. */
export const ASSIGNMENTS: readonly [Assignment, ...Assignment[]] = [HIGHER_LOWER];
