import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const FLAGS = '-O3 --runtime stub --enable simd --use abort= --outFile kernel.wasm';

/**
 * Compiles `kernel/` into a module that holds its bytes. A file of its own would have to be fetched
 * or read, which a synchronous library cannot do everywhere, and every bundler does differently.
 */
export async function writeKernel(): Promise<void> {
  const { error } = await asc.main(['kernel/index.ts', ...FLAGS.split(' ')], {
    stderr: process.stderr,
    writeFile(_, bytes) {
      writeFileSync(
        'src/guess/kernel-binary.ts',
        `// Built from kernel/ by scripts/kernel.ts.\nexport const KERNEL = new Uint8Array([${String(bytes)}]);\n`,
      );
    },
  });
  if (error) throw error;
}
