// The training. Where one fault hides the other checks, we play round it and look again.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import { timesShown } from '../../own/screens/numbers.ts';
import { firstOf, following, losing, type ExamFinding, type Losses } from '../findings.ts';
import { checksIn, type CheckId } from '../parts.ts';
import { played, type Ledger, type Table } from '../playing/ledger.ts';
import { buy, decline, planOf, RICHEST, trainingPlans } from '../playing/plans.ts';
import { RHYTHMS } from '../playing/rhythms.ts';
import { OTHER_ANSWERS, type Offer } from '../playing/trainee.ts';
import type { Work } from '../playing/work.ts';
import { testOf, trainingLoop } from '../reading/code.ts';
import { textOf } from '../reading/screen.ts';
import { faultInQuestions } from './questions.ts';
import { breachIn, type Breach } from './training-rules.ts';

export interface TrainingRuling {
  readonly losses: Losses;
  /** The way to play this program, with its faults. */
  readonly table: Table;
  readonly ledgers: readonly Ledger[];
}

/** More than 20 houses can cost. */
const FORTUNE = 1_000_000;

export async function judgeTraining(work: Work, table: Table): Promise<TrainingRuling> {
  const plain = await look(table);
  const upset = plain.losses['training.offers'];
  const inStep = upset && (await aroundOffers(plain, upset));
  const seen = await inOwnWords(
    inStep ? { ...inStep, losses: { ...inStep.losses, 'training.offers': upset } } : plain,
  );
  const { ledgers, losses } = seen;
  const cause = firstOf(losses);
  const [refusing] = ledgers;
  if (!cause || !refusing) return seen;
  if (!ledgers.some(({ rounds }) => rounds.length > 0))
    return {
      ...seen,
      losses: { ...losing(checksIn('training'), following(cause)), 'training.offers': cause },
    };

  // Where the budget goes astray, the two stops are tried with none at all, and with plenty.
  const lost = following(losses['training.pays'] ?? cause);
  const roundsWith = async (budget: number, offers: Offer[]): Promise<number | undefined> => {
    const funded = await fundedAt(work, seen.table, budget);
    return funded && (await played(funded, [planOf(RICHEST, [], offers)]))[0]?.rounds.length;
  };
  const place = testOf(trainingLoop(work));
  const price = seen.table.trainee.middlePrice;
  const whenSpent = async (): Promise<ExamFinding | undefined> => {
    const rounds = await roundsWith(0, [decline(price), buy(price)]);
    if (rounds === undefined || refusing.rounds.length <= 2) return lost;
    // A loop may look at the budget only after a round, or after a purchase.
    return rounds > 2 ? { symptom: { kind: 'goes-on-when-spent', budget: 0 }, place } : undefined;
  };
  const whenRich = async (): Promise<ExamFinding | undefined> =>
    (await roundsWith(FORTUNE, [decline(price)])) === MOST_OFFERS ? undefined : lost;

  const isAsked = ledgers.some(({ rounds }) => rounds.some(({ question }) => question));
  const isPaid = ledgers.some(
    ({ rounds, bought, left }) =>
      rounds.slice(0, -1).some(({ deal }) => deal === 'bought') ||
      (bought.length > 0 && timesShown(textOf(rounds.at(-1)?.after ?? []), left) > 0),
  );
  const isSpent = !losses['training.pays'] && ledgers.some(({ left }) => left === 0);
  const untried: Record<string, () => Promise<ExamFinding | undefined> | ExamFinding | undefined> =
    {
      'training.shows': () => (isAsked ? undefined : lost),
      'training.pays': () => (isPaid ? undefined : lost),
      'training.stops-budget': () => (isSpent ? undefined : whenSpent()),
      'training.stops-twenty': () =>
        refusing.rounds.length === MOST_OFFERS ? undefined : whenRich(),
    };
  const all = { ...losses };
  for (const check of checksIn('training')) all[check] ??= await untried[check]?.();
  return { ...seen, losses: all };
}

/** A table at which every training starts with this budget. */
export async function fundedAt(
  work: Work,
  { trainee, starts }: Table,
  budget: number,
): Promise<Table | undefined> {
  const program = await work.funded(budget);
  const { opening } =
    starts.find((one) => one.opening.bonus && one.opening.difficulty === RICHEST.difficulty) ??
    starts[0] ??
    {};
  return program && opening
    ? { trainee: trainee.with({ program }), starts: [{ opening, budget }] }
    : undefined;
}

/** For each check, the fault in the shortest play that has one. */
async function look(table: Table): Promise<TrainingRuling> {
  const { program, prices } = table.trainee;
  const ledgers = await played(table, trainingPlans(prices, table.starts));
  const [refusing] = ledgers;
  const loop = trainingLoop(program);
  const upset = refusing && faultInQuestions(refusing, ledgers, loop);
  if (!refusing || upset) return { table, ledgers, losses: { 'training.offers': upset } };

  const lengthOf = ({ replay: [run] = [] }: ExamFinding): number =>
    run?.kind === 'training' ? run.offers.length : 0;
  const breachesIf = (isShown: boolean): Breach[] =>
    ledgers
      .flatMap((ledger) => breachIn(ledger, { program, loop, refusing, isShown }) ?? [])
      .sort((a, b) => lengthOf(a) - lengthOf(b));
  const asShown = breachesIf(true);
  const first = (breaches: Breach[], check: CheckId): Breach | undefined =>
    breaches.find((one) => one.check === check);

  // A training that stops at the last euro does pay, whatever it shows.
  const stopsInTime = ledgers.some(
    ({ rounds, left }) => left === 0 && rounds.at(-1)?.deal === 'bought',
  );
  const stale = asShown.find(
    ({ symptom }) => stopsInTime && ['budget-not-lowered', 'wrong-payment'].includes(symptom.kind),
  );
  const shows =
    first(asShown, 'training.shows') ??
    (stale && 'budget' in stale.symptom
      ? { ...stale, symptom: { ...stale.symptom, kind: 'budget-not-shown' as const } }
      : undefined);
  const breaches = shows ? breachesIf(false) : asShown;

  const pays = first(breaches, 'training.pays');
  // A wrong payment also ends a training at the wrong moment.
  const isAstray = pays && pays.symptom.kind !== 'exact-price-refused';
  const losses: Losses = {
    'training.offers': first(breaches, 'training.offers'),
    'training.pays': pays,
    'training.stops-twenty': first(breaches, 'training.stops-twenty'),
    'training.stops-budget': isAstray ? undefined : first(breaches, 'training.stops-budget'),
    'training.shows': shows,
  };
  return { table, ledgers, losses };
}

/** The same training, played in step with the way it pairs houses and questions. */
async function aroundOffers(
  { table, ledgers }: TrainingRuling,
  { symptom }: ExamFinding,
): Promise<TrainingRuling | undefined> {
  const { trainee } = table;
  if (symptom.kind === 'price-drawn-twice') {
    // Each further call then gives the same house as the first call of its round.
    const cue = { ...trainee.market.cue, place: ledgers[0]?.rounds[0]?.place ?? null };
    return look({ ...table, trainee: trainee.with({ market: { ...trainee.market, cue } }) });
  }
  const rhythm = RHYTHMS[symptom.kind];
  const isStuck = symptom.kind === 'extra-question' && ledgers[0]?.endedInTraining;
  return rhythm && !isStuck ? look({ ...table, trainee: trainee.speaking({ rhythm }) }) : undefined;
}

/** A program that misreads j and n loses one check for that, and is then told what it does understand. */
async function inOwnWords(seen: TrainingRuling): Promise<TrainingRuling> {
  const { losses, table } = seen;
  const checks = ['training.pays', 'training.offers', 'training.stops-budget'] as const;
  const check = checks.find((one) => losses[one]);
  if (!check) return seen;
  for (const buying of OTHER_ANSWERS) {
    const other = await look({ ...table, trainee: table.trainee.speaking({ buying }) });
    const isLost = (one: CheckId): boolean => other.losses[one] !== undefined;
    const works =
      !([check, 'training.pays', 'training.offers'] as const).some(isLost) &&
      (!isLost('training.shows') || losses['training.shows']);
    if (works)
      return {
        ...other,
        losses: {
          ...other.losses,
          'training.offers': losses['training.offers'],
          [check]: losses[check],
        },
      };
  }
  return seen;
}
