import {
  spawnSync,
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
} from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { spawn } from 'cross-spawn';
import { RaadlabError } from '../errors/error.ts';
import type { Contestant, Move } from '../guess/referee.ts';
import { afterUs, endWithUs } from './child.ts';

const LONGEST_LINE = 200;
const STDERR_KEPT = 4000;
/** How long an ended program's pipes may stay open, held by something that it left behind. */
const LINGER_MS = 250;
/** In the environment of all that this run starts, to find what has left its process group. */
const MARK = { name: 'RAADLAB_REFEREE', value: randomUUID() };
/** For the shell, since it must also run when we are no longer there. */
const KILL_STRAYS = `kill -s KILL $(grep -lsF ${MARK.value} /proc/[0-9]*/environ | cut -d / -f 3)`;

let strayKiller: Writable | undefined;

/** Runs `command` with the user's own rights. No shell reads its arguments. */
export async function startContestant(
  [command = '', ...args]: readonly string[],
  seconds: number,
  signal: AbortSignal,
): Promise<Contestant> {
  signal.throwIfAborted();
  if (process.platform === 'linux') strayKiller ??= afterUs(KILL_STRAYS);
  const child = await spawned(command, args);
  // Once the program has exited, its id may pass to a stranger's process.
  const kill = (): void => {
    if (child.exitCode === null && child.signalCode === null) killGroup(child);
  };
  process.on('exit', kill);
  signal.addEventListener('abort', kill);

  let stderr = '';
  child.stderr
    .setEncoding('utf8')
    .on('data', (chunk: string) => (stderr = (stderr + chunk).slice(-STDERR_KEPT)));
  // A program may end without reading its last answer.
  child.stdin.on('error', () => undefined);

  const lines = linesOf(child.stdout);
  // On Windows, that there is no such command comes in the place of the exit.
  const status = once(child, 'exit').then(
    ([code, cause]) => String(code ?? cause),
    (cause: unknown) => cannotStart(command, cause),
  );
  const ended = new Promise<void>((resolve) => {
    child.on('error', () => resolve());
    child.on('exit', () => {
      // A process group holds on to its id while it has members. Windows has no such groups.
      if (process.platform !== 'win32') killGroup(child);
      const linger = setTimeout(resolve, LINGER_MS);
      child.on('close', () => {
        clearTimeout(linger);
        resolve();
      });
    });
  });

  const nextMove = async (): Promise<Move> => {
    // What the program printed comes before its end, so the pipe gets one more look.
    const step = await Promise.race([lines.next(), ended.then(() => nextTurnOfLoop())]);
    if (step && !step.done) return { line: step.value };
    const ending = await status;
    if (ending instanceof RaadlabError) throw ending;
    return { status: ending };
  };

  return {
    async next() {
      let timer: NodeJS.Timeout | undefined;
      const silence = new Promise<Move>(
        (resolve) => (timer = setTimeout(resolve, 1000 * seconds, 'silence')),
      );
      const move = await Promise.race([nextMove(), silence]);
      clearTimeout(timer);
      signal.throwIfAborted();
      return move;
    },
    say(line, isLast) {
      child.stdin.write(`${line}\n`);
      if (isLast) child.stdin.end();
    },
    async stop() {
      kill();
      await ended;
      for (const pipe of child.stdio) pipe?.destroy();
      process.off('exit', kill);
      signal.removeEventListener('abort', kill);
      return stderr;
    },
  };
}

async function spawned(
  command: string,
  args: readonly string[],
): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = spawn(command, args, {
      detached: process.platform !== 'win32',
      env: { ...process.env, [MARK.name]: MARK.value },
    });
    endWithUs(child, { withGroup: true });
    await once(child, 'spawn');
    return child;
  } catch (cause) {
    throw cannotStart(command, cause);
  }
}

function cannotStart(command: string, cause: unknown): RaadlabError {
  const systemCode = (cause as NodeJS.ErrnoException).code ?? '';
  return new RaadlabError('cannot-start', { command, systemCode }, { cause });
}

/** Lines that hold anything. They are read only as they are asked for, so a flood just waits. */
async function* linesOf(output: Readable): AsyncGenerator<string, void> {
  let unfinished = '';
  try {
    for await (const chunk of output.setEncoding('utf8')) {
      const lines = (unfinished + (chunk as string)).split('\n');
      unfinished = (lines.pop() ?? '').trimStart();
      if (unfinished.length > LONGEST_LINE) lines.push(unfinished);
      yield* lines.map((line) => line.trim().slice(0, LONGEST_LINE)).filter(Boolean);
    }
  } catch {
    return; // The pipe was closed from this side: the game is over.
  }
  if (unfinished) yield unfinished.trim();
}

function killGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else killUnlessGone(-pid);
}

function killUnlessGone(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Ends descendants that started a session of their own. Only Linux shows which those are. */
export function killStrays(): void {
  if (process.platform === 'linux') spawnSync('/bin/sh', ['-c', KILL_STRAYS], { stdio: 'ignore' });
}
