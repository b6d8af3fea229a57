import { RaadlabError } from '../../errors/error.ts';
import { requireChoice } from '../../limits.ts';
import { toHundredths, totalOf } from '../mark.ts';
import type { Results } from '../results.ts';

const MOST_POINTS = 1000;
const POINTS = /^(\d+[.,]?\d{0,2}|[.,]\d{1,2})0*$/;

/** Points as people type them, such as 7.5 or 7,5. `name` is what an error calls them. */
export function parsePoints(name: string, typed: string, max = MOST_POINTS): number {
  const text = typed.trim();
  const points = POINTS.test(text) ? toHundredths(Number(text.replace(',', '.'))) : NaN;
  if (!(points <= max)) throw new RaadlabError('not-points', { name, text, max });
  return points;
}

/** The worth of parts, from `game=4,average=1.5`. */
export function parseWorths(
  name: string,
  typed: string,
  { parts }: Pick<Results, 'parts'>,
): Map<string, number> {
  const names = parts.map((part) => part.name);
  const worths = new Map<string, number>();
  // A comma before a digit is a decimal comma.
  for (const item of typed.split(/\s*(?:;|,(?!\d))\s*/).filter(Boolean)) {
    const [label = '', points, ...more] = item.split('=');
    if (points === undefined || more.length > 0)
      throw new RaadlabError('not-worths', { name, text: item, example: `${names[0] ?? ''}=4` });
    const known = parts.find((one) =>
      [one.name, one.label].some((text) => text.toLowerCase() === label.trim().toLowerCase()),
    );
    const part = known?.name ?? requireChoice(name, label, names);
    if (worths.has(part)) throw new RaadlabError('given-twice', { name, text: part });
    worths.set(part, parsePoints(`${name} ${part}`, points));
  }
  return worths;
}

/** Parts that `worths` leaves out keep their points. */
export function withPoints(results: Results, worths: ReadonlyMap<string, number>): Results {
  const parts = results.parts.map((part) => ({
    ...part,
    points: worths.get(part.name) ?? part.points,
  }));
  if (totalOf(parts) === 0) throw new RaadlabError('no-points', {});
  return { ...results, parts };
}

/** An own mark that new points have left above the maximum must not reach a gradebook. */
export function requireMarksWithin({ submissions, parts }: Results): void {
  const max = totalOf(parts);
  for (const { student, adjustment } of submissions) {
    const score = adjustment?.score ?? 0;
    if (score > max) throw new RaadlabError('mark-above-maximum', { student, score, max });
  }
}
