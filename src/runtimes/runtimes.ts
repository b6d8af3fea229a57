import type { CSharp } from './csharp/csharp.ts';
import type { Python } from './python/python.ts';

/** The languages that work can run in. Node and the browser each bring their own. */
export interface Runtimes {
  /** `driver` is the folder in `src` whose Python files answer requests beside the harness. */
  python(driver: string): Python;
  /** `model` is the file in `src` whose methods may stand in for a student's. */
  csharp(model: string): CSharp;
}
