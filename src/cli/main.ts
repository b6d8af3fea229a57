#!/usr/bin/env node
import { run } from './run.ts';

const interrupt = new AbortController();
process.on('SIGINT', () => interrupt.abort());
// Dying of these signals would skip the exit handlers, which end child processes.
process.on('SIGHUP', () => process.exit(129));
process.on('SIGTERM', () => process.exit(143));

// A reader that has seen enough, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(0);
  });
}

process.exitCode = await run(process.argv.slice(2), {
  // Opening stdin takes time, and most commands never read it.
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  interrupt,
});
