import { DEFAULT_BONUS, DEFAULT_DIFFICULTY, startBudget } from '../../../houses/settings.ts';
import type { Loaded, Script } from '../../../runtimes/csharp/csharp.ts';
import type { Method, Value } from '../../../runtimes/csharp/observed.ts';
import { mishapOf, type ExamFinding, type Opening } from '../findings.ts';
import { OPENINGS } from '../playing/plans.ts';
import { lineAt, type Work } from '../playing/work.ts';
import { argumentsFor, isCallable, isOfKind, methodFor, overloadsOf } from '../reading/methods.ts';
import {
  callReplay,
  isNear,
  mayGiveWay,
  outOfReach,
  returnOf,
  type MethodRuling,
} from './calls.ts';

const ROUNDING = 1e-6;
/** It only hands on what other lines worked out. */
const BARE_RETURN = /^return \p{L}\w*;/u;

/** For each default: the values that are right, and the arguments of a call that leaves it out. */
const DEFAULTS = [
  { parameter: 'bonus', right: [DEFAULT_BONUS, 'j'], args: [3] },
  { parameter: 'difficulty', right: [DEFAULT_DIFFICULTY], args: [] },
] as const;

/** The formula of a method that we cannot call shows in the set-up, and is judged there. */
export async function judgeBudget(program: Work, leadIn: Script): Promise<MethodRuling> {
  const method = methodFor(program, 'budget');
  if (!method) return { losses: {} };
  const losses = { 'budget.defaults': await faultInDefaults(program, leadIn, method) };
  if (!isCallable(method, 'budget')) return { losses };

  const calls = OPENINGS.map((opening) => argumentsOf(method, opening));
  const seen = await program.call(leadIn, method, calls);
  if (!seen) return { losses: { ...losses, 'budget.formula': await outOfReach(program, leadIn) } };
  for (const [at, opening] of OPENINGS.entries()) {
    const [call, expected] = [seen[at], startBudget(opening)];
    if (!call || isNear(call.value, expected, ROUNDING)) continue;
    const returned = returnOf(call, method);
    const place = BARE_RETURN.test(lineAt(program, returned)) ? method.place : returned;
    const formula: ExamFinding = {
      ...(mishapOf(call) ?? { symptom: { kind: 'wrong-budget' }, place }),
      replay: [callReplay(method, calls[at] ?? [], call, expected)],
    };
    return { losses: { ...losses, 'budget.formula': formula }, needsStandIn: mayGiveWay(seen) };
  }
  return { losses };
}

function argumentsOf(method: Method, { difficulty, bonus }: Opening): Value[] {
  return argumentsFor(method, { number: difficulty, truth: bonus });
}

/** An overload with fewer parameters does as well as a default, if it gives what the whole method does. */
async function faultInDefaults(
  program: Loaded,
  leadIn: Script,
  whole: Method,
): Promise<ExamFinding | undefined> {
  for (const { parameter, right, args } of DEFAULTS) {
    const wrong = { kind: 'wrong-default', parameter } as const;
    const given = whole.parameters.find(
      (one) => one.default !== null && isOfKind(one.type, 'number') === (parameter !== 'bonus'),
    );
    if (right.some((one) => one === given?.default)) continue;
    if (given) return { symptom: wrong, place: whole.place };

    const short = overloadsOf(program, 'budget').find(
      ({ parameters }) =>
        parameters.length === args.length && parameters.every(({ type }) => type === 'int'),
    );
    if (!short || !isCallable(whole, 'budget'))
      return { symptom: { kind: 'default-missing', parameter }, place: whole.place };
    const opening = { difficulty: args[0] ?? DEFAULT_DIFFICULTY, bonus: DEFAULT_BONUS };
    const [got] = (await program.call(leadIn, short, [args])) ?? [];
    const [own] = (await program.call(leadIn, whole, [argumentsOf(whole, opening)])) ?? [];
    if (got?.value !== own?.value) return { symptom: wrong, place: short.place };
  }
  return undefined;
}
