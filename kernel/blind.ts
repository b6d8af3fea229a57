// Every guess comes from the whole range, so a game is a search for the next draw that equals the
// first. Its turns are the accepted draws on the way.

import { BYTES_END, MOST_IN_BYTE, nextBytes, nextWords, OVERRUN, WORDS_END } from './generator';
import { count, goOnAt, maxTurns, size, unused } from './series';

export function blind(games: u32): void {
  if (size <= MOST_IN_BYTE) searchBytes(games);
  else searchWords(games);
}

function searchBytes(games: u32): void {
  // What lies past the block counts as rejected draws.
  memory.fill(BYTES_END, <u8>MOST_IN_BYTE, OVERRUN);
  let at = unused;
  for (; games > 0; games--) {
    let secret: u32;
    do {
      if (at >= BYTES_END) at = nextBytes(clz(size));
      secret = load<u8>(at++);
    } while (secret >= size);

    for (let turns: u32 = 0; ; at += 64) {
      if (at >= BYTES_END) at = nextBytes(clz(size));
      const right = inline.always(equalTo(at, secret));
      // `right ^ (right - 1)` has the bits up to the first right guess, or all if there is none.
      let guesses = inline.always(below(at, size)) & (right ^ (right - 1));
      const before = turns;
      turns += <u32>popcnt(guesses);
      if (right == 0 && turns < maxTurns) continue;

      if (right != 0 && turns <= maxTurns) {
        count(turns);
        at += <usize>ctz(right) + 1;
      } else {
        count(maxTurns + 1);
        for (turns = before + 1; turns < maxTurns; turns++) guesses &= guesses - 1;
        at += <usize>ctz(guesses) + 1;
      }
      break;
    }
  }
  goOnAt(at);
}

/** A bit for each of 64 bytes. */
function equalTo(at: usize, value: u32): u64 {
  const all = i8x16.splat(<i8>value);
  return bitsOf(
    i8x16.eq(v128.load(at), all),
    i8x16.eq(v128.load(at, 16), all),
    i8x16.eq(v128.load(at, 32), all),
    i8x16.eq(v128.load(at, 48), all),
  );
}

function below(at: usize, value: u32): u64 {
  const all = i8x16.splat(<i8>value);
  return bitsOf(
    i8x16.lt_s(v128.load(at), all),
    i8x16.lt_s(v128.load(at, 16), all),
    i8x16.lt_s(v128.load(at, 32), all),
    i8x16.lt_s(v128.load(at, 48), all),
  );
}

function bitsOf(a: v128, b: v128, c: v128, d: v128): u64 {
  const low: u32 = i8x16.bitmask(a) | (i8x16.bitmask(b) << 16);
  const high: u32 = i8x16.bitmask(c) | (i8x16.bitmask(d) << 16);
  return (<u64>low) | ((<u64>high) << 32);
}

function searchWords(games: u32): void {
  const numbers = size;
  const limit = maxTurns;
  let at = unused;
  for (; games > 0; games--) {
    let secret: u32;
    do {
      if (at >= WORDS_END) at = nextWords(clz(numbers));
      secret = load<u32>(at);
      at += 4;
    } while (secret >= numbers);

    let guess: u32;
    let turns: u32 = 0;
    do {
      if (at >= WORDS_END) at = nextWords(clz(numbers));
      guess = load<u32>(at);
      at += 4;
      turns += u32(guess < numbers);
    } while (guess != secret && turns < limit);
    count(guess == secret ? turns : maxTurns + 1);
  }
  goOnAt(at);
}
