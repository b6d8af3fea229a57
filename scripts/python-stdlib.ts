import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadPyodide, version } from 'pyodide';
import type { PyBuffer } from 'pyodide/ffi';

/**
 * Pyodide ships its standard library as source, and spends most of each start compiling that.
 * This compiles it once, and gives the path of the ZIP that takes its place.
 */
export async function compiledStdlib(): Promise<string> {
  const script = readFileSync('scripts/compile_stdlib.py', 'utf8');
  const key = createHash('sha256').update(version).update(script).digest('hex');
  const path = `node_modules/.cache/raadlab/stdlib-${key}.zip`;
  if (existsSync(path)) return path;

  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
  const zip = pyodide.runPython(`${script}\ncompiled()`) as PyBuffer;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.part`, zip.toJs() as Uint8Array);
  renameSync(`${path}.part`, path);
  return path;
}
