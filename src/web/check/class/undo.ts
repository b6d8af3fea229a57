// The last step that took something out of a class can be taken back.

import { signal } from '@preact/signals';
import type { Desk, Files, Marking } from './desk.ts';
import { judgeRest } from './judging.ts';

export type StepKind =
  'export' | 'assignment' | 'gradebook' | 'revision' | 'mending' | 'student' | 'gloss' | 'verdicts';

export interface Step {
  readonly kind: StepKind;
  readonly desk: Desk;
  readonly before: readonly [Marking, Files];
  readonly after: Marking;
}

const lastStep = signal<Step | undefined>(undefined);

export function undoably(desk: Desk, kind: StepKind, act: () => void): void {
  const before = [desk.marking.value, desk.files.value] as const;
  act();
  lastStep.value = { kind, desk, before, after: desk.marking.value };
}

/** None once the teacher has decided more, in any tab: going back would lose that. */
export function stepToUndo(desk: Desk): Step | undefined {
  const step = lastStep.value;
  return step?.desk === desk && hasSameDecisions(step.after, desk.marking.value) ? step : undefined;
}

export function undo({ desk, before: [marking, files] }: Step): void {
  lastStep.value = undefined;
  desk.marking.edit(({ sent }) => ({ ...marking, sent }));
  desk.put(files);
  judgeRest(desk);
}

function hasSameDecisions(a: Marking, b: Marking): boolean {
  const decisionsIn = ({ results, mendings }: Marking): unknown[] => [
    mendings,
    results?.parts,
    results?.glosses,
    ...(results?.submissions.flatMap(({ adjustment, revision }) => [adjustment, revision]) ?? []),
  ];
  const [these, those] = [decisionsIn(a), decisionsIn(b)];
  return these.length === those.length && these.every((one, index) => one === those[index]);
}
