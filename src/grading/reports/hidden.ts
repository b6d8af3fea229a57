// A student learns that a hidden case fails, and nothing of its code, its input or its outcome.

import { inEachLanguage } from '../../i18n/translated.ts';
import type { Graded } from '../results.ts';
import type { Fault } from '../verdict.ts';
import { gradingText } from '../words.ts';

export function forStudent(graded: Graded): Graded {
  const { verdict } = graded;
  if (verdict.kind === 'not-judged' && verdict.isHidden)
    return { ...graded, verdict: { ...verdict, problem: { code: 'hidden-case', values: {} } } };
  if (verdict.kind !== 'judged') return graded;
  const hidden = verdict.faults.filter(({ isHidden }) => isHidden);
  const faults = [
    ...verdict.faults.filter(({ isHidden }) => !isHidden),
    ...(hidden.length > 0 ? [asOne(hidden)] : []),
  ];
  const notes = verdict.notes.filter(({ isHidden }) => !isHidden);
  return { ...graded, verdict: { ...verdict, faults, notes } };
}

function asOne(faults: readonly Fault[]): Fault {
  const checks = faults.flatMap((fault) => fault.checks ?? []);
  return {
    code: 'hidden-case',
    cause: null,
    parts: [...new Set(faults.flatMap(({ parts }) => parts))],
    checks,
    place: null,
    replay: [],
    explanation: inEachLanguage((language) => {
      const { title, message, hint } = gradingText[language].hidden;
      return { title, message: message(Math.max(1, checks.length)), hint, runs: [] };
    }),
  };
}
