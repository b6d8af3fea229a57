// Loading code is most of a short run. So the command line is bundled with its libraries, as
// CommonJS, which Node starts sooner, and its main job lies in the first file.

import { chmodSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

/** Two folders deep, as in the source, so that paths relative to a module stay right. */
const OUT = 'dist/cli';

export async function buildCommandLine(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'error',
    // HiGHS looks for its WebAssembly beside its own file.
    ssr: { noExternal: true, external: ['highs'] },
    build: {
      ssr: 'src/cli/main.ts',
      outDir: OUT,
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: {
          format: 'cjs',
          // Names stay, since messages and stack traces show them.
          minify: { compress: false, mangle: false },
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          codeSplitting: {
            groups: [{ name: 'main', test: /cli[/\\](main|commands[/\\]compare)\.ts$/ }],
          },
        },
      },
    },
  });
  chmodSync(`${OUT}/main.js`, 0o755);
  writeFileSync(`${OUT}/package.json`, '{ "type": "commonjs" }\n');
}
