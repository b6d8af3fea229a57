// An overview's wording is free, so we change one answer and see what changes.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import { following, type ExamFinding } from '../findings.ts';
import { played, type Ledger, type Table } from '../playing/ledger.ts';
import { buy, decline, planOf, RICHEST, spendingAll } from '../playing/plans.ts';
import type { Offer, Plan } from '../playing/trainee.ts';
import {
  differences,
  entriesOf,
  isReversed,
  leftover,
  lookOf,
  type Entry,
} from '../reading/entries.ts';
import { hasFinished, keptIn, pricesOf, replayOf } from '../reading/play.ts';
import { timesIn, type Line } from '../reading/screen.ts';

/** Two plays that differ in the answer to one house. */
export interface Pair {
  /** Whether an earlier house has the same price, and is bought in both. */
  readonly hasTwin: boolean;
  readonly at: number;
  readonly price: number;
  readonly bought: Ledger;
  readonly declined: Ledger;
}

/** The house comes first, in the middle and last, as the only one of its price; and once after a twin. */
export async function pairsAt(table: Table): Promise<Pair[]> {
  const { prices, middlePrice: price } = table.trainee;
  const others = prices.filter((one) => one !== price);
  const usual = planOf(
    RICHEST,
    [buy(others[0] ?? 0), decline(others[0] ?? 0), buy(others.at(-1) ?? 0)],
    others.map(decline),
  );
  const long = (at: number, ...before: Offer[]) => ({
    at,
    hasTwin: before.length > 0,
    plansWith: (offer: Offer): Plan[] => [
      { ...usual, offers: usual.offers.toSpliced(at - before.length, 0, ...before, offer) },
    ],
  });
  const short = (offer: Offer): Plan[] =>
    spendingAll(table.starts, { first: [offer, decline(others[0] ?? 0)], prices: others });

  const pairs: Pair[] = [];
  const middle = MOST_OFFERS / 2 - 1;
  for (const { plansWith, ...kind } of [
    long(0),
    long(middle),
    long(MOST_OFFERS - 1),
    long(middle, buy(price)),
    { at: 0, hasTwin: false, plansWith: short },
  ]) {
    const [bought, declined] = await played(table, [buy(price), decline(price)].flatMap(plansWith));
    if (bought && declined) pairs.push({ ...kind, price, bought, declined });
  }
  return pairs;
}

/** The pairs that went as planned. Short plays differ in more than one answer, so long ones go first. */
export function tellingAmong(pairs: readonly Pair[], closed: readonly Ledger[]): Pair[] {
  const usable = pairs.filter(({ at, price, bought, declined }) => {
    const isBought = bought.rounds[at]?.deal === 'bought' && bought.rounds[at].price === price;
    return isBought && closed.includes(bought) && closed.includes(declined);
  });
  const long = usable.filter((one) => one.bought.rounds.length === one.declined.rounds.length);
  return long.length > 0 ? long : usable;
}

/** A house that is left out is the fault of the list. If all are, the rest of the closing has to tell. */
export function faultInPairs(
  pairs: readonly Pair[],
  inList: ExamFinding | undefined,
): ExamFinding | undefined {
  if (!inList) return pairs.map(faultInPair).find(Boolean);
  const listed = pairs.filter((pair) => sidesOf(pair).flat().length > 0);
  if (listed.length === 0) return pairs.every(faultInPair) ? following(inList) : undefined;
  const inBoth = listed.filter((pair) => sidesOf(pair).every(({ length }) => length > 0));
  const slip = inBoth.map(faultInPair).find(Boolean);
  return slip && !listed.some(({ bought }) => hasFinished(bought.ending))
    ? following(inList)
    : slip;
}

function faultInPair(pair: Pair): ExamFinding | undefined {
  const [ofBought, ofDeclined] = sidesOf(pair);
  const [[bought], [declined]] = differences(ofBought, ofDeclined);
  // Where the answer never got into the array, the line that prints it is not to blame.
  const kept = [pair.bought, pair.declined].map((one) => keptIn(one, 'boolean')?.[pair.at]);
  const isPrintedWrong = kept[0] !== false && kept[1] !== true;
  const textsOf = (entries: Entry[]): string[] => entries.map(({ line }) => line.text);
  const shown = (
    kind: 'not-told-apart' | 'bought-reversed' | 'listed-as-both',
    blamed = bought ?? declined ?? ofBought[0],
  ): ExamFinding => ({
    symptom: { kind },
    place: (isPrintedWrong ? blamed?.line.place : null) ?? null,
    replay: [
      replayOf(pair.bought, textsOf(ofBought), pair.at),
      replayOf(pair.declined, textsOf(ofDeclined), pair.at),
    ],
  });
  const stale = leftover(ofBought, ofDeclined);
  if (stale) return shown('listed-as-both', stale);
  if (bought ?? declined)
    return !pair.hasTwin && isReversed(bought, declined) ? shown('bought-reversed') : undefined;
  // A list may also name the bought houses by their numbers.
  const isNumbered = [pair.at, pair.at + 1].some(
    (number) => timesIn(pair.bought.closing, number) !== timesIn(pair.declined.closing, number),
  );
  // Without its price, a house can only be told apart by all that the closing says.
  const looks = (lines: readonly Line[]): string => lines.map(lookOf).join();
  const differs =
    ofBought.length === 0 && looks(pair.bought.closing) !== looks(pair.declined.closing);
  return isNumbered || differs ? undefined : shown('not-told-apart');
}

export function sidesOf({ price, bought, declined }: Pair): [Entry[], Entry[]] {
  const entriesIn = (ledger: Ledger): Entry[] => entriesOf(ledger.closing, price, pricesOf(ledger));
  return [entriesIn(bought), entriesIn(declined)];
}
