import { CSHARP_RUNTIME, type CSharp } from './csharp/csharp.ts';
import { PYTHON_RUNTIME, type Python } from './python/python.ts';
import type { Runtime } from './runtime.ts';

/** Undefined for a name in results that a later release has stored. */
export function runtimeNamed(name: string): Runtime | undefined {
  return [PYTHON_RUNTIME, CSHARP_RUNTIME].find((runtime) => runtime.name === name);
}

/** The languages that work can run in. Node and the browser each bring their own. */
export interface Runtimes {
  /** `driver` is the folder in `src` whose Python files answer requests beside the harness. */
  python(driver: string): Python;
  /** `model` is the file in `src` whose methods may stand in for a student's. */
  csharp(model?: string): CSharp;
}
