// The rules of the series, how far it has come, and its tally.

const PAGE: u32 = 1 << 16;
/** Halving is counted as if there were no limit. */
const MOST_HALVINGS: u32 = 31;

export let size: u32 = 0;
export let maxTurns: u32 = 0;
/** The address of the first draw that is not used yet. A series starts past every block. */
export let unused: usize = 0;

export function start(numbers: u32, limit: u32): void {
  size = numbers;
  maxTurns = limit;
  unused = usize.MAX_VALUE;
  const bytes = 4 * (max(limit + 1, MOST_HALVINGS) + 1);
  const pages = <i32>((__heap_base + bytes) / PAGE) + 1;
  if (pages > memory.size()) memory.grow(pages - memory.size());
  memory.fill(__heap_base, 0, bytes);
}

export function goOnAt(draw: usize): void {
  unused = draw;
}

/** A lost game is counted anywhere past the limit. */
export function count(turns: u32, games: u32 = 1): void {
  const at = __heap_base + 4 * turns;
  store<u32>(at, load<u32>(at) + games);
}
