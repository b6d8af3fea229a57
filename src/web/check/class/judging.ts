// Work on a class that takes a while. It goes on when another page is open.

import { signal } from '@preact/signals';
import { withCredit } from '../../../grading/decisions/credit.ts';
import { dueInTerminal, judgeWaiting } from '../../../grading/grade-class.ts';
import { isDue, type Results } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { asProblem, type JobState } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import { IN_BROWSER } from '../assignment.ts';
import type { Desk } from './desk.ts';
import { assignmentOf } from './judged-by.ts';

/** One task at a time: a new one ends the last. */
export class Chore {
  readonly progress = signal<JobState<never>>({ phase: 'idle' });
  #running = new AbortController();

  get state(): JobState<never> {
    return this.progress.value;
  }

  start(task: (signal: AbortSignal) => Promise<void>): void {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    const end = (state: JobState<never>): void => {
      if (!signal.aborted) this.progress.value = state;
    };
    this.progress.value = { phase: 'running', share: 0 };
    task(signal).then(
      () => end({ phase: 'idle' }),
      (error: unknown) => end({ phase: 'failed', problem: asProblem(error) }),
    );
  }

  readonly stop = (): void => {
    this.#running.abort();
    this.progress.value = { phase: 'idle' };
  };
}

const chores = new WeakMap<Desk, Chore>();

export function judgingOf(desk: Desk): Chore {
  const chore = chores.get(desk) ?? new Chore();
  chores.set(desk, chore);
  return chore;
}

/** Judges all work of the class that is due, and goes round again for what became due meanwhile. */
export function judgeRest(desk: Desk): void {
  if (desk.results && dueInTerminal(desk.results).length > 0) return;
  const chore = judgingOf(desk);
  chore.start(async (signal) => {
    for (let { results } = desk; results?.submissions.some(isDue); { results } = desk) {
      const assignment = await assignmentOf(results, desk.files.value.own);
      await judgeWaiting(results, {
        ...IN_BROWSER,
        assignment,
        signal,
        onProgress(done, total, soFar) {
          if (signal.aborted) return;
          desk.change((current) => withVerdictsOf(soFar, current));
          const label = words(gradingText).progress(done, total);
          chore.progress.value = { phase: 'running', share: done / total, label };
        },
      });
      signal.throwIfAborted();
    }
  });
}

/** The teacher may have gone on deciding, so only the verdicts are taken from the run. */
export function withVerdictsOf(judged: Results, current: Results): Results {
  const basisOf = ({ edition, glosses }: Results): string => JSON.stringify([edition, glosses]);
  if (basisOf(judged) !== basisOf(current)) return current;
  const byKey = new Map(judged.submissions.map((one) => [one.key, one]));
  const submissions = current.submissions.map((one) => {
    // The terminal also tries again what could not be judged before.
    const isOpen = isDue(one) || (one.verdict.kind === 'not-judged' && one.program.length > 0);
    const other = isOpen ? byKey.get(one.key) : undefined;
    const isSame =
      other?.program.length === one.program.length &&
      other.program.every(({ text }, file) => text === one.program[file]?.text);
    return isSame && !isDue(other) ? { ...one, verdict: other.verdict } : one;
  });
  return withCredit({ ...current, submissions, runtime: judged.runtime }, current.credit);
}
