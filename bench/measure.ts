import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';

export type Command = readonly string[];

export interface Run {
  readonly seconds: number;
  /** The peak of the process and its children together; NaN where the system does not tell. */
  readonly megabytes: number;
  readonly output: string;
}

const SAMPLE_MS = 50;
// With extra certificates every start of Node is slower, which would flatter the ratios.
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: 'C' };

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
export async function run([program = '', ...args]: Command): Promise<Run> {
  const start = performance.now();
  const child = spawn(program, args, { env: ENV, stdio: ['ignore', 'pipe', 'inherit'] });
  let [output, megabytes] = ['', existsSync('/proc/self/status') ? 0 : NaN];
  child.stdout.on('data', (chunk: Buffer) => (output += chunk.toString()));
  const sampler = setInterval(
    () => (megabytes = Math.max(megabytes, residentIn(String(child.pid)))),
    SAMPLE_MS,
  );
  const [code] = (await once(child, 'close')) as [number | null];
  clearInterval(sampler);
  if (code !== 0) throw new Error(`${[program, ...args].join(' ')} ended with ${String(code)}`);
  return { seconds: (performance.now() - start) / 1000, megabytes, output };
}

function residentIn(pid: string): number {
  try {
    const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return [...children].reduce(
      (sum, child) => sum + residentIn(child),
      Number(kilobytes ?? 0) / 1024,
    );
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
