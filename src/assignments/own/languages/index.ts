import { CSHARP } from './csharp/csharp.ts';
import { PYTHON } from './python/python.ts';

/** The languages that an own assignment can be in. */
export const CODE_LANGUAGES = [PYTHON, CSHARP] as const;

/** The language of whatever does not name one, such as a handout of version 1. */
export const FIRST_LANGUAGE = PYTHON;
