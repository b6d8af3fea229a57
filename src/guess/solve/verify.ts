// The proof of an equilibrium. It shares no code with the solver, and uses whole numbers only.

interface Node {
  readonly guess: number;
  readonly lower: Node | null;
  readonly higher: Node | null;
}

/** Both mixes, as weights. The thinker has one for each secret from `low` up. */
export interface Claim {
  readonly low: number;
  readonly thinker: readonly bigint[];
  readonly player: readonly { readonly tree: Node; readonly weight: bigint }[];
}

/**
 * The game's value as turns over games, or null where the claim does not prove one. No strategy
 * does better against the thinker's mix than the lower bound, and no secret does better against
 * the player's mix than the upper bound. Where they meet, neither side can gain.
 */
export function provenValue({
  low,
  thinker,
  player,
}: Claim): [turns: bigint, games: bigint] | null {
  const playerWeights = player.map(({ weight }) => weight);
  if (!isMix(thinker) || !isMix(playerWeights)) return null;

  let upper = 0n;
  for (let secret = low; secret < low + thinker.length; secret++) {
    const turns = player.map(({ tree }) => turnsToFind(secret, tree));
    if (turns.includes(Infinity)) return null;
    const total = sum(turns.map((count, index) => BigInt(count) * playerWeights[index]!));
    if (total > upper) upper = total;
  }
  const lower = fewestTurns(thinker);
  return lower * sum(playerWeights) === upper * sum(thinker) ? [lower, sum(thinker)] : null;
}

function sum(terms: readonly bigint[]): bigint {
  return terms.reduce((total, term) => total + term, 0n);
}

function isMix(weights: readonly bigint[]): boolean {
  return weights.every((weight) => weight >= 0n) && sum(weights) > 0n;
}

function turnsToFind(secret: number, node: Node | null): number {
  if (!node) return Infinity;
  return node.guess === secret
    ? 1
    : 1 + turnsToFind(secret, secret < node.guess ? node.lower : node.higher);
}

/** The lowest weighted turns of any strategy, trying every first guess in every stretch. */
function fewestTurns(weights: readonly bigint[]): bigint {
  const n = weights.length;
  const best = Array.from({ length: n + 1 }, () => new Array<bigint>(n + 1).fill(0n));
  for (let length = 1; length <= n; length++) {
    for (let from = 0, to = length; to <= n; from++, to++) {
      let lowest = best[from + 1]![to]!;
      for (let guess = from + 1; guess < to; guess++) {
        const sides = best[from]![guess]! + best[guess + 1]![to]!;
        if (sides < lowest) lowest = sides;
      }
      best[from]![to] = lowest + sum(weights.slice(from, to));
    }
  }
  return best[0]![n]!;
}
