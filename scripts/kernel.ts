import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// Run as a program: importing the compiler would give the whole project its global types.
const COMPILER = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');
const FLAGS = '-O3 --runtime stub --enable simd --use abort='.split(' ');
const TO_STDOUT = ['--outFile', ''];

/**
 * Compiles `kernel/` into a module that holds its bytes. A file of its own would have to be fetched
 * or read, which a synchronous library cannot do everywhere, and every bundler does differently.
 */
export function writeKernel(): void {
  const bytes = execFileSync(process.execPath, [
    COMPILER,
    'kernel/index.ts',
    ...FLAGS,
    ...TO_STDOUT,
  ]);
  writeFileSync(
    'src/guess/kernel-binary.ts',
    `// Built from kernel/ by scripts/kernel.ts.\nexport const KERNEL = new Uint8Array([${bytes.join()}]);\n`,
  );
}
