import type { PyodideAPI } from 'pyodide';
import type { Beat, Sources } from './python.ts';

/** `harness.handle`; `host.py` describes the two functions that it is given. */
type Handle = (
  json: string,
  beat: (...counters: Beat) => void,
  limitStack: (bytes: number) => void,
) => string;

/** The parts of CPython and Emscripten that Pyodide exports, but has no types for. */
interface Native {
  readonly HEAPU8: Uint8Array;
  readonly FS: {
    readonly streams: readonly (Stream | null)[];
    readonly root: FileNode;
    readonly filesystems: { readonly MEMFS: object };
    cwd(): string;
    chdir(path: string): void;
    close(stream: Stream): void;
    mount(kind: object, options: object, path: string): void;
    unmount(path: string): void;
  };
  _emscripten_stack_get_current(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, end: number, size: number): number;
}

interface Stream {
  readonly path?: string;
}

interface FileNode {
  readonly mode: number;
  readonly mtime: number;
  readonly contents?: Uint8Array | Readonly<Record<string, FileNode>> | null;
}

const HOME = '/tmp/harness';
/** A file system of its own, which is thrown away whole. `workspace.py` fills it. */
const WORKSPACE = '/work';

/** One Pyodide with the harness in it, which can be put back to where it began. */
export class Interpreter {
  readonly version: string;
  readonly #native: Native;
  readonly #handle: Handle;
  readonly #stackTop: number;
  readonly #start: { readonly memory: Uint8Array; readonly files: string; readonly cwd: string };

  constructor(pyodide: PyodideAPI, sources: Sources) {
    this.#native = (pyodide as unknown as { _module: Native })._module;
    const { FS } = this.#native;
    pyodide.FS.mkdir(WORKSPACE);
    FS.mount(FS.filesystems.MEMFS, {}, WORKSPACE);
    pyodide.FS.mkdir(HOME);
    for (const [name, source] of Object.entries(sources))
      pyodide.FS.writeFile(`${HOME}/${name}`, source);
    this.version = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "${HOME}")
from harness import handle, start
globals().pop("start")(sys.path[0])
`) as string;
    this.#handle = pyodide.runPython('globals().pop("handle")') as Handle;
    this.#stackTop = this.#native._emscripten_stack_get_current();
    this.#start = { memory: this.#native.HEAPU8.slice(), files: this.#files(), cwd: FS.cwd() };
  }

  handle(json: string, report: (beat: Beat) => void): string {
    const native = this.#native;
    return this.#handle(
      json,
      (...counters) => report(counters),
      (bytes) => {
        const thread = native._PyThreadState_Get();
        native._PyUnstable_ThreadState_SetStackProtection(thread, this.#stackTop - bytes, bytes);
      },
    );
  }

  /**
   * All that Python knows lies in its memory, and copying that back is far quicker than a new
   * Pyodide. Its files lie outside it: if any but the workspace's have changed, this returns false.
   */
  rewind(): boolean {
    const { memory, files } = this.#start;
    this.#clearWorkspace();
    // Memory never shrinks, so after work that took much of it a new one is due as well.
    if (this.#files() !== files || this.#native.HEAPU8.length > 2 * memory.length) return false;
    this.#native.HEAPU8.set(memory);
    return true;
  }

  #clearWorkspace(): void {
    const { FS } = this.#native;
    for (const stream of FS.streams) if (stream?.path?.startsWith(WORKSPACE)) FS.close(stream);
    FS.chdir(this.#start.cwd);
    FS.unmount(WORKSPACE);
    FS.mount(FS.filesystems.MEMFS, {}, WORKSPACE);
  }

  #files(): string {
    const { FS } = this.#native;
    const listing = ({ mode, mtime, contents }: FileNode): unknown => [
      mode,
      mtime,
      ArrayBuffer.isView(contents)
        ? contents.length
        : Object.entries(contents ?? {}).map(([name, node]) => [name, listing(node)]),
    ];
    const open = FS.streams.flatMap((stream, descriptor) => (stream ? descriptor : []));
    return JSON.stringify([open, listing(FS.root)]);
  }
}
