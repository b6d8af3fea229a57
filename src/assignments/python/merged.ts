import { isSamePlace, type Place } from '../../runtimes/source.ts';
import type { PythonCause, PythonSymptom } from './mistakes.ts';

interface Finding {
  readonly symptom: { readonly kind: string };
  readonly cause?: { readonly kind: string } | undefined;
  readonly place: Place | null;
}

/** One finding for each thing to change, with all the parts that it costs. */
export function merged<Part, Kind extends Finding>(
  findings: ReadonlyMap<Part, Kind>,
): [Kind, Part[]][] {
  const faults: [Kind, Part[]][] = [];
  for (const [part, finding] of findings) {
    const fault = faults.find(([other]) => haveOneCure(other, finding));
    if (!fault) {
      faults.push([finding, [part]]);
      continue;
    }
    fault[1].push(part);
    const [first, second] = [mistakeOf(fault[0]), mistakeOf(finding)];
    if (first.kind === 'not-written' && second.kind === 'not-written')
      fault[0] = {
        ...finding,
        cause: { ...first, names: [...new Set([...first.names, ...second.names])] },
      };
  }
  return faults;
}

/** An assignment's own mistakes have other kinds, and are told apart by their place alone. */
const mistakeOf = ({ cause, symptom }: Finding): PythonCause | PythonSymptom =>
  (cause ?? symptom) as PythonCause | PythonSymptom;

function haveOneCure(a: Finding, b: Finding): boolean {
  const [first, second] = [mistakeOf(a), mistakeOf(b)];
  if (first.kind !== second.kind) return false;
  // A forgotten import fails on a line of its own in each part.
  const unknown = [first, second].map(
    (one) =>
      one.kind === 'crash' && one.crash.detail?.kind === 'unknown-name' && one.crash.detail.name,
  );
  return (
    first.kind === 'not-written' ||
    first.kind === 'syntax-error' ||
    (unknown[0] !== false && unknown[0] === unknown[1]) ||
    isSamePlace(a.place, b.place)
  );
}
