import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { writeKernel } from './kernel.ts';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync('dist', { recursive: true, force: true });
writeKernel();

// The library, with its types, and the web app.
const compiled = once(
  spawn(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' }),
  'exit',
);
await build({ configFile: 'vite.config.ts' });
if ((await compiled)[0] !== 0) process.exit(1);
for (const path of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
  if (/\.(py|cs)$/.test(path)) cpSync(join('src', path), join('dist', path));
}

// The command line, in a few files: opening modules one by one takes longer than a short run.
// They lie two folders deep, as in the source, so paths relative to a module stay right.
await build({
  configFile: false,
  logLevel: 'error',
  ssr: { noExternal: ['commander', 'picocolors'] },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      output: {
        chunkFileNames: '[name]-[hash].js',
        // The frame and the main job, with all that they import, make one file.
        codeSplitting: {
          groups: [{ name: 'frame', test: /cli[/\\](run|commands[/\\]compare)\.ts$/ }],
        },
      },
    },
  },
});
chmodSync('dist/cli/main.js', 0o755);
