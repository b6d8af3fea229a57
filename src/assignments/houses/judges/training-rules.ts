// One play of the training, held against the rules. After its first fault, its books prove nothing.

import { LOWEST_PRICE } from '../../../houses/market.ts';
import { MOST_OFFERS } from '../../../houses/settings.ts';
import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { Fact } from '../../../runtimes/csharp/observed.ts';
import { isSamePlace, type Place } from '../../../runtimes/source.ts';
import { showsAbout, timesShown } from '../../own/screens/numbers.ts';
import { mishapOf, type ExamFinding, type Symptom } from '../findings.ts';
import type { CheckId } from '../parts.ts';
import { mayStop, meanOf, type Ledger } from '../playing/ledger.ts';
import { covers, inRounds, onlyPlaceOf, priceTests, testOf } from '../reading/code.ts';
import { hasFinished, replayOf } from '../reading/play.ts';
import { textOf } from '../reading/screen.ts';

export interface Setting {
  readonly program: Loaded;
  readonly loop: Fact | undefined;
  /** The play in which no house is wanted. What goes wrong there too is not about money. */
  readonly refusing: Ledger;
  /** Whether the budget on the screen can be trusted. */
  readonly isShown: boolean;
  /** Whether a training stopped at the last euro. Then it does pay, whatever it shows. */
  readonly stopsInTime: boolean;
}

export type Breach = ExamFinding & { readonly check: CheckId };

const LINES_QUOTED = 4;
/** A training that breaks down after more rounds than these has too little room for its houses. */
const FIRST_ROUNDS = 2;

export function breachIn(ledger: Ledger, setting: Setting): Breach | undefined {
  const { rounds, ending, left, bought } = ledger;
  const { program, loop, refusing } = setting;
  for (const [at, round] of rounds.entries()) {
    const breach = breachInRound(ledger, at, setting);
    if (!breach) continue;
    const shown = 'budget' in breach.symptom ? round.shown.split('\n').slice(-LINES_QUOTED) : [];
    return { ...breach, replay: [replayOf(ledger, shown, at)] };
  }
  const [replay, houses] = [[replayOf(ledger)], rounds.length];
  const isByCount = houses >= refusing.rounds.length;
  const mishap = ledger.endedInTraining && mishapOf(ledger);
  if (mishap) {
    const whenRefusing = refusing.endedInTraining || houses >= MOST_OFFERS;
    const byCount = houses > FIRST_ROUNDS ? 'training.stops-twenty' : 'training.offers';
    const byMoney = mayStop(ledger) ? 'training.stops-budget' : 'training.pays';
    return { ...mishap, replay, check: isByCount && whenRefusing ? byCount : byMoney };
  }
  if (houses > 0 && mayStop(ledger) && !stopsAtRefusal(ledger)) return undefined;

  const exit = ending.kind === 'exit' ? ending.place : null;
  if (houses === 0)
    return { symptom: { kind: 'no-house' }, place: exit, replay, check: 'training.offers' };
  // Such as `budget =- prijs`: the first purchase leaves nothing, and the loop is right to stop.
  const isFirstPurchase = bought.length === 1 && rounds.at(-1)?.deal === 'bought';
  if (isFirstPurchase && !isByCount && inRounds(program, loop, 'lowering').length === 0) {
    const symptom = { kind: 'wrong-payment', budget: left } as const;
    return { symptom, place: null, replay, check: 'training.pays' };
  }

  const kind = houses === MOST_OFFERS - 1 ? 'too-few-houses' : 'stops-early';
  const check = isByCount ? 'training.stops-twenty' : 'training.stops-budget';
  return { symptom: { kind, houses, budget: left }, place: exit ?? testOf(loop), replay, check };
}

function breachInRound(
  { rounds, ending }: Ledger,
  at: number,
  { program, loop, isShown, stopsInTime }: Setting,
): Breach | undefined {
  const [round, previous] = [rounds[at], rounds[at - 1]];
  if (!round) return undefined;
  const { budget, price, question, shown } = round;
  const inLoop = (check: CheckId, symptom: Symptom, place: Place | null = null): Breach => ({
    check,
    symptom,
    place: loop && !covers(loop, place) ? testOf(loop) : (place ?? round.place),
  });
  const shows = (amount: number): boolean => isShown && timesShown(shown, amount) > 0;
  const lowerings = inRounds(program, loop, 'lowering');
  const paying = (kind: 'budget-lowered-on-no' | 'wrong-payment'): Breach => ({
    check: 'training.pays',
    symptom: { kind, budget },
    place: onlyPlaceOf(lowerings) ?? testOf(loop),
  });
  const refusedAt = (exact: number): Breach => ({
    check: 'training.pays',
    symptom: { kind: 'exact-price-refused', budget: exact },
    place: onlyPlaceOf(priceTests(program, loop)),
  });

  const isCutShort = at === rounds.length - 1 && !hasFinished(ending);
  const isSkipped = !question && !isCutShort && (price ?? 0) <= budget;
  const other = rounds.find(({ place }) => !isSamePlace(place, rounds[0]?.place ?? null));
  const isDrawnTwice = other !== undefined || (at === 0 && rounds[1]?.question);
  if (isSkipped && isDrawnTwice && budget > 0 && at < MOST_OFFERS)
    return {
      check: 'training.offers',
      symptom: { kind: 'price-drawn-twice' },
      place: (other ?? round).place,
    };

  const unpaid = inLoop(
    'training.pays',
    { kind: 'budget-not-lowered', budget },
    // Where the price is taken off nowhere, the answer is not to blame.
    lowerings.length > 0 ? previous?.question?.place : null,
  );
  if (previous && budget <= 0) {
    if (!shows(budget) && shows(previous.budget)) return refusedAt(previous.budget);
    if (!isShown && lowerings.length === 0) return unpaid;
    return inLoop('training.stops-budget', { kind: 'goes-on-when-spent', budget });
  }
  if (at >= MOST_OFFERS) return inLoop('training.stops-twenty', { kind: 'too-many-houses' });
  if (isSkipped && price === budget) return refusedAt(budget);
  if (isSkipped) return inLoop('training.offers', { kind: 'no-question' }, round.place);
  if (!question || !isShown || shows(budget)) return undefined;

  const lowered = budget - (previous?.price ?? 0);
  if (previous?.deal === 'too-dear' && shows(lowered))
    return inLoop('training.stops-budget', { kind: 'goes-on-when-spent', budget: lowered });
  if (previous?.deal === 'none' && shows(lowered)) return paying('budget-lowered-on-no');
  const purchase = rounds.slice(0, at).findLast(({ deal }) => deal === 'bought');
  if (!stopsInTime && purchase && shows(purchase.budget)) return unpaid;
  if (!stopsInTime && previous?.deal === 'bought') return paying('wrong-payment');
  return inLoop('training.shows', { kind: 'budget-not-shown', budget });
}

/** Stopping after a house that was too dear is an overdraft, unless the mean shows that it was refused. */
function stopsAtRefusal({ rounds, left, bought, closing }: Ledger): boolean {
  const last = rounds.at(-1);
  if (last?.deal !== 'too-dear' || left < LOWEST_PRICE || rounds.length >= MOST_OFFERS)
    return false;
  const text = textOf(closing);
  const isOverdrawn =
    showsAbout(text, meanOf([...bought, last.price ?? 0])) ||
    timesShown(textOf(last.after), left - (last.price ?? 0)) > 0;
  // A mean that is also a price stands in the list anyway.
  const mean = meanOf(bought);
  return !isOverdrawn && showsAbout(text, mean) && !rounds.some(({ price }) => price === mean);
}
