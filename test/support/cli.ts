import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '../../src/cli/run.ts';

export const MAIN = resolve('dist/cli/main.js');
export const ENGLISH = { ...process.env, LC_ALL: 'C' };

const words = (line: string | string[]) =>
  typeof line === 'string' ? line.split(' ').filter(Boolean) : line;

function result(code: number | null, stdout: string, stderr: string) {
  return { code, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Runs a command line inside this process, which is quick. */
export async function raadlab(
  line: string | string[],
  {
    input = '',
    env = { LANG: 'C' } as Record<string, string>,
    isTTY = false,
    interrupt = new AbortController(),
    onWrite = (text: string): unknown => text,
  } = {},
) {
  const written = { stdout: '', stderr: '' };
  const output = (name: keyof typeof written) => {
    const stream = new Writable({
      write(chunk, _, done) {
        written[name] += chunk;
        onWrite(String(chunk));
        done();
      },
    });
    return Object.assign(stream, { isTTY });
  };
  const code = await run(words(line), {
    stdin: Readable.from([input]),
    stdout: output('stdout'),
    stderr: output('stderr'),
    env,
    interrupt,
  });
  return result(code, written.stdout, written.stderr);
}

/** Starts the built program as a real process. */
export function start(line: string | string[], main = MAIN) {
  const child = spawn(process.execPath, [main, ...words(line)], { env: ENGLISH });
  const written = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (chunk) => (written.stdout += chunk));
  child.stderr.setEncoding('utf8').on('data', (chunk) => (written.stderr += chunk));
  onTestFinished(() => void child.kill());
  const ended = once(child, 'close').then(([code]) => result(code, written.stdout, written.stderr));
  return { child, written, ended };
}

/** A folder with these files, removed after the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'raadlab-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function fileWith(name: string, content: string | Uint8Array) {
  return join(folderWith({ [name]: content }), name);
}
