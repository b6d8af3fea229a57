// How often each number is drawn, among few numbers. Counting two bytes at once halves the stores.

import { BLOCK, BYTES, MOST_IN_BYTE, nextBytes } from './generator';
import { size } from './series';

const VALUES = MOST_IN_BYTE + 1;
const SINGLES = memory.data(4 * VALUES, 4);
/** A byte for each pair, to stay in the processor's cache. What overflows goes to `SINGLES`. */
const PAIRS = memory.data(256 * VALUES);
let hasPairs = false;

/** Draws whole blocks, for as long as that cannot give more than `most`. Returns how many it gave. */
export function countDraws(most: u32): u32 {
  hasPairs = true;
  let accepted: u32 = 0;
  while (most - accepted >= BLOCK) {
    nextBytes(clz(size));
    const numbers = i8x16.splat(<i8>size);
    for (let at: usize = 0; at < BLOCK; at += 16) {
      accepted += popcnt(i8x16.bitmask(i8x16.lt_s(v128.load(at, BYTES), numbers)));
      inline.always(countFourPairs(at));
      inline.always(countFourPairs(at + 8));
    }
  }
  return accepted;
}

/** Moves all that is counted to `SINGLES`, and says whether there was any. */
export function settle(): bool {
  if (!hasPairs) return false;
  hasPairs = false;
  for (let second: u32 = 0; second < VALUES; second++) {
    for (let pair = 256 * second; pair < 256 * second + VALUES; pair++) {
      carry(pair, load<u8>(pair, PAIRS));
    }
  }
  memory.fill(PAIRS, 0, 256 * VALUES);
  return true;
}

export function takeTimesDrawn(draw: u32): u32 {
  const times = load<u32>(4 * draw, SINGLES);
  store<u32>(4 * draw, 0, SINGLES);
  return times;
}

function countFourPairs(at: usize): void {
  inline.always(countPair(load<u16>(at, BYTES)));
  inline.always(countPair(load<u16>(at, BYTES + 2)));
  inline.always(countPair(load<u16>(at, BYTES + 4)));
  inline.always(countPair(load<u16>(at, BYTES + 6)));
}

function countPair(pair: u32): void {
  const times = <u32>load<u8>(pair, PAIRS) + 1;
  store<u8>(pair, times, PAIRS);
  if (times == 256) inline.always(carry(pair, times));
}

function carry(pair: u32, times: u32): void {
  store<u32>(4 * (pair & 255), load<u32>(4 * (pair & 255), SINGLES) + times, SINGLES);
  store<u32>(4 * (pair >> 8), load<u32>(4 * (pair >> 8), SINGLES) + times, SINGLES);
}
