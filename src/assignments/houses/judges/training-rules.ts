// One play of the training, held against the rules.

import { LOWEST_PRICE } from '../../../houses/market.ts';
import { MOST_OFFERS } from '../../../houses/settings.ts';
import type { Fact } from '../../../runtimes/csharp/observed.ts';
import { isSamePlace, type Place } from '../../../runtimes/source.ts';
import { mishapOf, type ExamFinding, type Symptom } from '../findings.ts';
import { showsAbout, timesShown } from '../../own/screens/numbers.ts';
import { hasFinished, replayOf, type Play, type Round } from '../reading/play.ts';
import { textOf } from '../reading/screen.ts';
import { meanOf } from './average.ts';
import { covers, testOf } from './code.ts';

/** A play, with the budget that belongs to each round. */
export interface Ledger extends Play {
  readonly rounds: readonly Entry[];
  readonly left: number;
  /** The prices of the houses that were wanted and could be paid. */
  readonly bought: readonly number[];
  /** Whether the program went wrong, or was stopped, before its closing. */
  readonly endedInTraining: boolean;
}

interface Entry extends Round {
  readonly budget: number;
  /** A house that is wanted but `too-dear` may be refused, or bought as the last one. */
  readonly deal: 'bought' | 'too-dear' | 'none';
}

const LINES_QUOTED = 4;

export function ledgerOf(play: Play, start: number, yes: string, loop: Fact | undefined): Ledger {
  let left = start;
  const rounds = play.rounds.map((round): Entry => {
    const [budget, price] = [left, round.price ?? 0];
    const deal = round.question?.answer !== yes ? 'none' : price <= budget ? 'bought' : 'too-dear';
    if (deal === 'bought') left -= price;
    return { ...round, budget, deal };
  });
  const { ending, closing } = play;
  const isInLoop = (loop && covers(loop, ending.place)) ?? false;
  const wentWrong =
    !mayStop(rounds, left) || isInLoop || (ending.isOldGround && closing.length === 0);
  return {
    ...play,
    rounds,
    left,
    bought: rounds.flatMap(({ deal, price }) => (deal === 'bought' ? (price ?? []) : [])),
    endedInTraining: ending.kind === 'script-ended' || (!hasFinished(ending) && wentWrong),
  };
}

function mayStop(rounds: readonly Entry[], left: number): boolean {
  return rounds.length >= MOST_OFFERS || left < LOWEST_PRICE || rounds.at(-1)?.deal === 'too-dear';
}

export function faultInTraining(ledger: Ledger, loop: Fact | undefined): ExamFinding | undefined {
  const { rounds, ending, left } = ledger;
  for (const [at, round] of rounds.entries()) {
    const fault = faultInRound(ledger, at, loop);
    if (!fault) continue;
    const shown = 'budget' in fault.symptom ? round.shown.split('\n').slice(-LINES_QUOTED) : [];
    return { ...fault, replay: [replayOf(ledger, shown, at)] };
  }
  const replay = [replayOf(ledger)];
  const mishap = ledger.endedInTraining && mishapOf(ending);
  if (mishap) return { ...mishap, replay };
  if (mayStop(rounds, left) && !stopsAtRefusal(ledger)) return undefined;

  const houses = rounds.length;
  const kind = houses === MOST_OFFERS - 1 ? 'too-few-houses' : 'stops-early';
  const place = ending.kind === 'exit' ? ending.place : testOf(loop);
  return {
    symptom: houses === 0 ? { kind: 'no-house' } : { kind, houses, budget: left },
    place,
    replay,
  };
}

function faultInRound(
  { rounds, ending }: Ledger,
  at: number,
  loop: Fact | undefined,
): ExamFinding | undefined {
  const [round, previous] = [rounds[at], rounds[at - 1]];
  if (!round) return undefined;
  const { budget, price, question, shown } = round;
  const inLoop = (symptom: Symptom, place: Place | null = null): ExamFinding => ({
    symptom,
    place: loop && !covers(loop, place) ? testOf(loop) : (place ?? round.place),
  });
  const shows = (amount: number): boolean => timesShown(shown, amount) > 0;

  const isCutShort = at === rounds.length - 1 && !hasFinished(ending);
  const isSkipped = !question && !isCutShort && (price ?? 0) <= budget;
  const other = rounds.find(({ place }) => !isSamePlace(place, rounds[0]?.place ?? null));
  const isDrawnTwice = other !== undefined || (at === 0 && rounds[1]?.question);
  if (isSkipped && isDrawnTwice && budget > 0 && at < MOST_OFFERS)
    return { symptom: { kind: 'price-drawn-twice' }, place: (other ?? round).place };
  if (budget <= 0 && at > 0) return inLoop({ kind: 'goes-on-when-spent', budget });
  if (at >= MOST_OFFERS) return inLoop({ kind: 'too-many-houses' });
  if (isSkipped) return inLoop({ kind: 'no-question' }, round.place);
  if (!question || shows(budget)) return undefined;

  const decided = previous?.question?.place ?? null;
  const lowered = budget - (previous?.price ?? 0);
  if (previous?.deal === 'too-dear' && shows(lowered))
    return inLoop({ kind: 'goes-on-when-spent', budget: lowered });
  if (previous?.deal === 'none' && shows(lowered))
    return inLoop({ kind: 'budget-lowered-on-no', budget }, decided);
  const purchase = rounds.slice(0, at).findLast(({ deal }) => deal === 'bought');
  if (purchase && shows(purchase.budget))
    return inLoop({ kind: 'budget-not-lowered', budget }, decided);
  return inLoop({ kind: 'budget-not-shown', budget }, question.place);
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
  return !isOverdrawn && showsAbout(text, meanOf(bought));
}
