import { RaadlabError } from '../errors/error.ts';
import { requireWhole, SAFE } from '../limits.ts';

/** All the chance that a game, a player or a market needs. */
export interface RandomSource {
  /** A whole number from `low` to `high`, both included, each equally likely. */
  randint(low: number, high: number): number;
}

export type Seed = number | bigint;

// The parameters of MT19937 (Matsumoto and Nishimura, 1998).
const SIZE = 624;
const MIDDLE = 397;
const MATRIX = 0x9908b0df | 0;
const UPPER_BIT = 1 << 31;

const WORD = 2 ** 32;

/** A Mersenne Twister that equals CPython's `random` draw for draw. Not for secrets that matter. */
export class Random implements RandomSource {
  readonly #state = new Int32Array(SIZE);
  /** Where the oldest word of the state is. The next one takes its place. */
  #oldest = 0;

  constructor(seed: Seed = freshSeed()) {
    this.seed(seed);
  }

  /** Starts the stream anew. As in Python the sign is ignored; past 2^53, pass a bigint. */
  seed(seed: Seed = freshSeed()): void {
    const whole = typeof seed === 'bigint' ? seed : BigInt(requireWhole('seed', seed, SAFE));
    initialise(this.#state, keyOf(whole < 0n ? -whole : whole));
    this.#oldest = 0;
  }

  randint(low: number, high: number): number {
    const width = high - low + 1;
    if (!Number.isSafeInteger(low) || !Number.isSafeInteger(width) || width < 1) refuse(low, high);
    const bits = bitLength(width);
    for (;;) {
      const offset = this.#bits(bits);
      if (offset < width) return low + offset;
    }
  }

  /** @internal The state, oldest word first, from which the kernel goes on. */
  copyHistory(to: Int32Array): void {
    to.set(this.#state.subarray(this.#oldest));
    to.set(this.#state.subarray(0, this.#oldest), SIZE - this.#oldest);
  }

  #bits(count: number): number {
    if (count <= 32) return this.#word() >>> (32 - count);
    const lowWord = this.#word() >>> 0;
    return lowWord + (this.#word() >>> (64 - count)) * WORD;
  }

  #word(): number {
    const state = this.#state;
    const at = this.#oldest;
    this.#oldest = at + 1 < SIZE ? at + 1 : 0;
    const next = state[this.#oldest]!;
    const middle = state[at + MIDDLE < SIZE ? at + MIDDLE : at + MIDDLE - SIZE]!;
    const joined = (state[at]! & UPPER_BIT) | (next & ~UPPER_BIT);
    state[at] = middle ^ (joined >>> 1) ^ (-(next & 1) & MATRIX);
    return tempered(state[at]);
  }
}

/** A seed that nobody chose, short enough to copy from a board. */
export function freshSeed(): number {
  // eslint-disable-next-line no-restricted-properties -- the one place where real chance enters
  return Math.floor(Math.random() * 1e6);
}

export function bitLength(whole: number): number {
  return whole < WORD ? 32 - Math.clz32(whole) : 64 - Math.clz32(whole / WORD);
}

function refuse(low: number, high: number): never {
  requireWhole('low', low, SAFE);
  requireWhole('high', high, { min: SAFE.min, max: Math.min(SAFE.max, low - 1 + SAFE.max) });
  throw new RaadlabError('low-above-high', { low, high });
}

function tempered(word: number): number {
  word ^= word >>> 11;
  word ^= (word << 7) & 0x9d2c5680;
  word ^= (word << 15) & 0xefc60000;
  return word ^ (word >>> 18);
}

/** The 32-bit words of a seed, lowest first. */
function keyOf(seed: bigint): number[] {
  const key: number[] = [];
  do {
    key.push(Number(seed & 0xffffffffn));
    seed >>= 32n;
  } while (seed > 0n);
  return key;
}

/** MT19937's `init_by_array`. `last` is the word before the one at `i`. */
function initialise(state: Int32Array, key: readonly number[]): void {
  let last = (state[0] = 19650218);
  for (let i = 1; i < SIZE; i++) {
    last = state[i] = (Math.imul(last ^ (last >>> 30), 1812433253) + i) | 0;
  }

  last = state[0];
  const keyed = Math.max(SIZE, key.length);
  for (let step = 0; step < keyed + SIZE - 1; step++) {
    const i = 1 + (step % (SIZE - 1));
    const j = step % key.length;
    const spread = Math.imul(last ^ (last >>> 30), step < keyed ? 1664525 : 1566083941);
    last = state[i] = ((state[i]! ^ spread) + (step < keyed ? key[j]! + j : -i)) | 0;
  }
  state[0] = UPPER_BIT;
}
