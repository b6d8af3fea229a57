import { having, holds, innermost } from '../../../runtimes/python/outline.ts';
import { PYTHON_NAMES } from '../parts.ts';
import { at, type Better, type Evidence } from './evidence.ts';

export function diagnoseMean({
  finding: { symptom, place },
  observer: { outline },
  last,
}: Evidence): Better {
  const mean = outline.definitions.findLast(({ name }) => name === PYTHON_NAMES.average);
  const own = last.filter((line) => mean && holds(mean, line.place));

  switch (symptom.kind) {
    case 'mean-rounded':
      return at(own.findLast(having('floors')));
    case 'mean-wrong':
      return at(own.findLast(having('divides', 'floors')));
    case 'mean-miscounted': {
      // A `return` inside the loop ends it too soon, and is itself the line to change.
      if (symptom.played !== null && innermost(outline.loops, place)) return undefined;
      const loop = outline.loops.find((one) => mean && holds(mean, one.place));
      return loop && { place: loop.place };
    }
    case 'arguments-ignored':
      return at(own.findLast(({ reads }) => reads.includes('.speel')));
    case 'state-kept':
      return mean && { place: mean.place };
    default:
      return undefined;
  }
}
