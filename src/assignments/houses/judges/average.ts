import { MOST_OFFERS } from '../../../houses/settings.ts';
import type { Loaded, Script } from '../../../runtimes/csharp/csharp.ts';
import type { Method, Observation, Value } from '../../../runtimes/csharp/observed.ts';
import type { Place } from '../../../runtimes/source.ts';
import { showsAbout } from '../../own/screens/numbers.ts';
import { following, mishapOf, type ExamFinding, type MeanSlip } from '../findings.ts';
import { meanOf, type Ledger } from '../playing/ledger.ts';
import { buy, decline } from '../playing/plans.ts';
import type { Offer } from '../playing/trainee.ts';
import { factsUnder } from '../reading/code.ts';
import { argumentsFor, isCallable, methodFor } from '../reading/methods.ts';
import { meansReturnedIn, quoting } from '../reading/play.ts';
import { textOf } from '../reading/screen.ts';
import {
  callReplay,
  isNear,
  mayGiveWay,
  outOfReach,
  returnOf,
  type MethodRuling,
} from './calls.ts';

/** A mean that is rounded to cents passes, with a note. */
const MARGIN = 0.005 + 1e-9;
const FLOAT_ERROR = 0.001;

const twenty = (offerAt: (at: number) => Offer): Offer[] =>
  Array.from({ length: MOST_OFFERS }, (_, at) => offerAt(at));

/** The smallest first. The exam's own prices would hide a whole-number division up to four houses. */
const CASES: readonly (readonly Offer[])[] = [
  [buy(1120)],
  [buy(1120), decline(1810)],
  [decline(1810), buy(1240)],
  [buy(1120), buy(1241)],
  [buy(1120), decline(1690), buy(1120), buy(1571)],
  twenty((at) => (at % 3 === 1 ? buy : decline)(1120 + 7 * at * at)),
  twenty((at) => buy(1810 - 33 * at)),
];

/** The exam's arrays always have 20 places, so only those count. Shorter ones are easier to read. */
export async function judgeAverage(program: Loaded, leadIn: Script): Promise<MethodRuling> {
  const method = methodFor(program, 'average');
  if (!method || !isCallable(method, 'average')) return { losses: {} };

  const padded = CASES.map((offers) => twenty((at) => offers[at] ?? decline(0)));
  const cases = [...padded, ...CASES];
  const calls = cases.map((offers) =>
    argumentsFor(method, {
      truths: offers.map(({ buys }) => buys),
      numbers: offers.map(({ price }) => price),
    }),
  );
  const seen = await program.call(leadIn, method, calls);
  if (!seen) return { losses: { 'average.mean': await outOfReach(program, leadIn) } };
  const findings = seen.map((call, at) => {
    const offers = cases[at] ?? [];
    const slip = faultIn(program, method, offers, call.value, returnOf(call, method));
    const replay = [callReplay(method, calls[at] ?? [], call, meanOf(boughtIn(offers)))];
    return slip && { ...(mishapOf(call) ?? slip), replay };
  });

  const at = findings.findIndex(Boolean);
  const finding = findings[at];
  const isRounded = (call: Observation, nth: number): boolean =>
    !isNear(call.value, meanOf(boughtIn(cases[nth] ?? [])), FLOAT_ERROR);
  const rounded = { kind: 'mean-in-cents', part: 'average', place: method.place } as const;
  if (!finding)
    return { losses: {}, remarks: seen.some(isRounded) && !isWhole(method) ? [rounded] : [] };
  if (at >= padded.length)
    return {
      losses: {},
      remarks: [{ kind: 'only-twenty-places', part: 'average', place: finding.place }],
    };
  const shorter = findings
    .slice(padded.length)
    .find((one) => one?.symptom.kind === finding.symptom.kind);
  return {
    losses: { 'average.mean': shorter ?? finding },
    needsStandIn: mayGiveWay(seen.slice(0, padded.length)),
  };
}

/**
 * A method that we cannot call is held to what it returns, or else shows, in whole runs. `earlier` is
 * a fault that may have kept it from getting the right houses.
 */
export function faultInRuns(
  program: Loaded,
  method: Method,
  ledgers: readonly Ledger[],
  earlier: ExamFinding | undefined,
): ExamFinding | undefined {
  for (const ledger of ledgers) {
    const { rounds, bought, closing } = ledger;
    const offers = twenty((at) =>
      (rounds[at]?.deal === 'bought' ? buy : decline)(rounds[at]?.price ?? 0),
    );
    const mean = meanOf(bought);
    const asShown = dividesWholes(program, method) ? Math.floor(mean) : mean;
    const result =
      meansReturnedIn(ledger).at(-1) ?? (showsAbout(textOf(closing), mean) ? asShown : null);
    const slip = faultIn(program, method, offers, result, method.place);
    if (earlier && slip?.symptom.kind === 'wrong-mean') return following(earlier);
    if (slip) return quoting(slip.symptom, ledger, closing.slice(-1), slip.place);
  }
  return earlier && ledgers.length === 0 ? following(earlier) : undefined;
}

function faultIn(
  program: Loaded,
  method: Method,
  offers: readonly Offer[],
  result: Value,
  returnedAt: Place,
): ExamFinding | undefined {
  const whole = dividesWholes(program, method);
  // Where only the return type takes the decimals away, that is the header's fault.
  const margin = !whole && isWhole(method) ? 1 : MARGIN;
  if (isNear(result, meanOf(boughtIn(offers)), margin)) return undefined;
  const kind = slipBehind(result, offers, whole !== undefined);
  const division = factsUnder(program, method.declared).find((one) => one.kind === 'division');
  const place = kind === 'mean-rounded' ? undefined : (whole ?? division?.place);
  return { symptom: { kind }, place: place ?? returnedAt };
}

function isWhole({ returns }: Method): boolean {
  return ['int', 'long'].includes(returns);
}

function dividesWholes(program: Loaded, { declared }: Method): Place | undefined {
  return factsUnder(program, declared).find(({ kind }) => kind === 'whole-division')?.place;
}

/** The commonest way to arrive at a wrong `result`. */
function slipBehind(result: Value, offers: readonly Offer[], byWholes: boolean): MeanSlip {
  const gives = (...values: number[]): boolean =>
    values.some((value) => isNear(result, value, 0.999));
  const bought = boughtIn(offers);
  const shown = offers.map(({ price }) => price).filter(Boolean);
  const mean = meanOf(bought);
  const [paid, asked] = [mean * bought.length, meanOf(shown) * shown.length];

  if (gives(mean)) return byWholes ? 'whole-division' : 'mean-rounded';
  if (gives(paid / offers.length, asked / offers.length) && offers.length > shown.length)
    return 'mean-over-all-places';
  if (gives(paid / shown.length, asked / shown.length, asked / bought.length))
    return 'mean-with-unbought';
  return 'wrong-mean';
}

function boughtIn(offers: readonly Offer[]): number[] {
  return offers.filter(({ buys }) => buys).map(({ price }) => price);
}
