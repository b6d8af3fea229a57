import { DEFAULT_BONUS, DEFAULT_DIFFICULTY, startBudget } from '../../../houses/settings.ts';
import { cannotObserve, type Loaded, type Script } from '../../../runtimes/csharp/csharp.ts';
import type { Method } from '../../../runtimes/csharp/observed.ts';
import { mishapOf, type ExamFinding } from '../findings.ts';
import { OPENINGS } from '../playing/plans.ts';
import { callReplay, isNear, mayGiveWay, returnOf, type MethodRuling } from './calls.ts';
import { methodFor, overloadsOf } from './code.ts';

const ROUNDING = 1e-6;

/** The arguments that are given, and the parameter whose default then counts. */
const SHORT_CALLS = [
  { args: [3], parameter: 'bonus' },
  { args: [], parameter: 'difficulty' },
] as const;

export async function judgeBudget(program: Loaded, leadIn: Script): Promise<MethodRuling> {
  const method = methodFor(program, 'budget');
  if ('symptom' in method) return { finding: method, needsStandIn: false };

  const calls = OPENINGS.map(({ difficulty, bonus }) => [difficulty, bonus]);
  const seen = await program.call(leadIn, method, calls);
  if (!seen) throw cannotObserve();
  for (const [at, opening] of OPENINGS.entries()) {
    const [call, expected] = [seen[at], startBudget(opening)];
    if (!call || isNear(call.value, expected, ROUNDING)) continue;
    const finding = mishapOf(call.ending) ?? {
      symptom: { kind: 'wrong-budget' },
      place: returnOf(call, method),
    };
    const replay = [callReplay(method, calls[at] ?? [], call, expected)];
    return { finding: { ...finding, replay }, needsStandIn: mayGiveWay(seen) };
  }
  return { finding: await faultInDefaults(program, leadIn, method), needsStandIn: false };
}

/** An overload with fewer parameters does as well as a default. */
async function faultInDefaults(
  program: Loaded,
  leadIn: Script,
  whole: Method,
): Promise<ExamFinding | undefined> {
  for (const { args, parameter } of SHORT_CALLS) {
    const method = overloadsOf(program, 'budget').find(
      ({ parameters }) =>
        parameters.length >= args.length &&
        parameters.every((one, at) =>
          at < args.length ? one.type === 'int' : one.default !== null,
        ),
    );
    if (!method) return { symptom: { kind: 'default-missing', parameter }, place: whole.place };

    const filled = method.parameters.map((one, at) => args[at] ?? one.default);
    const [call] = (await program.call(leadIn, method, [filled])) ?? [];
    const expected = startBudget({
      difficulty: args[0] ?? DEFAULT_DIFFICULTY,
      bonus: DEFAULT_BONUS,
    });
    if (call && !isNear(call.value, expected, ROUNDING)) {
      const replay = [callReplay(method, args, call, expected)];
      return { symptom: { kind: 'wrong-default', parameter }, place: method.place, replay };
    }
  }
  return undefined;
}
