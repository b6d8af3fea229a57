// The settings in the address that the views of the exam page share.

import { useLayoutEffect } from 'preact/hooks';
import { limitOf, TASK_NUMBERS, type ExamTask } from '../../exam/exam.ts';
import { freshSetCode } from '../../exam/sets/set-code.ts';
import { parseWhole } from '../../formats/numbers-in.ts';
import { words } from '../state/language.ts';
import { param, setParams, type Params } from '../state/route.ts';
import { setting, type Setting } from '../state/settings.ts';
import { examPageText } from './words.ts';

export const newSet = (): Params => ({ seed: freshSetCode() });

/** Without a seed in the address `start` puts one there, so that the link gives the same again. */
export function useSetSeed<Value>(
  label: string,
  parse: (label: string, text: string) => Value,
  start = newSet,
): Setting<Value> {
  const isMissing = param('seed') === null;
  useLayoutEffect(() => {
    if (isMissing) setParams(start());
  }, [isMissing]);
  return setting('seed', label, 'A', parse);
}

export interface TaskSettings {
  readonly settings: readonly Setting<number | undefined>[];
  /** Undefined while one of the settings is wrong. */
  readonly numbers: Partial<ExamTask> | undefined;
}

/** The task's four numbers. One that has no default may be left empty. */
export function taskSettings(defaults: Partial<ExamTask> = {}): TaskSettings {
  const numbers: Partial<Record<keyof ExamTask, number>> = {};
  const settings = TASK_NUMBERS.map((name) => {
    const label = words(examPageText).fields[name];
    const one = setting(name, label, String(defaults[name] ?? ''), (_, text) =>
      (defaults[name] ?? text.trim())
        ? parseWhole(label, text, limitOf(name, numbers.high))
        : undefined,
    );
    if (one.value !== undefined) numbers[name] = one.value;
    return one;
  });
  return { settings, numbers: settings.some(({ problem }) => problem) ? undefined : numbers };
}

/** These numbers in the address, and no others. */
export function taskParams(numbers: Partial<ExamTask>): Params {
  return Object.fromEntries(TASK_NUMBERS.map((name) => [name, numbers[name]?.toString() ?? null]));
}
