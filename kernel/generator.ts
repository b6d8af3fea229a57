// MT19937, four words at a time. Each word follows from three of the 624 before it, so the stream
// is written in one line, behind its own history, and no index needs wrapping around.

const SIZE = 624;
const MIDDLE = 397;

/** A load costs V8 less than a constant, which it builds anew at each use. */
const MASKS = memory.data<u32>([0x80000000, 0x9908b0df, 0x9d2c5680, 0xefc60000]);
const UPPER_BIT = MASKS;
const MATRIX = MASKS + 4;
const TEMPER_B = MASKS + 8;
const TEMPER_C = MASKS + 12;

/** So many draws are made at once. */
export const BLOCK: u32 = 2048;
/** A search may read this far past the last of `BYTES`. */
export const OVERRUN = 64;

/** The last 624 words, with room for the next block. */
export const HISTORY = memory.data(4 * (SIZE + BLOCK), 16);
export const WORDS = memory.data(4 * BLOCK, 16);
export const WORDS_END = WORDS + 4 * BLOCK;
export const BYTES = memory.data(BLOCK + OVERRUN, 16);
export const BYTES_END = BYTES + BLOCK;

/** Draws among at most this many numbers fit in a signed byte. */
export const MOST_IN_BYTE: u32 = 127;
const BYTE_SHIFT: u32 = 25;

/** Fills `WORDS` with the next block, each word shifted down by `shift`, and returns its start. */
export function nextWords(shift: u32): usize {
  for (let at: usize = 0; at < 4 * BLOCK; at += 16) {
    const words = inline.always(nearlyTempered(at));
    v128.store(at, i32x4.shr_u(v128.xor(words, i32x4.shr_u(words, 18)), shift), WORDS);
  }
  moveOn();
  return WORDS;
}

/** Likewise `BYTES`. Tempering's last step leaves the top byte alone, so it is left out. */
export function nextBytes(shift: u32): usize {
  for (let at: usize = 0; at < BLOCK; at += 16) {
    const first = inline.always(topsOfEight(4 * at));
    const second = inline.always(topsOfEight(4 * at + 32));
    v128.store(at, i8x16.narrow_i16x8_u(first, second), BYTES);
  }
  // A shift by a variable is slow, so only the ranges that need fewer bits pay for one.
  for (let at: usize = 0; shift > BYTE_SHIFT && at < BLOCK; at += 16) {
    v128.store(at, i8x16.shr_u(v128.load(at, BYTES), shift - BYTE_SHIFT), BYTES);
  }
  moveOn();
  return BYTES;
}

function topsOfEight(at: usize): v128 {
  const first = inline.always(nearlyTempered(at));
  const second = inline.always(nearlyTempered(at + 16));
  return i16x8.narrow_i32x4_u(i32x4.shr_u(first, BYTE_SHIFT), i32x4.shr_u(second, BYTE_SHIFT));
}

function nearlyTempered(at: usize): v128 {
  const next = v128.load(at, HISTORY + 4);
  const joined = v128.bitselect(v128.load(at, HISTORY), next, v128.load32_splat(UPPER_BIT));
  const isOdd = i32x4.shr_s(i32x4.shl(next, 31), 31);
  let words = v128.xor(v128.load(at, HISTORY + 4 * MIDDLE), i32x4.shr_u(joined, 1));
  words = v128.xor(words, v128.and(isOdd, v128.load32_splat(MATRIX)));
  v128.store(at, words, HISTORY + 4 * SIZE);

  words = v128.xor(words, i32x4.shr_u(words, 11));
  words = v128.xor(words, v128.and(i32x4.shl(words, 7), v128.load32_splat(TEMPER_B)));
  return v128.xor(words, v128.and(i32x4.shl(words, 15), v128.load32_splat(TEMPER_C)));
}

function moveOn(): void {
  memory.copy(HISTORY, HISTORY + 4 * BLOCK, 4 * SIZE);
}
