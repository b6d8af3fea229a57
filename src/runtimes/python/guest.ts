import type { loadPyodide, PyodideAPI } from 'pyodide';
import { Interpreter } from './interpreter.ts';
import type { Beat, Sources } from './python.ts';

type Load = typeof loadPyodide;

export interface Booted {
  readonly version: string;
  readonly snapshot: Uint8Array;
}

/** The service that runs Pyodide, in a child process or a web worker. */
export type Guest = {
  readonly boot: (sources: Sources) => Promise<Booted>;
  /** A guest that did not boot itself needs the snapshot of one that did. */
  readonly restore: (snapshot: Uint8Array | undefined) => Promise<void>;
  readonly ask: (json: string, report: (beat: Beat) => void) => unknown;
};

const HOME = '/tmp/harness';

/**
 * A cold start takes seconds, so it is made once and its memory is kept: every interpreter comes
 * from that snapshot. The options for this are private to Pyodide, which is why its version is pinned.
 */
export function createGuest(load: Load): Guest {
  let snapshot: Uint8Array | undefined;
  let interpreter: Interpreter | undefined;

  const options = (): Parameters<Load>[0] => ({
    jsglobals: Object.create(null) as object,
    env: { PYTHONHASHSEED: '0' },
    stdin: () => null,
    stdout: () => undefined,
    stderr: () => undefined,
  });

  return {
    async boot(sources) {
      const pyodide = await load({ ...options(), _makeSnapshot: true });
      const version = installHarness(pyodide, sources);
      snapshot = pyodide.makeMemorySnapshot();
      return { version, snapshot };
    },
    async restore(sent) {
      // A copy, because Pyodide needs it aligned and a message's bytes may lie anywhere.
      if (sent) snapshot = new Uint8Array(sent);
      if (interpreter?.rewind()) return;
      interpreter = new Interpreter(await load({ ...options(), _loadSnapshot: snapshot }));
    },
    ask: (json, report) => JSON.parse(interpreter?.handle(json, report) ?? 'null') as unknown,
  };
}

/** Returns Python's version. */
function installHarness(pyodide: PyodideAPI, sources: Sources): string {
  pyodide.FS.mkdir(HOME);
  for (const [name, source] of Object.entries(sources))
    pyodide.FS.writeFile(`${HOME}/${name}`, source);
  return pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "${HOME}")
from harness import fence, handle, start
globals().pop("start")(sys.path[0])
`) as string;
}
