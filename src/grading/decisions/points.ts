import { RaadlabError } from '../../errors/error.ts';
import { LIMITS, requireChoice } from '../../limits.ts';
import type { Part } from '../assignment.ts';
import { toHundredths, totalOf } from '../mark.ts';
import type { Results, WeighedPart } from '../results.ts';

const POINTS = /^(\d+[.,]?\d{0,2}|[.,]\d{1,2})0*$/;

/** Points as people type them, such as 7.5 or 7,5. `name` is what an error calls them. */
export function parsePoints(name: string, typed: string, max: number = LIMITS.points.max): number {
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
  const parts = results.parts.map((part) => weighed(part, worths.get(part.name) ?? part.points));
  if (totalOf(parts) === 0) throw new RaadlabError('no-points', {});
  return { ...results, parts };
}

/** An assignment's parts with the points that the teacher gave, unless the assignment has others since. */
export function weighedAs(earlier: readonly WeighedPart[], parts: readonly Part[]): WeighedPart[] {
  const kept = parts.map((part) => {
    const before = earlier.find(({ name }) => name === part.name);
    const isOwn = before?.usualPoints === part.points || before?.usualPoints === null;
    return isOwn ? weighed(part, before.points) : part;
  });
  return totalOf(kept) > 0 ? kept : [...parts];
}

function weighed({ usualPoints, ...part }: WeighedPart, points: number): WeighedPart {
  const usual = usualPoints === undefined ? part.points : usualPoints;
  return { ...part, points, ...(usual !== points && { usualPoints: usual }) };
}
