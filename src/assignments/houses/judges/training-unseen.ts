// A check of the training in which no fault showed is only right if it was put to the test.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import { timesShown } from '../../own/screens/numbers.ts';
import { following, type ExamFinding, type Losses } from '../findings.ts';
import { fundedAt, played, type Ledger, type Table } from '../playing/ledger.ts';
import { buy, decline, planOf, RICHEST } from '../playing/plans.ts';
import type { Work } from '../playing/work.ts';
import { testOf, trainingLoop } from '../reading/code.ts';
import { textOf } from '../reading/screen.ts';

export interface TrainingRuling {
  readonly losses: Losses;
  /** The way to play this program, with its faults. */
  readonly table: Table;
  /** The first is the play in which no house is wanted. */
  readonly ledgers: readonly Ledger[];
}

/** More than 20 houses can cost. */
const FORTUNE = 1_000_000;
/** A loop may look at the budget only after a round, or only after a purchase. */
const ROUNDS_TO_NOTICE = 2;

/** Where the budget goes astray, the two stops are tried in a copy that has none at all, or plenty. */
export async function withUnseen(
  work: Work,
  seen: TrainingRuling,
  cause: ExamFinding,
): Promise<Losses> {
  const { table, ledgers } = seen;
  const losses = { ...seen.losses };
  const lost = following(losses['training.pays'] ?? cause);
  const roundsWith = async (budget: number, ...choices: (typeof buy)[]): Promise<number> => {
    const funded = await fundedAt(work, table, budget);
    const offers = choices.map((choice) => choice(table.trainee.middlePrice));
    const [ledger] = funded ? await played(funded, [planOf(RICHEST, [], offers)]) : [];
    return ledger?.rounds.length ?? NaN;
  };
  const unpaidRounds = ledgers[0]?.rounds.length ?? 0;

  const isSpent = !losses['training.pays'] && ledgers.some(({ left }) => left === 0);
  if (!isSpent && !losses['training.stops-budget']) {
    const rounds = unpaidRounds > ROUNDS_TO_NOTICE ? await roundsWith(0, decline, buy) : NaN;
    const symptom = { kind: 'goes-on-when-spent', budget: 0 } as const;
    if (Number.isNaN(rounds)) losses['training.stops-budget'] = lost;
    if (rounds > ROUNDS_TO_NOTICE)
      losses['training.stops-budget'] = { symptom, place: testOf(trainingLoop(work)) };
  }
  const isCounted = unpaidRounds === MOST_OFFERS || losses['training.stops-twenty'];
  if (!isCounted && (await roundsWith(FORTUNE, decline)) !== MOST_OFFERS)
    losses['training.stops-twenty'] = lost;
  if (!ledgers.some(({ rounds }) => rounds.some(({ question }) => question)))
    losses['training.shows'] ??= lost;
  if (!ledgers.some(showsPayment)) losses['training.pays'] ??= lost;
  return losses;
}

function showsPayment({ rounds, bought, left }: Ledger): boolean {
  const isFollowed = rounds.slice(0, -1).some(({ deal }) => deal === 'bought');
  return (
    isFollowed || (bought.length > 0 && timesShown(textOf(rounds.at(-1)?.after ?? []), left) > 0)
  );
}
