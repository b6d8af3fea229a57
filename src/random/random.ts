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
  /** @internal The current block of output. The fast loops read it directly. */
  readonly words = new Int32Array(SIZE);
  /** @internal The first unused word. */
  position = SIZE;

  constructor(seed: Seed = freshSeed()) {
    this.seed(seed);
  }

  /** Starts the stream anew. As in Python the sign is ignored; past 2^53, pass a bigint. */
  seed(seed: Seed = freshSeed()): void {
    const whole = typeof seed === 'bigint' ? seed : BigInt(requireWhole('seed', seed, SAFE));
    initialise(this.#state, keyOf(whole < 0n ? -whole : whole));
    this.position = SIZE;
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

  /** @internal Replaces `words` by the next block. */
  refill(): void {
    OLD_AND_NEW.set(this.#state);
    twistAndTemper();
    this.#state.set(NEW);
    this.words.set(TEMPERED);
    this.position = 0;
  }

  #bits(count: number): number {
    if (count <= 32) return this.#word() >>> (32 - count);
    const lowWord = this.#word() >>> 0;
    return lowWord + (this.#word() >>> (64 - count)) * WORD;
  }

  #word(): number {
    if (this.position === SIZE) this.refill();
    return this.words[this.position++]!;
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

// Every generator makes its next block here. Since these arrays never change, the compiler builds
// them into the loop, which gains more than the copying costs.
const OLD_AND_NEW = new Int32Array(2 * SIZE);
const NEW = OLD_AND_NEW.subarray(SIZE);
const TEMPERED = new Int32Array(SIZE);

/** The new state follows the old, so that no index needs wrapping around. */
function twistAndTemper(): void {
  for (let i = 0; i < SIZE; i++) {
    const next = OLD_AND_NEW[i + 1]!;
    const joined = (OLD_AND_NEW[i]! & UPPER_BIT) | (next & ~UPPER_BIT);
    let word = OLD_AND_NEW[i + MIDDLE]! ^ (joined >>> 1) ^ (-(next & 1) & MATRIX);
    OLD_AND_NEW[i + SIZE] = word;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    TEMPERED[i] = word ^ (word >>> 18);
  }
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

/** MT19937's `init_by_array`. */
function initialise(state: Int32Array, key: readonly number[]): void {
  const spread = (i: number, factor: number): number =>
    Math.imul(state[i - 1]! ^ (state[i - 1]! >>> 30), factor);
  const after = (i: number): number => {
    if (i + 1 < SIZE) return i + 1;
    state[0] = state[i]!;
    return 1;
  };

  state[0] = 19650218;
  for (let i = 1; i < SIZE; i++) state[i] = spread(i, 1812433253) + i;

  let i = 1;
  for (let step = 0; step < Math.max(SIZE, key.length); step++, i = after(i)) {
    const j = step % key.length;
    state[i] = (state[i]! ^ spread(i, 1664525)) + key[j]! + j;
  }
  for (let step = 1; step < SIZE; step++, i = after(i)) {
    state[i] = (state[i]! ^ spread(i, 1566083941)) - i;
  }
  state[0] = UPPER_BIT;
}
