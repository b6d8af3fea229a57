// The rules of the series, and its tally.

const PAGE: u32 = 1 << 16;
/** Halving is counted as if there were no limit. */
const MOST_HALVINGS: u32 = 31;

export let size: u32 = 0;
export let maxTurns: u32 = 0;

/**
 * Returns where the tally lies: for each number of turns, the
 * games that took so many. A lost game is counted anywhere past the limit.
 */
export function start(numbers: u32, limit: u32): usize {
  size = numbers;
  maxTurns = limit;
  const end = __heap_base + 4 * max(limit + 1, MOST_HALVINGS);
  memory.grow(<i32>(end / PAGE) + 1 - memory.size());
  return __heap_base;
}

export function count(turns: u32, games: u32 = 1): void {
  const at = __heap_base + 4 * turns;
  store<u32>(at, load<u32>(at) + games);
}
