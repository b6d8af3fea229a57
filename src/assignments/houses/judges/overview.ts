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
  type Ruling,
} from '../findings.ts';
import { checksIn } from '../parts.ts';
import type { Ledger } from '../playing/ledger.ts';
import { covers, factsOf, loopAround, testOf } from '../reading/code.ts';
import { patternsOf } from '../reading/entries.ts';
import { hasFinished, keptIn, pricesOf, quoting, shownBy } from '../reading/play.ts';
import { timesIn, type Line } from '../reading/screen.ts';
import { lossesInMean } from './overview-mean.ts';
import { faultInPairs, pairsAt, sidesOf, tellingAmong, type Pair } from './overview-pairs.ts';
import type { TrainingRuling } from './training-unseen.ts';

interface OverviewRuling extends Ruling {
  /** The plays that ran to their end with a purchase, and with no doubt of what was bought. */
  readonly plain: readonly Ledger[];
}

/** After a fault in one of these, the program may have kept other houses than were offered and bought. */
const KEEPING = ['training.offers', 'training.pays', 'training.stops-budget'] as const;

/** Unless `isMeanRight`, the mean comes from a sum of the student's, which is another check's matter. */
export async function judgeOverview(
  training: TrainingRuling,
  isMeanRight: boolean,
): Promise<OverviewRuling> {
  const { program } = training.table.trainee;
  const pairs = await pairsAt(training.table);
  const all = [...training.ledgers, ...pairs.flatMap((one) => [one.bought, one.declined])];
  const closed = all.filter(({ rounds, endedInTraining }) => rounds.length > 0 && !endedInTraining);
  const ledgers = closed
    .filter(({ bought }) => bought.length > 0)
    .sort((a, b) => a.rounds.length - b.rounds.length);
  const blocker = ledgers.length === 0 ? firstOf(training.losses) : undefined;
  if (blocker) return { losses: losing(checksIn('overview'), following(blocker)), plain: [] };

  const telling = tellingAmong(pairs, ledgers);
  const lists =
    ledgers.map((one) => faultInList(program, one)).find(Boolean) ??
    faultInUnused(program, ledgers, telling);
  const tellsApart = faultInPairs(telling, lists);
  const isKeptRight = !lists && !tellsApart && !KEEPING.some((check) => training.losses[check]);

  const finished = ledgers.filter((one) => hasFinished(one.ending) && one.closing.length > 0);
  const unfinished = ledgers.find(({ ending }) => !hasFinished(ending));
  const noMean = lists
    ? finished.length === 0 && following(lists)
    : unfinished && shownBy(unfinished, mishapOf(unfinished));
  const ofMean = noMean
    ? { 'overview.mean': noMean }
    : lossesInMean(finished, isMeanRight && isKeptRight);

  const crash = closed.find(({ bought, ending }) => bought.length === 0 && !hasFinished(ending));
  const place = crash?.ending.place ?? null;
  return {
    losses: { 'overview.lists': lists, 'overview.tells-apart': tellsApart, ...ofMean },
    remarks:
      crash && !unfinished ? [{ kind: 'crash-without-purchase', part: 'overview', place }] : [],
    plain: finished.filter(({ rounds }) => rounds.every(({ deal }) => deal !== 'too-dear')),
  };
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
  const mishap = isCutShort && shownBy(ledger, mishapOf(ledger));
  if (mishap) return mishap;
  if (price === undefined) return undefined;

  const kept = keptIn(ledger, 'number');
  const unkept = kept && lacking((one) => kept.filter((other) => other === one).length);
  if (unkept !== undefined)
    return quoting({ kind: 'price-not-kept', price: unkept }, ledger, closing, null);
  // The loop is only to blame if all prices are there, and no `if` in it may have passed this one over.
  const isFiltered =
    !ledger.bought.includes(price) &&
    factsOf(program, 'branch').some(
      (one) =>
        one.name === 'if' &&
        covers(one, line?.place ?? null) &&
        one.place.line > (loop?.place.line ?? 0),
    );
  const place = kept && !isFiltered ? listing(program, line) : null;
  return quoting({ kind: 'house-not-listed', price }, ledger, closing, place);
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
  const zeros = short.closing.filter(({ numbers }) => numbers.includes(0));
  if (timesIn(zeros, 0) - timesIn(full.closing, 0) >= MOST_OFFERS / 2) return unused(short, zeros);
  const isPadded =
    pricedLines(full).length >= full.rounds.length && short.closing.length >= full.closing.length;
  return isPadded ? unused(short, short.closing.slice(short.rounds.length + 1)) : undefined;
}

function pricedLines(ledger: Ledger): Line[] {
  const prices = pricesOf(ledger);
  return ledger.closing.filter(({ numbers }) => numbers.some((one) => prices.includes(one)));
}
