import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { decodeText } from '../formats/decode.ts';
import { DRIVER, simulatePython } from '../guess/own-players/python.ts';
import {
  notLoaded,
  PATIENCE_SECONDS,
  silentAt,
  stoppedAt,
  type SeededSeries,
  type Standing,
} from '../guess/own-players/standing.ts';
import { LIMITS } from '../limits.ts';
import type { Connect, News } from '../remote/protocol.ts';
import { closing, Remote } from '../remote/remote.ts';
import { readBytes } from './files.ts';
import { DIST } from './paths.ts';
import type { PlayerProgress, PlayerService } from './player-worker.ts';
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

const LOOK_MS = 100;
/** Loading includes compiling, on a machine that may be busy. */
const LOAD_SECONDS = 15;
const SIGNAL_OF_EXIT_CODE: Partial<Record<number, NodeJS.Signals>> = {
  129: 'SIGHUP',
  143: 'SIGTERM',
};

/** Reads the file now, so that a wrong name is refused before anything has played. */
export function openPlayerFile({ file, className }: PlayerFile): FileSimulation {
  const source = decodeText(readBytes(file, LIMITS.sourceBytes));
  if (!/\.py$/i.test(file))
    return async (series, surroundings) => [await inWorker(file, series, surroundings)];

  return (series, { signal, report }) =>
    closing(openPython(DRIVER), signal, (python) =>
      simulatePython(python, { file, source, className }, series, report),
    );
}

function inWorker(
  file: string,
  series: SeededSeries,
  { signal, report, log }: Surroundings,
): Promise<Standing> {
  const moment = new Int32Array(new SharedArrayBuffer(8));
  const job = { ...series, file, moment };
  const remote = new Remote<PlayerService, PlayerProgress>(connectThread(moment, log));

  return closing(remote, signal, async () => {
    const loaded = await remote.call('load', job, { patienceMs: 1000 * LOAD_SECONDS });
    if ('failure' in loaded) return notLoaded(file, loaded.reason);
    if (typeof loaded.result !== 'string') return loaded.result;

    let player = loaded.result;
    const played = await remote.call(
      'play',
      { ...job, name: player },
      {
        patienceMs: 1000 * PATIENCE_SECONDS,
        onProgress({ name = player, share }) {
          player = name;
          if (share !== undefined) report(share);
        },
      },
    );
    if ('result' in played) return played.result;
    const [game = 1, turn = 1] = moment.map((count) => Math.max(1, count));
    return played.failure === 'silent'
      ? silentAt({ player, game, turn })
      : stoppedAt({ player, game, turn }, played.reason);
  });
}

/** A message for every guess would cost more than the guess, so a change of `moment` is the sign of life. */
function connectThread(moment: Int32Array, log: Writable): Connect<PlayerProgress> {
  return (hear) => {
    const worker = new Worker(join(DIST, 'node/player-worker.js'), {
      execArgv: [],
      stdout: true,
      stderr: true,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    process.on('exit', dieOfSignal);
    worker.on('exit', () => process.off('exit', dieOfSignal));
    for (const output of [worker.stdout, worker.stderr]) output.pipe(log, { end: false });
    worker
      .on('message', (news: News<PlayerProgress>) => hear(news))
      .on('error', (error) => hear({ died: String(error) }))
      .on('exit', (code) => hear({ died: `process.exit(${code})` }));
    let last = moment.join();
    const looking = setInterval(() => {
      if (moment.join() !== last) hear({ progress: {} });
      last = moment.join();
    }, LOOK_MS);
    return {
      send: (order) => worker.postMessage(order),
      end() {
        clearInterval(looking);
        void worker.terminate();
      },
    };
  };
}

/** Node's exit waits for every thread, also for a player that waits for input. A signal does not. */
function dieOfSignal(exitCode: number): void {
  const signal = SIGNAL_OF_EXIT_CODE[exitCode];
  if (signal) process.kill(process.pid, signal);
}
