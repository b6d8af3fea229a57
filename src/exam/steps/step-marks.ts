// The marks that a step can get.

import {
  POINTS,
  type Slip,
  type PlainSlipKind,
  type StepMark,
  type StepName,
  type StepVerdict,
  type Working,
} from './scheme.ts';

function mark(
  step: StepName,
  verdict: StepVerdict,
  points: number,
  slips: readonly Slip[] = [],
): StepMark {
  return { step, verdict, points, outOf: POINTS[step], slips };
}

export const right = (step: StepName): StepMark => mark(step, 'right', POINTS[step]);
export const carried = (step: StepName): StepMark => mark(step, 'carried', POINTS[step]);
export const wrong = (step: StepName, kind: PlainSlipKind): StepMark =>
  mark(step, 'wrong', 0, [{ kind }]);

/** The mark of a step in which `cost` points were lost. */
export function less(step: StepName, cost: number, slips: readonly Slip[]): StepMark {
  if (cost === 0) return right(step);
  const points = Math.max(0, POINTS[step] - cost);
  return mark(step, points > 0 ? 'partly' : 'wrong', points, slips);
}

/** The mark of a step that gave nothing to judge. */
export function unread(step: StepName, working: Working): StepMark {
  return mark(step, filledIn(working, step).length > 0 ? 'unreadable' : 'empty', 0);
}

/** The fields of a step that hold anything, with their places. */
export function filledIn(working: Working, step: StepName): { field: number; text: string }[] {
  return (working[step] ?? []).flatMap((text, field) => (text.trim() ? { field, text } : []));
}

/** The text of a step with one field. */
export function textOf(working: Working, step: StepName): string {
  return working[step]?.join(' ') ?? '';
}
