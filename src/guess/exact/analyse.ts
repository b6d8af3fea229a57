import { Fraction } from 'fraction.js';
import { decimalOnly, exact, type Exact } from '../../formats/exact.ts';
import { parsePlayerName, type PlayerName } from '../players/built-in.ts';
import { createRules, sizeOf, type Rules } from '../rules.ts';
import { halvingCounts, lawOf } from './laws.ts';

export interface Analysis {
  readonly name: PlayerName;
  readonly mean: Exact;
  readonly worstCase: number;
  readonly winChance: number;
  /** Lost games fall under the turn limit. Chances too small for a number are left out. */
  readonly distribution: readonly { readonly turns: number; readonly probability: number }[];
}

/** Past these, a fraction runs to thousands of digits. */
export const FRACTION_LIMITS = { numbers: 200, turns: 1000 };
const SMALLEST_CHANCE = 1e-300;

/** What a built-in player needs when every secret is equally likely. Nothing is sampled. */
export function analyse(player: PlayerName, settings: Partial<Rules> = {}): Analysis {
  const name = parsePlayerName('player', player);
  const rules = createRules(settings);
  const law = lawOf(name, rules);
  const fraction = MEANS[name](sizeOf(rules), rules.maxTurns);
  const distribution = [];
  for (let turns = Math.min(1, law.worstCase); turns <= law.worstCase; turns++) {
    const probability = law.chanceOf(turns);
    if (probability >= SMALLEST_CHANCE) distribution.push({ turns, probability });
  }
  const mean = fraction ? exact(fraction) : decimalOnly(law.mean);
  return { name, mean, worstCase: law.worstCase, winChance: law.winChance, distribution };
}

const MEANS: Record<PlayerName, (n: number, maxTurns: number) => Fraction | null> = {
  blind(n, maxTurns) {
    if (n > FRACTION_LIMITS.numbers || maxTurns > FRACTION_LIMITS.turns) return null;
    const [size, turns] = [BigInt(n), BigInt(maxTurns)];
    return new Fraction(size * (size ** turns - (size - 1n) ** turns), size ** turns);
  },
  random: (n, maxTurns) => (n > FRACTION_LIMITS.numbers ? null : meanOf(randomCounts(n), maxTurns)),
  halving: (n, maxTurns) => meanOf(halvingCounts(n).map(BigInt), maxTurns),
};

/** The mean, from whole numbers in proportion to the chances of 1, 2, 3, ... turns. */
function meanOf(counts: readonly bigint[], maxTurns: number): Fraction {
  const sum = (terms: readonly bigint[]): bigint => terms.reduce((total, term) => total + term);
  const turns = counts.map((count, index) => count * BigInt(Math.min(index + 1, maxTurns)));
  return new Fraction(sum(turns), sum(counts));
}

/** The formula of `random-chances.ts` times n · n!, which makes it whole. */
function randomCounts(n: number): bigint[] {
  let product = [1n];
  for (let j = 0n; j < n; j++) {
    product = [...product, 0n].map(
      (coefficient, k, old) => j * coefficient + 2n * (old[k - 1] ?? 0n),
    );
  }
  let quotient = 0n;
  return product
    .slice(1)
    .reverse()
    .map((coefficient) => (quotient = (coefficient + quotient) / 2n))
    .reverse();
}
