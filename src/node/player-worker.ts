// The thread in which a user's JavaScript or TypeScript player plays its whole series.

import { readFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { createJiti } from 'jiti';
import { problemOf } from '../errors/error.ts';
import { decodeText } from '../formats/decode.ts';
import {
  notLoaded,
  stoppedAt,
  type Dropout,
  type SeededSeries,
  type Standing,
} from '../guess/own-players/standing.ts';
import { fromSpeler, nameOf, type Player, type PlayerClass, type Speler } from '../guess/player.ts';
import { simulating } from '../guess/simulate.ts';
import * as library from '../index.ts';
import * as nl from '../nl.ts';
import { serve } from '../remote/protocol.ts';

export interface PlayerJob extends SeededSeries {
  readonly file: string;
  /** The game and turn at hand, which the main thread can read while this one is stuck. */
  readonly moment: Int32Array;
}

export interface PlayerProgress {
  readonly name?: string;
  readonly share?: number;
}

export type PlayerService = typeof SERVICE;

const SERVICE = {
  /** Loads the file, and gives the name of its player. */
  load({ file, seed }: PlayerJob): string | Dropout {
    try {
      nl.random.seed(seed);
      exported = load(file);
      return named(typeof exported === 'function' ? exported.name : '', file);
    } catch (error) {
      return notLoaded(file, String(error));
    }
  },
  async play(
    job: PlayerJob & { name: string },
    report: (progress: PlayerProgress) => void,
  ): Promise<Standing> {
    const standing = await play(job, report);
    // This thread is ended as soon as it has answered, so let the player's prints get out first.
    await Promise.all(
      [process.stdout, process.stderr].map(
        (output) => new Promise((done) => output.write('', done)),
      ),
    );
    return standing;
  },
};

let exported: unknown;
parentPort?.on(
  'message',
  serve<PlayerProgress>(SERVICE, (news) => parentPort?.postMessage(news)),
);

async function play(
  { file, moment, seed, name: className, ...series }: PlayerJob & { name: string },
  report: (progress: PlayerProgress) => void,
): Promise<Standing> {
  let player: Player | undefined;
  try {
    nl.random.seed(seed);
    player = asPlayer(
      typeof exported === 'function' ? new (exported as PlayerClass)(nl.random) : exported,
    );
  } catch (error) {
    return stoppedAt({ player: className, game: 1, turn: 1 }, String(error));
  }
  if (!player) return { name: file, problem: { code: 'no-player-export', values: { file } } };
  const name = named(nameOf(player), file);
  report({ name });

  try {
    const work = simulating(series, watched(player, name, moment), nl.random);
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      report({ share: step.value });
      await setImmediate();
    }
  } catch (error) {
    return { name, problem: problemOf(error) };
  }
}

/** Wherever the file lies, its imports of Raadlab are this running copy, with this generator. */
function load(file: string): unknown {
  const filename = resolve(file);
  const jiti = createJiti(filename, {
    virtualModules: { raadlab: library, 'raadlab/guess': library, 'raadlab/nl': nl },
    fsCache: false,
    interopDefault: false,
  });
  const module = jiti.evalModule(decodeText(readFileSync(filename)), {
    filename,
    forceTranspile: true,
  }) as { default?: unknown };
  return module.default ?? module;
}

/** A class without a name of its own goes by that of its file. */
function named(name: string, file: string): string {
  return /^(_?default\d*|anonymous|)$/.test(name) ? parse(file).name : name;
}

function asPlayer(candidate: unknown): Player | undefined {
  const has = (...methods: string[]): boolean =>
    methods.every(
      (method) => typeof (candidate as Record<string, unknown> | null)?.[method] === 'function',
    );
  if (has('firstGuess', 'nextGuess')) return candidate as Player;
  return has('eerste_poging', 'nieuwe_poging') ? fromSpeler(candidate as Speler) : undefined;
}

function watched(player: Player, name: string, moment: Int32Array): Player {
  let [game, turn] = [0, 0];
  return {
    name,
    firstGuess(low, high) {
      moment[0] = ++game;
      moment[1] = turn = 1;
      return player.firstGuess(low, high);
    },
    nextGuess(hint) {
      moment[1] = ++turn;
      return player.nextGuess(hint);
    },
  };
}
