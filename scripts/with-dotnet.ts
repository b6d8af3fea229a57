// tsx scripts/with-dotnet.ts COMMAND...

import { spawnSync } from 'node:child_process';
import { dotnetEnv } from './dotnet.ts';

const env = { ...process.env, ...dotnetEnv() };
const { status } = spawnSync(process.argv.slice(2).join(' '), {
  env,
  shell: true,
  stdio: 'inherit',
});
process.exit(status ?? 1);
