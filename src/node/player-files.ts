import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { Worker } from 'node:worker_threads';
import type { Moment } from '../errors/topics/players.ts';
import { decodeText } from '../formats/decode.ts';
import { simulatePython } from '../guess/own-players/python.ts';
import {
  notLoaded,
  PATIENCE_SECONDS,
  silentAt,
  stoppedAt,
  type SeededSeries,
  type Standing,
} from '../guess/own-players/standing.ts';
import { LIMITS } from '../limits.ts';
import { readBytes } from './files.ts';
import { DIST } from './paths.ts';
import type { PlayerJob, PlayerNews } from './player-worker.ts';
import { openPython } from './python.ts';

export interface PlayerFile {
  readonly file: string;
  readonly className?: string | undefined;
}

export interface Surroundings {
  readonly signal: AbortSignal;
  readonly report: (share: number) => void;
  /** Where a script's prints go. */
  readonly log: Writable;
}

export type FileSimulation = (
  series: SeededSeries,
  surroundings: Surroundings,
) => Promise<Standing[]>;

const CHECK_MS = 100;
/** Loading includes compiling, on a machine that may be busy. */
const LOAD_SECONDS = 15;

/** Reads the file now, so that a wrong name is refused before anything has played. */
export function openPlayerFile({ file, className }: PlayerFile): FileSimulation {
  const source = decodeText(readBytes(file, LIMITS.sourceBytes));
  if (!/\.py$/i.test(file))
    return async (series, surroundings) => [await inWorker(file, series, surroundings)];

  return async (series, { signal, report }) => {
    const python = openPython();
    signal.addEventListener('abort', () => python.close());
    try {
      return await simulatePython(python, { file, source, className }, series, report);
    } finally {
      python.close();
    }
  };
}

async function inWorker(
  file: string,
  series: SeededSeries,
  { signal, report, log }: Surroundings,
): Promise<Standing> {
  const moment = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(join(DIST, 'node/player-worker.js'), {
    workerData: { ...series, file, moment } satisfies PlayerJob,
    execArgv: [],
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  for (const output of [worker.stdout, worker.stderr]) output.pipe(log, { end: false });

  let name: string | undefined;
  const at = (player: string): Moment => ({
    player,
    game: Math.max(1, moment[0] ?? 1),
    turn: Math.max(1, moment[1] ?? 1),
  });
  const stopped = (reason: string): Standing =>
    name === undefined ? notLoaded(file, reason) : stoppedAt(at(name), reason);
  let lastSign = { moment: moment.join(), time: performance.now() };
  let watchdog: NodeJS.Timeout | undefined;

  try {
    return await new Promise<Standing>((resolve, reject) => {
      worker.on('error', (error) => resolve(stopped(String(error))));
      worker.on('exit', (code) => resolve(stopped(`process.exit(${code})`)));
      worker.on('message', (news: PlayerNews) => {
        lastSign.time = performance.now();
        if ('name' in news) name = news.name;
        else if ('share' in news) report(news.share);
        else resolve(news.standing);
      });
      watchdog = setInterval(() => {
        if (signal.aborted) reject(signal.reason as Error);
        if (moment.join() !== lastSign.moment)
          lastSign = { moment: moment.join(), time: performance.now() };
        const silence = (performance.now() - lastSign.time) / 1000;
        if (name === undefined && silence > LOAD_SECONDS) resolve(notLoaded(file, 'timeout'));
        if (name !== undefined && silence > PATIENCE_SECONDS) resolve(silentAt(at(name)));
      }, CHECK_MS);
    });
  } finally {
    clearInterval(watchdog);
    await worker.terminate();
  }
}
