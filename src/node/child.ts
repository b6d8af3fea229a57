// Child processes end when we do. One in an endless loop never notices that its parent has gone,
// and after SIGKILL none of our own code runs. So a shell waits for the pipe from us to close.
// Windows needs none: there Node puts its children in a job that ends with it.

import { spawn, type ChildProcess } from 'node:child_process';
import type { Writable } from 'node:stream';

/** The ids of the children that run now, negative for a process group. */
const running = new Set<number>();
let killer: Writable | undefined;

/**
 * Runs a shell script once this process has ended, in whatever way. The script finds in `$last`
 * the last line that was written to the returned stream.
 */
export function afterUs(script: string): Writable {
  const shell = spawn('/bin/sh', ['-c', `while read -r line; do last=$line; done; ${script}`], {
    // A signal to our whole process group must not reach it.
    detached: true,
    cwd: '/',
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Where there is no shell, the exit handlers are all we have.
  for (const part of [shell, shell.stdin]) part.on('error', () => undefined);
  shell.unref();
  return shell.stdin;
}

/** Sees to it that `child`, or the process group that it leads, does not outlive us. */
export function endWithUs(child: ChildProcess, { withGroup = false } = {}): void {
  if (child.pid === undefined || process.platform === 'win32') return;
  const id = withGroup ? -child.pid : child.pid;
  const tell = (): void => {
    killer ??= afterUs('[ -z "$last" ] || kill -s KILL -- $last');
    killer.write(`${[...running].join(' ')}\n`);
  };
  running.add(id);
  tell();
  // From then on its id may pass to a stranger's process.
  child.once('exit', () => {
    running.delete(id);
    tell();
  });
}

/** Gives the function that ends `child`. It ends with us in any case. */
export function enderOf(child: ChildProcess): () => void {
  const end = (): void => {
    process.off('exit', end);
    child.kill('SIGKILL');
  };
  process.on('exit', end);
  endWithUs(child);
  return end;
}
