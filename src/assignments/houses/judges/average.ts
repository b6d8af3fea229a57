import { MOST_OFFERS } from '../../../houses/settings.ts';
import { cannotObserve, type Loaded, type Script } from '../../../runtimes/csharp/csharp.ts';
import type { Method, Observation, Value } from '../../../runtimes/csharp/observed.ts';
import { mishapOf, type ExamFinding, type MeanSlip } from '../findings.ts';
import { buy, decline } from '../playing/plans.ts';
import type { Offer } from '../playing/trainee.ts';
import { callReplay, isNear, mayGiveWay, returnOf, type MethodRuling } from './calls.ts';
import { factsIn, methodFor } from './code.ts';

const MARGIN = 0.005 + 1e-9;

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

export function meanOf(prices: readonly number[]): number {
  return prices.reduce((sum, price) => sum + price, 0) / prices.length;
}

/** The exam's arrays always have 20 places, so only those count. Shorter ones are easier to read. */
export async function judgeAverage(program: Loaded, leadIn: Script): Promise<MethodRuling> {
  const method = methodFor(program, 'average');
  if ('symptom' in method) return { finding: method, needsStandIn: false };

  const padded = CASES.map((offers) => twenty((at) => offers[at] ?? decline(0)));
  const cases = [...padded, ...CASES];
  const seen = await program.call(leadIn, method, cases.map(argumentsFor));
  if (!seen) throw cannotObserve();
  const findings = seen.map((call, at) => faultIn(program, method, cases[at] ?? [], call));

  const at = findings.findIndex(Boolean);
  const finding = findings[at];
  if (!finding) return { needsStandIn: false };
  if (at >= padded.length)
    return { remark: { kind: 'only-twenty-places', place: finding.place }, needsStandIn: false };
  const shorter = findings
    .slice(padded.length)
    .find((one) => one?.symptom.kind === finding.symptom.kind);
  return {
    finding: shorter ?? finding,
    needsStandIn: mayGiveWay(seen.slice(0, padded.length)),
  };
}

function argumentsFor(offers: readonly Offer[]): [boolean[], number[]] {
  return [offers.map(({ buys }) => buys), offers.map(({ price }) => price)];
}

function faultIn(
  program: Loaded,
  method: Method,
  offers: readonly Offer[],
  call: Observation,
): ExamFinding | null {
  const mean = meanOf(boughtIn(offers));
  if (isNear(call.value, mean, MARGIN)) return null;

  const [whole] = factsIn(program, 'average', 'whole-division');
  const division = (whole ?? factsIn(program, 'average', 'division')[0])?.place;
  const kind = slipBehind(call.value, offers, whole !== undefined);
  const place = kind === 'mean-rounded' ? undefined : division;
  return {
    ...(mishapOf(call.ending) ?? { symptom: { kind }, place: place ?? returnOf(call, method) }),
    replay: [callReplay(method, argumentsFor(offers), call, mean)],
  };
}

/** The commonest way to arrive at a wrong `result`. */
function slipBehind(result: Value, offers: readonly Offer[], dividesWholes: boolean): MeanSlip {
  const gives = (...values: number[]): boolean =>
    values.some((value) => isNear(result, value, 0.999));
  const bought = boughtIn(offers);
  const shown = offers.map(({ price }) => price).filter(Boolean);
  const mean = meanOf(bought);
  const [paid, asked] = [mean * bought.length, meanOf(shown) * shown.length];

  if (gives(mean)) return dividesWholes ? 'whole-division' : 'mean-rounded';
  if (gives(paid / offers.length, asked / offers.length) && offers.length > shown.length)
    return 'mean-over-all-places';
  if (gives(paid / shown.length, asked / shown.length, asked / bought.length))
    return 'mean-with-unbought';
  return 'wrong-mean';
}

function boughtIn(offers: readonly Offer[]): number[] {
  return offers.filter(({ buys }) => buys).map(({ price }) => price);
}
