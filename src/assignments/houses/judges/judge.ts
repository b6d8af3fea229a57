// The three methods are judged first. The phases then run beside a right version of each that is faulty.

import { startBudget } from '../../../houses/settings.ts';
import type { Loaded, Script } from '../../../runtimes/csharp/csharp.ts';
import { firstOf, losing, type Losses, type Ruling } from '../findings.ts';
import { checksIn, METHOD_PARTS, METHODS, type MethodPart } from '../parts.ts';
import { fundedAt, type Table } from '../playing/ledger.ts';
import { inlineMarket, LEAST_PRICES, ownMarket } from '../playing/markets.ts';
import { buy, decline, planOf, RICHEST } from '../playing/plans.ts';
import { scoutFor } from '../playing/scout.ts';
import type { Trainee } from '../playing/trainee.ts';
import type { Work } from '../playing/work.ts';
import { offersIn } from '../reading/code.ts';
import { hasHeader, isCallable, isOfKind, methodFor } from '../reading/methods.ts';
import { meansReturnedIn } from '../reading/play.ts';
import { faultInRuns, judgeAverage } from './average.ts';
import { judgeBudget } from './budget.ts';
import { judgeOverview } from './overview.ts';
import { judgePrice, type PriceRuling } from './price.ts';
import { judgeSetup, LEAST_BUDGET } from './setup.ts';
import { judgeStructure } from './structure.ts';
import { judgeTraining } from './training.ts';

export async function judge(work: Work): Promise<Ruling> {
  const scout = await scoutFor(work);
  const budget = await judgeBudget(work, visitOf(scout));
  const funded = budget.needsStandIn ? scout.beside(METHODS.budget) : scout;
  const price = await judgePrice(work, visitOf(funded));
  const buyer = await buyerFor(work, funded, price);
  const average = await judgeAverage(work, visitOf(buyer));
  const trainee = average.needsStandIn ? buyer.beside(METHODS.average) : buyer;

  const isBudgetRight = budget.needsStandIn === true || !budget.losses['budget.formula'];
  const setup = await judgeSetup(work, trainee, isBudgetRight);
  const table = await tableFor(work, { trainee, starts: setup.starts });
  const training = await judgeTraining(work, table, { ...budget.losses, ...setup.losses });

  const mean = methodFor(work, 'average');
  const isExact = mean && hasHeader(mean, 'average') && !firstOf(average.losses);
  const overview = await judgeOverview(training, Boolean(isExact || average.needsStandIn));
  const { plain } = overview;
  const earlier = firstOf(overview.losses) ?? training.losses['training.offers'];
  const inRuns = mean &&
    !isCallable(mean, 'average') && { 'average.mean': faultInRuns(work, mean, plain, earlier) };

  const showsMean = plain.length > 0 && !overview.losses['overview.mean'];
  const isInline: Record<MethodPart, boolean> = {
    budget: setup.isInline,
    price: !trainee.market.cue.method && offersIn(work).length === 0,
    average: showsMean && plain.every((one) => meansReturnedIn(one).length === 0),
  };
  const rulings: Ruling[] = [budget, price, average, setup, training, overview];
  const all = [
    ...rulings.map(({ losses }) => losses),
    inRuns,
    ...METHOD_PARTS.map((part) => lossesInHeader(work, part, isInline[part])),
    judgeStructure(work),
  ];
  const remarks = rulings.flatMap((one) => one.remarks ?? []);
  return { losses: Object.assign({}, ...all) as Losses, remarks };
}

/** A training that gets no budget to speak of is played in a copy that has one. */
async function tableFor(work: Work, own: Table): Promise<Table> {
  const isPoor = own.starts.some(({ budget }) => budget < LEAST_BUDGET);
  const funded = isPoor ? await fundedAt(work, own, startBudget(RICHEST)) : undefined;
  return funded ?? { ...own, starts: own.starts.filter(({ budget }) => budget > 0) };
}

/** A method that is missing, or whose work is done somewhere else, loses its whole part. */
function lossesInHeader(program: Loaded, part: MethodPart, isInline: boolean): Losses {
  const method = methodFor(program, part);
  if (!method)
    return losing(checksIn(part), { symptom: { kind: 'missing-method', part }, place: null });
  const { place } = method;
  if (isInline)
    return losing(checksIn(part), { symptom: { kind: 'method-not-used', part }, place });
  return hasHeader(method, part)
    ? {}
    : { [`${part}.header`]: { symptom: { kind: 'wrong-signature', part }, place } };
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
  { losses, outcomes }: PriceRuling,
): Promise<Trainee> {
  const examples = outcomes.map(({ example }) => example);
  const own = ownMarket(outcomes);
  const mayStay = !firstOf(losses) || examples.some(({ changesState }) => changesState);
  const watching =
    mayStay && own.houses.size >= LEAST_PRICES
      ? scout.with({ market: own })
      : scout.beside(METHODS.price);

  const { rounds } = await watching.play(planOf(RICHEST, [], watching.prices.map(decline)));
  const asksItself = examples.some(({ ending }) => ending.kind === 'unanswered');
  const { returns = '', parameters = [] } = methodFor(program, 'price') ?? {};
  const givesPrice =
    isOfKind(returns, 'number') && parameters.every(({ type }) => !type.includes(' '));
  if (rounds.length > 0 && !asksItself && givesPrice) return watching;
  const market = await inlineMarket(program, scout);
  return market ? scout.with({ market }) : watching;
}
