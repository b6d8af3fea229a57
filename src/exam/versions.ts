import { numbersIn } from '../guess/rules.ts';
import { LIMITS, requireWhole } from '../limits.ts';
import { Random, type RandomSource, type Seed } from '../random/random.ts';
import { shuffled } from '../random/shuffle.ts';
import type { ExamTask } from './exam.ts';
import { pathsTo } from './paths.ts';

// Within these, versions are about equally hard: every n here takes a table of five turns.
const DIGITS = { low: 3, high: 6 };
const HIGH = { low: 8, high: 14 };
const N = { low: 18, high: 31 };

/** Versions of the task. Asking for more from the same seed leaves the first ones as they were. */
export function examVersions(seed: Seed, count: number): ExamTask[] {
  requireWhole('versions', count, LIMITS.versions);
  const random = new Random(seed);
  const searches = shuffled(searchesWithSeveralAnswers(), random).slice(0, count);
  const digits = dealer(numbersIn(DIGITS), random);
  const n = dealer(numbersIn(N), random);
  return searches.map((search) => ({ digits: digits.next().value, ...search, n: n.next().value }));
}

function searchesWithSeveralAnswers(): { high: number; secret: number }[] {
  return numbersIn(HIGH).flatMap((high) =>
    numbersIn({ low: 1, high })
      .filter((secret) => pathsTo(secret, { low: 1, high }).length > 1)
      .map((secret) => ({ high, secret })),
  );
}

/** Deals one shuffled deck round and round, so that neighbours never get the same card. */
function* dealer(cards: readonly number[], random: RandomSource): Generator<number, never> {
  const deck = shuffled(cards, random);
  for (;;) yield* deck;
}
