// The three methods are judged first. The phases then run beside a right version of each that is faulty.

import type { Loaded, Script } from '../../../runtimes/csharp/csharp.ts';
import type { ExamFinding, Ruling } from '../findings.ts';
import { METHODS, type MethodPart, type PartName } from '../parts.ts';
import { inlineMarket, LEAST_PRICES, ownMarket } from '../playing/markets.ts';
import { buy, decline, planOf, RICHEST } from '../playing/plans.ts';
import { RHYTHMS } from '../playing/rhythms.ts';
import { scoutFor } from '../playing/scout.ts';
import type { Trainee } from '../playing/trainee.ts';
import { judgeAverage } from './average.ts';
import { judgeBudget } from './budget.ts';
import { methodFor, overloadsOf } from './code.ts';
import type { Allowances } from './overview-mean.ts';
import { judgeOverview, type OverviewRuling } from './overview.ts';
import { judgePrice, type PriceRuling } from './price.ts';
import { judgeSetup } from './setup.ts';
import { judgeStructure } from './structure.ts';
import { judgeTraining, played, trainingPlans, type Table } from './training.ts';

/** Other answers, to see the overview of a training that misreads ours. */
const OTHER_ANSWERS = [
  { yes: 'n', no: 'j' },
  { yes: 'ja', no: 'nee' },
  { yes: 'J', no: 'N' },
  { yes: 'y', no: 'n' },
];

export async function judge(program: Loaded): Promise<Record<PartName, Ruling>> {
  const scout = await scoutFor(program);
  const budget = await judgeBudget(program, visitOf(scout));
  const funded = budget.needsStandIn ? scout.beside(METHODS.budget) : scout;
  const price = await judgePrice(program, visitOf(funded));
  const buyer = await buyerFor(program, funded, price);
  const average = await judgeAverage(program, visitOf(buyer));
  const trainee = average.needsStandIn ? buyer.beside(METHODS.average) : buyer;

  const setup = await judgeSetup(program, trainee, !budget.finding || budget.needsStandIn);
  const table = { program, trainee, starts: setup.starts };
  const ledgers = await played(table, trainingPlans(table));
  const training = judgeTraining(program, ledgers);
  const hasMean = overloadsOf(program, 'average').length > 0;
  const overview = await fairOverview(table, training, {
    isTrainingRight: !training,
    mean: !hasMean ? 'none' : average.finding && !average.needsStandIn ? 'own' : 'right',
  });

  const unlessBypassed = (part: MethodPart, ruling: Ruling, isInline: boolean): Ruling => {
    if (ruling.finding || !isInline) return ruling;
    const place = overloadsOf(program, part)[0]?.place ?? null;
    return { finding: { symptom: { kind: 'method-not-used', part }, place } };
  };
  // A crash in the set-up is the set-up's, and a training that it keeps from starting is not reached.
  const isBlocked = setup.finding && ledgers.every(({ rounds }) => rounds.length === 0);
  return {
    setup,
    budget: unlessBypassed('budget', budget, setup.isInline),
    price: unlessBypassed('price', price, !trainee.market.cue.method),
    training: { finding: isBlocked ? { symptom: { kind: 'not-reached' }, place: null } : training },
    overview,
    average: unlessBypassed('average', average, overview.isInline),
    structure: { finding: judgeStructure(program) },
  };
}

/** An ordinary training, in which each method comes to be called. */
function visitOf(trainee: Trainee): Script {
  const { prices } = trainee;
  return trainee.script(planOf(RICHEST, prices.slice(0, 1).map(buy), prices.map(decline)));
}

/** A trainee who can choose the houses: through the student's `HuisPrijs` where the program needs that. */
async function buyerFor(
  program: Loaded,
  scout: Trainee,
  { finding, outcomes }: PriceRuling,
): Promise<Trainee> {
  const examples = outcomes.map(({ example }) => example);
  const own = ownMarket(outcomes);
  const isNeeded =
    examples.some(({ changesState }) => changesState) && own.houses.size >= LEAST_PRICES;
  const watching = !finding || isNeeded ? scout.with({ market: own }) : scout.beside(METHODS.price);

  const { rounds } = await watching.play(planOf(RICHEST, [], watching.prices.map(decline)));
  const asksItself = examples.some(({ ending }) => ending.kind === 'unanswered');
  if (rounds.length > 0 && !asksItself && !('symptom' in methodFor(program, 'price')))
    return watching;
  const market = await inlineMarket(program, scout);
  return market ? scout.with({ market }) : watching;
}

/** The overview, seen through whatever is wrong with the training. */
async function fairOverview(
  table: Table,
  training: ExamFinding | undefined,
  allowances: Allowances,
): Promise<OverviewRuling> {
  let { trainee } = table;
  const rhythm = training && RHYTHMS[training.symptom.kind];
  if (rhythm) trainee = trainee.with({ dialect: { ...trainee.dialect, rhythm } });
  if (training?.symptom.kind === 'price-drawn-twice') {
    // Each further call then gives the same house as the first call of its round.
    const { rounds } = await trainee.play(planOf(RICHEST, [], trainee.prices.map(decline)));
    const cue = { ...trainee.market.cue, place: rounds[0]?.place ?? null };
    trainee = trainee.with({ market: { ...trainee.market, cue } });
  }
  const ruling = await judgeOverview({ ...table, trainee }, allowances);
  const mayMisread = training?.symptom.kind.startsWith('budget-') && ruling.finding;
  for (const answers of mayMisread ? OTHER_ANSWERS : []) {
    const other = trainee.with({ dialect: { ...trainee.dialect, ...answers } });
    const again = await judgeOverview({ ...table, trainee: other }, allowances);
    if (!again.finding) return again;
  }
  return ruling;
}
