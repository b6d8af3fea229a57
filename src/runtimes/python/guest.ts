import type { loadPyodide } from 'pyodide';
import type { FromGuest, Sources, ToGuest } from './messages.ts';

type Load = typeof loadPyodide;

const HOME = '/tmp/harness';
const START = `
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "${HOME}")
from harness import VERSION, handle
sys.path.pop(0)
`;

/**
 * The side that runs Pyodide. A cold start takes seconds, so it is made once and its memory is
 * kept: each submission gets a new interpreter from that snapshot. The options for this are
 * private to Pyodide, which is why its version is pinned.
 */
export function createGuest(
  load: Load,
  beat: (game: number, turn: number) => void,
): (message: ToGuest) => Promise<FromGuest> {
  let snapshot: Uint8Array | undefined;
  let handle: (json: string, onBeat: typeof beat) => string;

  const options = (): Parameters<Load>[0] => ({
    jsglobals: Object.create(null) as object,
    env: { PYTHONHASHSEED: '0' },
    stdin: () => null,
    stdout: () => undefined,
    stderr: () => undefined,
  });

  async function boot(sources: Sources): Promise<FromGuest> {
    const pyodide = await load({ ...options(), _makeSnapshot: true });
    pyodide.FS.mkdir(HOME);
    for (const [name, source] of Object.entries(sources))
      pyodide.FS.writeFile(`${HOME}/${name}`, source);
    pyodide.runPython(START);
    snapshot = pyodide.makeMemorySnapshot();
    return { kind: 'booted', version: pyodide.runPython('VERSION') as string, snapshot };
  }

  async function restore(): Promise<FromGuest> {
    const pyodide = await load({ ...options(), _loadSnapshot: snapshot });
    handle = pyodide.runPython('globals().pop("handle")') as typeof handle;
    return { kind: 'restored' };
  }

  return async (message) => {
    try {
      if (message.kind === 'boot') return await boot(message.sources);
      if (message.kind === 'request')
        return { kind: 'answer', answer: JSON.parse(handle(message.json, beat)) };
      // A copy, because Pyodide needs it aligned and a message's bytes may lie anywhere.
      if (message.snapshot) snapshot = new Uint8Array(message.snapshot);
      return await restore();
    } catch (error) {
      return { kind: 'died', reason: String(error).slice(-500) };
    }
  };
}
