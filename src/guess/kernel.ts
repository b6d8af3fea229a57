// Plays the built-in players in WebAssembly. `kernel/`, beside `src/`, is the other end.

import type { Random } from '../random/random.ts';
import { KERNEL } from './kernel-binary.ts';
import type { PlayerName } from './players/built-in.ts';
import { sizeOf, type Rules } from './rules.ts';
import type { TurnTally } from './score.ts';

/** One series of games. */
export interface Kernel {
  /** Plays so many more. */
  play(games: number): void;
  /** Ends the series. */
  addTo(tally: TurnTally): void;
}

type Exports = Record<PlayerName, (games: number) => void> & {
  readonly start: (size: number, maxTurns: number) => void;
  readonly tally: () => number;
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly HISTORY: { readonly value: number };
};

/** Of a range's size. Halving takes at most as many turns. */
const MOST_BITS = 31;

/** TypeScript has these types only together with the rest of a browser. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Exports };
};

let compiled: object | undefined;
/** A new instance costs more than a short series, so the last one to end is kept. */
let spare: Exports | undefined;

/**
 * It draws from a copy of `random`. Null where the plain game must do: for a range that needs more
 * than 31 bits, for no turns at all, and where WebAssembly with SIMD is lacking or forbidden.
 */
export function openKernel(player: PlayerName, rules: Rules, random: Random): Kernel | null {
  const { maxTurns } = rules;
  const kernel = sizeOf(rules) < 2 ** MOST_BITS && maxTurns > 0 && (spare ?? instantiate());
  if (!kernel) return null;
  spare = undefined;

  kernel.start(sizeOf(rules), maxTurns);
  const { buffer } = kernel.memory;
  random.copyHistory(new Int32Array(buffer, kernel.HISTORY.value));
  return {
    play: kernel[player],
    addTo(tally) {
      const length = Math.max(maxTurns + 1, MOST_BITS) + 1;
      new Uint32Array(buffer, kernel.tally(), length).forEach((games, turns) => {
        if (games > 0)
          tally.add({ turns: Math.min(turns, maxTurns), won: turns <= maxTurns }, games);
      });
      spare = kernel;
    },
  };
}

function instantiate(): Exports | null {
  try {
    compiled ??= new WebAssembly.Module(KERNEL);
    return new WebAssembly.Instance(compiled).exports;
  } catch {
    return null;
  }
}
