import type { Runtimes } from '../runtimes/runtimes.ts';
import { openCSharp } from './csharp.ts';
import { openPython } from './python.ts';

export const NODE_RUNTIMES: Runtimes = { python: openPython, csharp: openCSharp };
