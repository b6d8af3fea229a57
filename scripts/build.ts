import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync('dist', { recursive: true, force: true });
const compiled = once(
  spawn(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' }),
  'exit',
);
await build({ configFile: 'vite.config.ts' });
if ((await compiled)[0] !== 0) process.exit(1);

cpSync('src/check/python', 'dist/check/python', {
  recursive: true,
  filter: (path) => !path.includes('__pycache__'),
});
chmodSync('dist/cli/main.js', 0o755);
