// The closing: its list of houses, what it says was bought, and its mean.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { Place } from '../../../runtimes/source.ts';
import {
  firstOf,
  following,
  losing,
  mishapOf,
  type ExamFinding,
  type Losses,
  type Ruling,
} from '../findings.ts';
import { checksIn } from '../parts.ts';
import type { Ledger } from '../playing/ledger.ts';
import { loopAround, testOf } from '../reading/code.ts';
import { patternsOf } from '../reading/entries.ts';
import { hasFinished, keptIn, pricesOf, quoting, replayOf } from '../reading/play.ts';
import { timesIn, type Line } from '../reading/screen.ts';
import { lossesInMean, type MeanSource } from './overview-mean.ts';
import { faultInPair, pairsAt, sidesOf, type Pair } from './overview-pairs.ts';
import type { TrainingRuling } from './training.ts';

export interface OverviewRuling extends Ruling {
  /** The plays with a purchase that ran to their end. */
  readonly finished: readonly Ledger[];
}

export async function judgeOverview(
  training: TrainingRuling,
  mean: MeanSource,
): Promise<OverviewRuling> {
  const { table, losses: earlier } = training;
  const { program } = table.trainee;
  const pairs = await pairsAt(table);
  const all = [
    ...training.ledgers,
    ...pairs.flatMap(({ bought, declined }) => [bought, declined]),
  ].filter(({ rounds, endedInTraining }) => rounds.length > 0 && !endedInTraining);
  const ledgers = all
    .filter(({ bought }) => bought.length > 0)
    .sort((a, b) => a.rounds.length - b.rounds.length);
  const blocker = ledgers.length === 0 ? firstOf(earlier) : undefined;
  if (blocker) return { losses: losing(checksIn('overview'), following(blocker)), finished: [] };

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

  const lists =
    ledgers.map((one) => faultInList(program, one)).find(Boolean) ??
    faultInUnused(program, ledgers, telling);
  // A house that is left out is the list's fault. If all are, the rest of the closing has to tell.
  const listed = telling.filter((pair) => sidesOf(pair).flat().length > 0);
  const inBoth = listed.filter((pair) => !lists || sidesOf(pair).every(({ length }) => length > 0));
  const slip = inBoth.map(faultInPair).find(Boolean);
  const isUntold = listed.length === 0 && telling.every(faultInPair);
  const isCutShort = slip && listed.every(({ bought }) => !hasFinished(bought.ending));
  const tellsApart = lists && (isUntold || isCutShort) ? following(lists) : slip;

  const finished = ledgers.filter((one) => hasFinished(one.ending) && one.closing.length > 0);
  const isKeptRight =
    !lists &&
    !tellsApart &&
    !earlier['training.pays'] &&
    !earlier['training.offers'] &&
    !earlier['training.stops-budget'];
  const unfinished = ledgers.find(({ ending }) => !hasFinished(ending));
  const mishap = unfinished && mishapIn(unfinished);
  const ofMean: Losses =
    lists && finished.length === 0
      ? { 'overview.mean': following(lists) }
      : mishap && !lists
        ? { 'overview.mean': mishap }
        : lossesInMean(finished, mean, isKeptRight);

  const losses = { 'overview.lists': lists, 'overview.tells-apart': tellsApart, ...ofMean };
  const crash = all.find(({ bought, ending }) => bought.length === 0 && !hasFinished(ending));
  const remark =
    crash &&
    ({ kind: 'crash-without-purchase', part: 'overview', place: crash.ending.place } as const);
  return { losses, remarks: remark && !unfinished ? [remark] : [], finished };
}

function mishapIn(ledger: Ledger): ExamFinding | undefined {
  const mishap = mishapOf(ledger);
  return mishap && { ...mishap, replay: [replayOf(ledger)] };
}

function faultInList(program: Loaded, ledger: Ledger): ExamFinding | undefined {
  const { closing, ending } = ledger;
  const prices = pricesOf(ledger);
  const lacking = (timesOf: (price: number) => number): number | undefined =>
    prices.find((one) => timesOf(one) < prices.filter((other) => other === one).length);
  const price = lacking((one) => timesIn(closing, one));
  const [line] = pricedLines(ledger);
  const loop = loopAround(program, line?.place ?? null);
  const isCutShort = hasFinished(ending)
    ? !line
    : price !== undefined || (loop && loop === loopAround(program, ending.place));
  const mishap = isCutShort && mishapIn(ledger);
  if (mishap) return mishap;
  if (price === undefined) return undefined;

  const kept = keptIn(ledger, 'number');
  const unkept = kept && lacking((one) => kept.filter((other) => other === one).length);
  if (unkept !== undefined)
    return quoting({ kind: 'price-not-kept', price: unkept }, ledger, closing, null);
  // Only where all prices are known to be there can the loop that lists them be to blame.
  return quoting(
    { kind: 'house-not-listed', price },
    ledger,
    closing,
    kept ? listing(program, line) : null,
  );
}

function listing(program: Loaded, line: Line | undefined): Place | null {
  return testOf(loopAround(program, line?.place ?? null)) ?? line?.place ?? null;
}

/** An unused place shows as a house that costs 0, or makes a short list as long as a full one. */
function faultInUnused(
  program: Loaded,
  ledgers: readonly Ledger[],
  pairs: readonly Pair[],
): ExamFinding | undefined {
  const unused = (ledger: Ledger, lines: readonly Line[]): ExamFinding =>
    quoting({ kind: 'unused-places' }, ledger, lines, listing(program, lines[0]));
  // A price that was paid may also stand in a running total, which rightly starts at 0.
  const unpaid = pairs.filter(({ hasTwin }) => !hasTwin).flatMap((pair) => sidesOf(pair)[1]);
  const patterns = new Set(unpaid.map(({ pattern }) => pattern));
  for (const ledger of ledgers.filter(({ rounds }) => rounds.some(({ deal }) => deal === 'none'))) {
    const lines = ledger.closing.filter((line) =>
      patternsOf(line, 0).some(({ pattern }) => patterns.has(pattern)),
    );
    if (lines.length > 0) return unused(ledger, lines);
  }
  const [short, full] = [ledgers[0], ledgers.at(-1)];
  if (!short || !full || full.rounds.length - short.rounds.length < MOST_OFFERS / 2)
    return undefined;
  if (timesIn(short.closing, 0) - timesIn(full.closing, 0) >= MOST_OFFERS / 2)
    return unused(
      short,
      short.closing.filter(({ numbers }) => numbers.includes(0)),
    );
  const isPadded =
    pricedLines(full).length >= full.rounds.length && short.closing.length >= full.closing.length;
  return isPadded ? unused(short, short.closing.slice(short.rounds.length + 1)) : undefined;
}

function pricedLines(ledger: Ledger): Line[] {
  const prices = pricesOf(ledger);
  return ledger.closing.filter(({ numbers }) => numbers.some((one) => prices.includes(one)));
}
