#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { run } from './run.ts';

const STDOUT = 1;

const interrupt = new AbortController();
process.on('SIGINT', () => interrupt.abort());
// Dying of these signals could cut into the saving of files, and would skip the exit handlers.
process.once('SIGHUP', () => process.exit(129));
process.once('SIGTERM', () => process.exit(143));

/** Node's own stream for a file says nothing when the disk fills up halfway through a write. */
function wholeWrites(descriptor: number): Writable {
  return new Writable({
    write(chunk: Buffer, _, done) {
      try {
        writeFileSync(descriptor, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

void run(process.argv.slice(2), {
  // Opening stdin takes time, and most commands never read it.
  get stdin() {
    return process.stdin;
  },
  stdout: fstatSync(STDOUT).isFile() ? wholeWrites(STDOUT) : process.stdout,
  stderr: process.stderr,
  env: process.env,
  interrupt,
}).then((exitCode) => (process.exitCode = exitCode));
