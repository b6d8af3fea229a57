/** A stretch of turn counts, both ends included, and the share of games that fall in it. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly share: number;
}

export interface TurnShare {
  readonly turns: number;
  readonly share: number;
}

/** The smallest round width (1, 2, 5, 10, ...) at which `most` bins cover the turns. */
export function binWidth(shares: readonly TurnShare[], most: number): number {
  const fewest = shares[0]?.turns ?? 0;
  const longest = shares.at(-1)?.turns ?? 0;
  for (let magnitude = 1; ; magnitude *= 10) {
    const width = [magnitude, 2 * magnitude, 5 * magnitude].find(
      (candidate) => Math.ceil(longest / candidate) - Math.ceil(fewest / candidate) < most,
    );
    if (width) return width;
  }
}

/** Bins of equal width, empty ones included, for shares that are sorted by turns. */
export function binned(shares: readonly TurnShare[], width: number): Bin[] {
  const totals = new Map<number, number>();
  for (const { turns, share } of shares) {
    const index = Math.ceil(turns / width);
    totals.set(index, (totals.get(index) ?? 0) + share);
  }
  const indices = [...totals.keys()];
  const first = Math.min(...indices);
  return Array.from({ length: Math.max(...indices) - first + 1 }, (_, offset) => {
    const index = first + offset;
    return { from: (index - 1) * width + 1, to: index * width, share: totals.get(index) ?? 0 };
  });
}

const INVISIBLE = 1e-4;

/** Drops either end as far as its shares, together, would not show in a chart. */
export function withoutTails(shares: readonly TurnShare[]): TurnShare[] {
  const hidden = (order: readonly TurnShare[]): number => {
    let total = 0;
    return order.findIndex(({ share }) => (total += share) >= INVISIBLE);
  };
  return shares.slice(hidden(shares), shares.length - hidden(shares.toReversed()));
}
