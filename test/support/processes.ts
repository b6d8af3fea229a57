// The processes that a command has started, as Linux shows them.

import type { ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';

function read(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** Empty once the process has ended. */
export const commandOf = (pid: number) => read(`/proc/${pid}/cmdline`);

export function descendantsOf(pid: number): number[] {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => read(`/proc/${pid}/task/${task}/children`).match(/\d+/g) ?? [])
    .map(Number)
    .flatMap((child) => [child, ...(commandOf(child) ? descendantsOf(child) : [])]);
}

/** Waits for the runtime and stops it. Like one in an endless loop, it then notices nothing. */
export async function freezeRuntime({ pid }: ChildProcess, runtime: RegExp) {
  const find = () => descendantsOf(pid!).find((child) => runtime.test(commandOf(child)));
  process.kill(await vi.waitUntil(find, 60_000), 'SIGSTOP');
  await new Promise((resolve) => setTimeout(resolve, 500));
}

export async function expectAllToEnd(command: ChildProcess, signal: NodeJS.Signals) {
  const family = [command.pid!, ...descendantsOf(command.pid!)];
  const commands = family.map(commandOf);
  const left = () => family.filter((pid, at) => commands[at] && commandOf(pid) === commands[at]);
  onTestFinished(() => left().forEach((pid) => process.kill(pid, 'SIGKILL')));
  command.kill(signal);
  await vi.waitFor(() => expect(left().map(commandOf)).toEqual([]), 20_000);
}
