import { answerTo, CORRECT, middleOf, narrow, sizeOf, type Range } from '../guess/rules.ts';

/** The exam's strategy may name either middle of an even count. */
export function middlesOf(range: Range): number[] {
  const middle = middleOf(range);
  return sizeOf(range) % 2 === 0 ? [middle, middle + 1] : [middle];
}

/**
 * One series of guesses for each number of turns in which the exam's strategy can find `secret`,
 * shortest first. The choices of middle shift a bound by less than two in all, so each turn has
 * only a handful of distinct ranges, however wide the first one is.
 */
export function pathsTo(secret: number, range: Range, guessesIn = middlesOf): number[][] {
  const paths: number[][] = [];
  let open = [{ possible: range, path: [] as number[] }];
  while (open.length > 0) {
    const next = new Map<string, (typeof open)[number]>();
    let found: number[] | undefined;
    for (const { possible, path } of open) {
      for (const guess of guessesIn(possible)) {
        const answer = answerTo(guess, secret);
        if (answer === CORRECT) {
          found ??= [...path, guess];
        } else {
          const left = narrow(possible, guess, answer);
          next.set(`${left.low}..${left.high}`, { possible: left, path: [...path, guess] });
        }
      }
    }
    if (found) paths.push(found);
    open = [...next.values()];
  }
  return paths;
}
