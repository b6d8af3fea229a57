// From a case that went wrong to the thing to change.

import type { Fault } from '../../../grading/verdict.ts';
import { WHOLE } from '../comparing/aspects.ts';
import { countsIn } from '../comparing/exact.ts';
import { sideBySide, type Row } from '../comparing/tally.ts';
import { raisingOf } from '../outcome.ts';
import type { Crash, Diagnosis, Examiner } from './runner.ts';
import type { Failure, Trial } from './trial.ts';

export interface Finding extends Omit<Diagnosis, 'told'> {
  /** What was seen. */
  readonly code: string;
  /** The language's words. Without them, the difference from the model is all there is to tell. */
  readonly told?: Diagnosis['told'];
  /** What to change, to be told before that difference. */
  readonly advice?: Diagnosis['told'];
  /** All there is to say, where that is a conversation. */
  readonly explanation?: Fault['explanation'];
  /** The case that shows it, where the work got that far. */
  readonly trial?: Trial;
}

/** Each whole outcome with its weights. A sampled model lists only its common ones. */
export function outcomesIn({ failure, last }: Trial): Row[] {
  if (failure?.kind === 'exact') return sideBySide(countsIn(failure.model), countsIn(failure.work));
  const whole = last?.model.spreads.find(({ aspect }) => aspect === WHOLE);
  return last ? sideBySide(whole?.counts ?? [], last.work.countsOf(WHOLE)) : [];
}

/** The commonest exception of a kind that the model does not raise. */
export function strayCrashIn(trial: Trial): { crash: Crash; row: Row } | undefined {
  if (trial.crashes.length === 0) return undefined;
  const rows = outcomesIn(trial);
  const meant = rows.flatMap(
    ({ value, expected }) => (expected > 0 && raisingOf(value)?.types[0]) || [],
  );
  const [row] = rows
    .filter(({ value }) => raisingOf(value)?.types.every((type) => !meant.includes(type)))
    .sort((a, b) => b.actual - a.actual);
  const crash = row && trial.crashes.find(({ type }) => type === raisingOf(row.value)?.types[0]);
  return crash && { crash, row };
}

export async function findingOf(
  trial: Trial,
  failure: Failure,
  examiner: Examiner,
): Promise<Finding> {
  const rows = outcomesIn(trial);
  const trouble = failure.kind === 'trouble' ? failure.trouble : strayCrashIn(trial)?.crash;
  const isNothing = rows.every(
    ({ value, expected, actual }) => (value === null ? expected : actual) === 0,
  );
  const isCertain =
    trial.method === 'exact' &&
    rows.length === 2 &&
    rows.every((row) => row.expected * row.actual === 0);
  const difference = isCertain ? 'wrong-outcome' : 'wrong-chances';
  const code = trouble ? (trouble.kind === 'crash' ? 'crash' : 'endless-loop') : difference;
  const sign = trouble ?? { kind: isNothing ? 'nothing' : 'differs' };
  return { code, trial, place: null, cure: null, ...(await examiner.diagnose(trial.answer, sign)) };
}
