// The three methods are judged first. The phases then run beside a right version of each that is faulty.

import { startBudget } from '../../../houses/settings.ts';
import type { Loaded, Script } from '../../../runtimes/csharp/csharp.ts';
import { firstOf, following, losing, type Losses, type Ruling } from '../findings.ts';
import { checksIn, METHOD_PARTS, METHODS, type MethodPart } from '../parts.ts';
import { inlineMarket, LEAST_PRICES, ownMarket } from '../playing/markets.ts';
import { buy, decline, planOf, RICHEST } from '../playing/plans.ts';
import { scoutFor } from '../playing/scout.ts';
import type { Trainee } from '../playing/trainee.ts';
import type { Work } from '../playing/work.ts';
import { factsOf, isFor } from '../reading/code.ts';
import { hasHeader, isCallable, isOfKind, methodFor } from '../reading/methods.ts';
import { meansReturnedIn } from '../reading/play.ts';
import { faultInRun, judgeAverage } from './average.ts';
import { judgeBudget } from './budget.ts';
import { judgeOverview } from './overview.ts';
import { judgePrice, type PriceRuling } from './price.ts';
import { judgeSetup, LEAST_BUDGET } from './setup.ts';
import { judgeStructure } from './structure.ts';
import { fundedAt, judgeTraining } from './training.ts';

export async function judge(work: Work): Promise<Ruling> {
  const scout = await scoutFor(work);
  const budget = await judgeBudget(work, visitOf(scout));
  const funded = budget.needsStandIn ? scout.beside(METHODS.budget) : scout;
  const price = await judgePrice(work, visitOf(funded));
  const buyer = await buyerFor(work, funded, price);
  const average = await judgeAverage(work, visitOf(buyer));
  const trainee = average.needsStandIn ? buyer.beside(METHODS.average) : buyer;

  const setup = await judgeSetup(
    trainee,
    budget.needsStandIn === true || !budget.losses['budget.formula'],
  );
  const own = { trainee, starts: setup.starts };
  const isPoor = own.starts.some((one) => one.budget < LEAST_BUDGET);
  const table = (isPoor ? await fundedAt(work, own, startBudget(RICHEST)) : undefined) ?? own;
  const starts = table.starts.filter((one) => one.budget > 0);
  const blocker = starts.length === 0 ? firstOf({ ...budget.losses, ...setup.losses }) : undefined;
  const training = blocker
    ? {
        table: { trainee, starts },
        ledgers: [],
        losses: losing(checksIn('training'), following(blocker)),
      }
    : await judgeTraining(work, { ...table, starts });

  const method = methodFor(work, 'average');
  const isTried = method !== undefined && isCallable(method, 'average');
  const isExact = isTried && hasHeader(method, 'average') && !average.losses['average.mean'];
  const isRight = isExact || average.needsStandIn;
  const overview = await judgeOverview(training, isRight ? 'right' : 'own');
  const plain = overview.finished.filter(({ rounds }) =>
    rounds.every(({ deal }) => deal !== 'too-dear'),
  );
  const unseen = plain.length === 0 ? firstOf(overview.losses) : undefined;
  const inRuns = method &&
    !isTried && {
      'average.mean': unseen
        ? following(unseen)
        : plain.map((one) => faultInRun(work, method, one)).find(Boolean),
    };

  const isCalled = factsOf(work, 'call').some(({ name }) => isFor(work, name, 'price'));
  const isInline: Record<MethodPart, boolean> = {
    budget: setup.isInline,
    price: !trainee.market.cue.method && !isCalled,
    average:
      plain.length > 0 &&
      !overview.losses['overview.mean'] &&
      plain.every((one) => meansReturnedIn(one).length === 0),
  };
  const rulings = [budget, price, average, setup, training, overview] as Ruling[];
  const losses = [
    ...rulings.map((one) => one.losses),
    inRuns,
    ...METHOD_PARTS.map((part) => lossesInHeader(work, part, isInline[part])),
    judgeStructure(work),
  ];
  return {
    losses: Object.assign({}, ...losses) as Losses,
    remarks: rulings.flatMap(({ remarks = [] }) => remarks),
  };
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
