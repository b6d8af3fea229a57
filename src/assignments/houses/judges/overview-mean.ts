// Whether the closing shows the mean of the houses that were bought.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import { eventsOf } from '../../../runtimes/csharp/observed.ts';
import type { ExamFinding } from '../findings.ts';
import { METHODS } from '../parts.ts';
import { showsAbout } from '../../own/screens/numbers.ts';
import { quoting } from '../reading/play.ts';
import { textOf } from '../reading/screen.ts';
import { meanOf } from './average.ts';
import type { Ledger } from './training-rules.ts';

/** What is already known to be wrong, and so may not cost this part too. */
export interface Allowances {
  readonly isTrainingRight: boolean;
  /** `own` is a faulty method that stays in place; `none` is a sum that stands in no method. */
  readonly mean: 'right' | 'own' | 'none';
}

const MEAN_WORD = /gem\b|gemiddeld|average|avg|mean/i;

export function faultInMean(
  ledger: Ledger,
  { isTrainingRight, mean }: Allowances,
): ExamFinding | undefined {
  const { bought, rounds, closing } = ledger;
  const tooDear = (some: Ledger['rounds']): number[] =>
    some.flatMap(({ deal, price }) => (deal === 'too-dear' ? (price ?? []) : []));
  // After a refusal the training goes on, and after an overdraft it does not.
  const last =
    tooDear(rounds.slice(0, -1)).length > 0 && isTrainingRight ? [] : tooDear(rounds.slice(-1));
  const means = [[], last, ...(isTrainingRight ? [] : [tooDear(rounds)])].map((more) =>
    meanOf([...bought, ...more]),
  );
  const returned = mean === 'own' ? meansReturnedIn(ledger) : [];
  const text = textOf(closing);
  if ([...means, ...returned].some((one) => one === null || showsAbout(text, one)))
    return undefined;

  const lines = closing.filter((line) => MEAN_WORD.test(line.text));
  const isOwnSum = mean === 'none' || (mean === 'own' && returned.length === 0);
  if (isOwnSum && lines.some((line) => line.numbers.length > 0)) return undefined;
  const expected = means[rounds.length < MOST_OFFERS ? 1 : 0] ?? 0;
  return quoting(
    { kind: 'mean-not-shown', mean: expected },
    ledger,
    lines.length > 0 ? lines : closing.slice(-2),
  );
}

export function meansReturnedIn({ events }: Ledger): (number | null)[] {
  return eventsOf(events, 'return')
    .filter(({ method }) => method === METHODS.average)
    .map(({ value }) => (typeof value === 'number' ? value : null));
}
