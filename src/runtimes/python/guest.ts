import type { loadPyodide } from 'pyodide';
import { Interpreter } from './interpreter.ts';
import type { Beat, Sources } from './python.ts';

/** The service that runs Pyodide, in a child process or a web worker. */
export type Guest = {
  /** Readies an interpreter that no work has touched, and gives Python's version. */
  readonly renew: (sources: Sources) => Promise<string>;
  /** JSON in and out: text crosses between processes far quicker than what it stands for. */
  readonly ask: (json: string, report: (beat: Beat) => void) => string;
};

/** A guest is given the same sources each time, so it can mostly rewind the interpreter it has. */
export function createGuest(load: typeof loadPyodide): Guest {
  let interpreter: Interpreter | undefined;
  return {
    async renew(sources) {
      if (interpreter?.rewind()) return interpreter.version;
      const pyodide = await load({
        jsglobals: Object.create(null) as object,
        env: { PYTHONHASHSEED: '0' },
        stdin: () => null,
        stdout: () => undefined,
        stderr: () => undefined,
      });
      interpreter = new Interpreter(pyodide, sources);
      return interpreter.version;
    },
    ask: (json, report) => interpreter?.handle(json, report) ?? 'null',
  };
}
