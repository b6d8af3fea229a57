// From a case that went wrong to the thing to change.

import type { Fault } from '../../../grading/verdict.ts';
import { inEachLanguage } from '../../../i18n/translated.ts';
import { isUnwritten } from '../../unwritten.ts';
import { WHOLE } from '../comparing/aspects.ts';
import { countsIn } from '../comparing/exact.ts';
import { sideBySide, type Row } from '../comparing/tally.ts';
import { isDialogue } from '../folder/case.ts';
import { raisingOf } from '../outcome.ts';
import { ownText } from '../words/text.ts';
import { contrastIn, type Contrast } from './contrast.ts';
import type { Crash, Diagnosis, Examiner } from './runner.ts';
import { spreadIn } from './strays.ts';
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
  readonly contrast?: Contrast | undefined;
  /** The case that shows it, where the work got that far. */
  readonly trial?: Trial;
}

/** Each whole outcome with its weights. A sampled model lists only its common ones. */
export function outcomesIn({ failure, last }: Trial): Row[] {
  if (failure?.kind === 'exact') return sideBySide(countsIn(failure.model), countsIn(failure.work));
  const whole = last && spreadIn(last.model, WHOLE);
  return last ? sideBySide(whole?.counts ?? [], last.work.countsOf(WHOLE)) : [];
}

/** The commonest exception of a kind that the model does not raise, with its runs or its chance. */
export function strayCrashIn(trial: Trial): { crash: Crash; weight: number } | undefined {
  if (trial.crashes.length === 0) return undefined;
  const meant = new Set<string>();
  const weights = new Map<string, number>();
  let listed = 0;
  // The model's rows come first. One type has many rows where it comes after different output.
  for (const { value, expected, actual } of outcomesIn(trial)) {
    const types = raisingOf(value)?.types ?? [];
    const [type] = types;
    if (type === undefined) continue;
    listed += expected;
    if (expected > 0) meant.add(type);
    if (!types.some((one) => meant.has(one))) weights.set(type, (weights.get(type) ?? 0) + actual);
  }
  // A sampled model may raise after output that is too varied to list, and then its type is not known.
  const types = trial.last && spreadIn(trial.last.model, 'type:');
  const [, raised = 0] = types?.counts?.find(([type]) => type === 'error') ?? [];
  const mayBeMeant = ({ origin }: Crash): boolean =>
    listed === 0 && raised > 0 && origin === 'raised';
  return trial.crashes
    .filter((crash) => weights.has(crash.type) && !mayBeMeant(crash))
    .map((crash) => ({ crash, weight: weights.get(crash.type) ?? 0 }))
    .sort((a, b) => b.weight - a.weight)[0];
}

export async function findingOf(
  trial: Trial,
  failure: Exclude<Failure, { kind: 'unmet' }>,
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
  // A dialogue is told as a conversation.
  const isTold = trouble !== undefined || failure.kind === 'trouble' || isDialogue(trial.answer);
  const plain = isTold ? undefined : contrastIn(failure);
  // Two certain values say more than any piece of them.
  const contrast = isCertain && plain?.kind === 'impossible-result' ? undefined : plain;
  const isValueDue = contrast?.kind !== 'no-raise' || !contrast.isAlways;
  const sign = trouble ?? { kind: isNothing && isValueDue ? 'nothing' : 'differs' };
  const diagnosis = await examiner.diagnose(trial.answer, sign);
  const cause = contrast && { kind: contrast.kind };
  const finding = { code, trial, contrast, cause, place: null, cure: null, ...diagnosis };
  if (sign.kind !== 'crash' || sign.origin !== 'input' || isUnwritten(finding.cause))
    return finding;
  const told = inEachLanguage((language) => ownText[language].extraInput);
  return { ...finding, cause: { kind: 'extra-input' }, told };
}
