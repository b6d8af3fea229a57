import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

export type Command = readonly string[];

export interface Run {
  /** CPU time, of the process and its children together. */
  readonly seconds: number;
  /** Time on the clock. */
  readonly waited: number;
  /** The peak of the process and its children together; NaN where the system does not tell. */
  readonly megabytes: number;
  readonly output: string;
}

const SAMPLE_MS = 50;
// With extra certificates every start of Node is slower, which would flatter the ratios.
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: 'C' };
/** Node cannot ask what its children have used. Bash can, and writes it to descriptor 3. */
const TIMED = 'TIMEFORMAT="%3R %3U %3S"; { time "$@" 2>&4; } 4>&2 2>&3';

export const raadlab = (line: string, ...more: string[]): Command => [
  process.execPath,
  'dist/cli/main.js',
  ...line.split(' '),
  ...more,
];

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--version']).status === 0;
}

/** Times a whole process, from start to end. */
export async function run(
  command: Command,
  exitCodes: number | readonly number[] = 0,
): Promise<Run> {
  const shell = spawn('bash', ['-c', TIMED, 'bash', ...command], {
    env: ENV,
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  let megabytes = existsSync('/proc/self/status') ? 0 : NaN;
  const sampler = setInterval(
    () => (megabytes = Math.max(megabytes, residentBelow(String(shell.pid)))),
    SAMPLE_MS,
  );
  const [output, times] = await Promise.all([
    text(shell.stdio[1] as Readable),
    text(shell.stdio[3] as Readable),
    once(shell, 'close'),
  ]);
  clearInterval(sampler);
  if (![exitCodes].flat().includes(shell.exitCode ?? NaN))
    throw new Error(`${command.join(' ')} ended with ${String(shell.exitCode)}`);
  const [waited = NaN, user = NaN, system = NaN] = times.split(' ').map(Number);
  return { seconds: user + system, waited, megabytes, output };
}

function childrenOf(pid: string): string[] {
  return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
}

/** The CPU time so far of this process and its living children. NaN where the system does not tell. */
export function cpuSeconds(): number {
  if (!existsSync('/proc/self/stat')) return NaN;
  const pid = String(process.pid);
  return [pid, ...childrenOf(pid)].reduce((sum, one) => {
    const fields = readFileSync(`/proc/${one}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
    // Its user and system time, in hundredths of a second.
    return sum + (Number(fields[11]) + Number(fields[12])) / 100;
  }, 0);
}

function residentBelow(pid: string): number {
  try {
    return childrenOf(pid).reduce((sum, child) => {
      const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child}/status`, 'utf8'))?.[1];
      return sum + Number(kilobytes ?? 0) / 1024 + residentBelow(child);
    }, 0);
  } catch {
    return 0; // It has just ended.
  }
}

/** Runs the commands in turn, round after round, so that a busy moment hits them alike. */
export async function medians<Name extends string>(
  rounds: number,
  commands: Record<Name, Command>,
): Promise<Record<Name, Run>> {
  const sides = Object.entries<Command>(commands).map(([name, command]) => ({
    name,
    command,
    runs: [] as Run[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { command, runs } of sides) runs.push(await run(command));
  }
  const middle = (runs: readonly Run[]): Run | undefined =>
    runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
  return Object.fromEntries(sides.map(({ name, runs }) => [name, middle(runs)])) as Record<
    Name,
    Run
  >;
}

export const figure = (value: number): string => String(Number(value.toPrecision(3)));

/** Prints one row of the report, a Markdown table. */
export function report(what: string, measured: string): void {
  console.log(`| ${what} | ${measured} |`);
}

export function cost({ seconds, waited, megabytes }: Run): string {
  return `${figure(seconds)} s, ${figure(waited)} s on the clock, ${figure(megabytes)} MB`;
}
