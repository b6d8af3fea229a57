import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { buildCommandLine } from './command-line.ts';
import { writeKernel } from './kernel.ts';
import { unlessBuilt } from './unless-built.ts';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

const PATHS = {
  inputs: [
    ...['src', 'kernel', 'scripts', 'examples', 'docs/images', 'docs/handleiding.md'],
    ...readdirSync('.').filter((name) => /^(package|tsconfig|vite\.)/.test(name)),
  ],
  outputs: ['dist', 'src/guess/kernel-binary.ts'],
  // `npm ci` removes it, so that always builds.
  stamp: 'node_modules/.cache/raadlab/built',
};

await unlessBuilt(PATHS, async () => {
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
  await buildCommandLine();
});
