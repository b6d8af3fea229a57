import { MOST_OFFERS } from '../../../houses/settings.ts';
import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { ExamFinding } from '../findings.ts';
import {
  buy,
  decline,
  EXAMPLE,
  planOf,
  RICHEST,
  spendingAll,
  type Start,
} from '../playing/plans.ts';
import type { Plan, Trainee } from '../playing/trainee.ts';
import { trainingLoop } from './code.ts';
import { faultInQuestions } from './questions.ts';
import { faultInTraining, ledgerOf, type Ledger } from './training-rules.ts';

/** All that it takes to play a training and keep its books. */
export interface Table {
  readonly program: Loaded;
  readonly trainee: Trainee;
  readonly starts: readonly Start[];
}

export async function played(
  { program, trainee, starts }: Table,
  plans: readonly Plan[],
): Promise<Ledger[]> {
  const loop = trainingLoop(program);
  const ledgers: Ledger[] = [];
  for (const plan of plans) {
    const { difficulty, bonus } = plan.opening;
    const start = starts.find(
      ({ opening }) => opening.difficulty === difficulty && opening.bonus === bonus,
    );
    const play = await trainee.play(plan);
    ledgers.push(ledgerOf(play, start?.budget ?? 0, trainee.dialect.yes, loop));
  }
  return ledgers;
}

/** Each edge of the rules, the plainest first. */
export function trainingPlans({ trainee: { prices }, starts }: Table): Plan[] {
  const [low = 0, middle = 0, high = 0] = [prices[0], prices[prices.length >> 1], prices.at(-1)];
  const noes = prices.map(decline);
  const nineteen = planOf(RICHEST, [buy(high)], noes).offers.slice(0, MOST_OFFERS - 1);
  return [
    planOf(EXAMPLE, [], noes),
    planOf(EXAMPLE, [buy(low)], noes),
    // With just enough for the cheapest house it goes on, and with nothing it stops.
    ...spendingAll(starts, { prices, last: [buy(low)] }),
    // A house that is too dear, while a cheaper one could still be paid: wanted, and not wanted.
    planOf(EXAMPLE, [buy(high), buy(low), buy(high), buy(low)], noes),
    planOf(EXAMPLE, [buy(high), buy(low), decline(high), buy(low)], noes),
    // It counts among the 20.
    planOf(EXAMPLE, [buy(high), buy(low), buy(high)], noes),
    planOf(EXAMPLE, [], [buy(high)]),
    planOf(RICHEST, [], [buy(low), decline(high), buy(middle)]),
    planOf(RICHEST, nineteen, [buy(low)]),
  ];
}

/** The fault in the shortest run that has one. */
export function judgeTraining(
  program: Loaded,
  ledgers: readonly Ledger[],
): ExamFinding | undefined {
  const reached = ledgers.filter(({ rounds, left }) => rounds.length > 0 || left > 0);
  if (reached.length === 0) return { symptom: { kind: 'not-reached' }, place: null };
  const loop = trainingLoop(program);
  const upset = ledgers[0] && faultInQuestions(ledgers[0], ledgers, loop);
  if (upset) return upset;
  const lengthOf = ({ replay: [run] = [] }: ExamFinding): number =>
    run?.kind === 'training' ? run.offers.length : 0;
  return reached
    .flatMap((ledger) => faultInTraining(ledger, loop) ?? [])
    .sort((a, b) => lengthOf(a) - lengthOf(b))[0];
}
