// The closing: its list of houses, what it says was bought, and its mean.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import { mishapOf, type ExamFinding, type Ruling } from '../findings.ts';
import { patternsOf } from '../reading/entries.ts';
import { hasFinished, pricesOf, quoting, replayOf } from '../reading/play.ts';
import { timesIn, type Line } from '../reading/screen.ts';
import { faultInMean, meansReturnedIn, type Allowances } from './overview-mean.ts';
import { faultInPair, pairsAt, sidesOf, type Pair } from './overview-pairs.ts';
import type { Ledger } from './training-rules.ts';
import { played, trainingPlans, type Table } from './training.ts';

export interface OverviewRuling extends Ruling {
  /** Whether the program shows the right mean without calling `BerekenGemiddelde`. */
  readonly isInline: boolean;
}

export async function judgeOverview(table: Table, allowances: Allowances): Promise<OverviewRuling> {
  const pairs = await pairsAt(table);
  const all = [
    ...(await played(table, trainingPlans(table))),
    ...pairs.flatMap(({ bought, declined }) => [bought, declined]),
  ].filter(({ rounds, endedInTraining }) => rounds.length > 0 && !endedInTraining);
  const ledgers = all
    .filter(({ bought }) => bought.length > 0)
    .sort((a, b) => a.rounds.length - b.rounds.length);
  const usable = pairs.filter(
    ({ at, price, bought, declined }) =>
      ledgers.includes(bought) &&
      ledgers.includes(declined) &&
      bought.rounds[at]?.deal === 'bought' &&
      bought.rounds[at].price === price,
  );
  // Short plays differ in more than one answer, so they only count where there are no long ones.
  const long = usable.filter(
    ({ bought, declined }) => bought.rounds.length === declined.rounds.length,
  );
  const telling = long.length > 0 ? long : usable;

  const finding =
    ledgers.length === 0
      ? ({ symptom: { kind: 'not-reached' }, place: null } as const)
      : (ledgers.map(faultInList).find(Boolean) ??
        faultInUnused(ledgers, telling) ??
        telling.map(faultInPair).find(Boolean) ??
        ledgers.map((ledger) => faultInMean(ledger, allowances)).find(Boolean));
  const crash = all.find(({ bought, ending }) => bought.length === 0 && !hasFinished(ending));
  return {
    finding,
    remark:
      crash && !finding ? { kind: 'crash-without-purchase', place: crash.ending.place } : undefined,
    isInline: !finding && ledgers.every((ledger) => meansReturnedIn(ledger).length === 0),
  };
}

function faultInList(ledger: Ledger): ExamFinding | undefined {
  const isCutShort = !hasFinished(ledger.ending) || pricedLines(ledger).length === 0;
  const mishap = isCutShort && mishapOf(ledger.ending);
  if (mishap) return { ...mishap, replay: [replayOf(ledger)] };
  const { closing } = ledger;
  const prices = pricesOf(ledger);
  const price = prices.find(
    (one) => timesIn(closing, one) < prices.filter((other) => other === one).length,
  );
  if (price === undefined) return undefined;
  return quoting({ kind: 'house-not-listed', price }, ledger, closing, pricedLines(ledger)[0]);
}

/** An unused place shows as a house that costs 0, or makes a short list as long as a full one. */
function faultInUnused(
  ledgers: readonly Ledger[],
  pairs: readonly Pair[],
): ExamFinding | undefined {
  // A price that was paid may also stand in a running total, which rightly starts at 0.
  const unpaid = pairs.filter(({ hasTwin }) => !hasTwin).flatMap((pair) => sidesOf(pair)[1]);
  const patterns = new Set(unpaid.map(({ pattern }) => pattern));
  for (const ledger of ledgers.filter(({ rounds }) => rounds.some(({ deal }) => deal === 'none'))) {
    const lines = ledger.closing.filter((line) =>
      patternsOf(line, 0).some(({ pattern }) => patterns.has(pattern)),
    );
    if (lines.length > 0) return quoting({ kind: 'unused-places' }, ledger, lines);
  }
  const [short, full] = [ledgers[0], ledgers.at(-1)];
  if (!short || !full || full.rounds.length - short.rounds.length < MOST_OFFERS / 2)
    return undefined;
  const shown = (lines: readonly Line[]): ExamFinding =>
    quoting({ kind: 'unused-places' }, short, lines);
  if (timesIn(short.closing, 0) - timesIn(full.closing, 0) >= MOST_OFFERS / 2)
    return shown(short.closing.filter(({ numbers }) => numbers.includes(0)));
  const isPadded =
    pricedLines(full).length >= full.rounds.length && short.closing.length >= full.closing.length;
  return isPadded ? shown(short.closing.slice(short.rounds.length + 1)) : undefined;
}

function pricedLines(ledger: Ledger): Line[] {
  const prices = pricesOf(ledger);
  return ledger.closing.filter(({ numbers }) => numbers.some((one) => prices.includes(one)));
}
