import { PYTHON_EN } from './words.en.ts';
import { PYTHON_NL } from './words.nl.ts';

export const PYTHON_WORDS = { en: PYTHON_EN, nl: PYTHON_NL };
