import type { Place } from '../../runtimes/source.ts';
import type { PythonCause, PythonSymptom } from './mistakes.ts';

interface Diagnosed {
  readonly symptom: { readonly kind: string };
  readonly cause?: { readonly kind: string } | undefined;
  readonly place: Place | null;
}

/** The same for findings that one change mends. Null where that change is not known. */
export function cureOf({ cause, symptom, place }: Diagnosed): string | null {
  // An assignment's own mistakes have other kinds, and are told apart by their place alone.
  const mistake = (cause ?? symptom) as PythonCause | PythonSymptom;
  if (mistake.kind === 'not-written' || mistake.kind === 'syntax-error') return mistake.kind;
  // A forgotten import fails on a line of its own in each part.
  if (mistake.kind === 'crash' && mistake.crash.detail?.kind === 'unknown-name')
    return `unknown ${mistake.crash.detail.name}`;
  return place && `${mistake.kind} at ${place.file}:${place.line}`;
}
