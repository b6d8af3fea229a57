// Exact tail chances, as logarithms. At one in a billion the normal curve is off by orders of magnitude.

export type Side = 'more' | 'fewer';

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++)
    logFactorials.push((logFactorials[next - 1] ?? 0) + Math.log(next));
  return logFactorials[n] ?? NaN;
}

const logChoose = (n: number, k: number): number =>
  logFactorial(n) - logFactorial(k) - logFactorial(n - k);

/** The chance of `hits` or more (or fewer) in `runs`, where each run hits with `chance`. */
export function logBinomialTail(hits: number, runs: number, chance: number, side: Side): number {
  if (side === 'fewer') return logBinomialTail(runs - hits, runs, 1 - chance, 'more');
  if (hits <= runs * chance) return 0;
  if (chance <= 0) return -Infinity;
  const first =
    logChoose(runs, hits) + hits * Math.log(chance) + (runs - hits) * Math.log1p(-chance);
  return first + logSum(hits, (at) => ((runs - at) * chance) / ((at + 1) * (1 - chance)));
}

/**
 * Fisher's exact test. If the hits of both sides were dealt out over all their runs at random,
 * this is the chance that the work gets as many as it has or more (or fewer).
 */
export function logFisherTail(
  [hits, runs]: readonly [hits: number, runs: number],
  [modelHits, modelRuns]: readonly [hits: number, runs: number],
  side: Side,
): number {
  if (side === 'fewer')
    return logFisherTail([runs - hits, runs], [modelRuns - modelHits, modelRuns], 'more');
  if (hits * modelRuns <= modelHits * runs) return 0;
  const all = hits + modelHits;
  const first =
    logChoose(runs, hits) + logChoose(modelRuns, modelHits) - logChoose(runs + modelRuns, all);
  return (
    first +
    logSum(hits, (at) => ((runs - at) * (all - at)) / ((at + 1) * (modelRuns - all + at + 1)))
  );
}

/** A series that starts at 1 and shrinks, given by the ratio of each term to the one before it. */
function logSum(start: number, ratioAfter: (at: number) => number): number {
  let sum = 1;
  for (let at = start, term = 1; term > 1e-12; at++) sum += term *= ratioAfter(at);
  return Math.log(sum);
}
