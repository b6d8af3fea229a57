// The turns that halving takes for each secret. Its first guesses cut the range into stretches,
// each followed by one such guess. These come in just two lengths, so two tables serve them all.

import { size } from './series';

const MOST_DEPTH = 15;
const MOST_LENGTH = 1 << (31 - MOST_DEPTH);

/** Where each stretch starts. Its length counts the guess behind it. */
const STARTS = memory.data(4 * ((1 << MOST_DEPTH) + 1), 4);
/** For each stretch, what takes a secret to its place in `TABLES`. */
const OFFSETS = memory.data(4 << MOST_DEPTH, 4);
/** The turns within a short stretch, and then within a long one. */
const TABLES = memory.data(2 * MOST_LENGTH + 1);
/** For each bucket of secrets, the stretch of its first. No bucket is longer than a stretch. */
const BUCKETS = memory.data(2 << (MOST_DEPTH + 1), 2);

let filledFor: u32 = 0;
/** So many guesses make the stretches. */
let depth: u32 = 0;
let bucketBits: u32 = 0;

export function fillTables(): void {
  if (filledFor == size) return;
  filledFor = size;
  // As many stretches as numbers in each, which keeps all tables in the processor's cache.
  depth = (31 - clz(size)) / 2;
  const shortLength = (size + 1) >> depth;
  bucketBits = 31 - clz(shortLength);

  const stretches: u32 = 1 << depth;
  store<u32>(4 * stretches, size + 1, STARTS);
  for (let step = stretches; step > 1; step /= 2) {
    for (let from: u32 = 0; from < stretches; from += step) {
      const middle = startOf(from) + (startOf(from + step) - startOf(from)) / 2;
      store<u32>(4 * (from + step / 2), middle, STARTS);
    }
  }

  memory.fill(TABLES, 0, 2 * shortLength + 1);
  fill(TABLES, shortLength - 1, depth + 1);
  fill(TABLES + shortLength, shortLength, depth + 1);

  for (let stretch: u32 = 0; stretch < stretches; stretch++) {
    const isLong = startOf(stretch + 1) - startOf(stretch) > shortLength;
    store<u32>(4 * stretch, (isLong ? shortLength : 0) - startOf(stretch), OFFSETS);
  }

  for (let bucket: u32 = 0, stretch: u32 = 0; bucket <= size >> bucketBits; bucket++) {
    if (startOf(stretch + 1) <= bucket << bucketBits) stretch++;
    store<u16>(2 * bucket, stretch, BUCKETS);
  }
}

export function turnsFor(secret: u32): u32 {
  const first: u32 = load<u16>(2 * (secret >> bucketBits), BUCKETS);
  const stretch = first + u32(secret >= startOf(first + 1));
  const turns: u32 = load<u8>(secret + load<u32>(4 * stretch, OFFSETS), TABLES);
  // The tables have a 0 for the guess behind a stretch. The middle one of those is the first.
  return turns != 0 ? turns : depth - ctz(stretch + 1);
}

function startOf(stretch: u32): u32 {
  return load<u32>(4 * stretch, STARTS);
}

function fill(table: usize, numbers: u32, turn: u32): void {
  if (numbers == 0) return;
  const guess = (numbers - 1) / 2;
  store<u8>(table + guess, turn);
  fill(table, guess, turn + 1);
  fill(table + guess + 1, numbers - guess - 1, turn + 1);
}
