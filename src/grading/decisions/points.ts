import { RaadlabError } from '../../errors/error.ts';
import { LIMITS } from '../../limits.ts';
import type { Results, WeighedPart } from '../results.ts';
import { checksOf, sumOf, toHundredths, totalOf, type Part } from '../scheme.ts';

const POINTS = /^(\d+[.,]?\d{0,2}|[.,]\d{1,2})0*$/;
const MOST_FORMER = 5;

/** The worth of a part, or of one of its checks. */
export interface Worth {
  readonly part: string;
  readonly check?: string;
  readonly points: number;
}

/** Points as people type them, such as 7.5 or 7,5. `name` is what an error calls them. */
export function parsePoints(name: string, typed: string, max: number = LIMITS.points.max): number {
  const text = typed.trim();
  const points = POINTS.test(text) ? toHundredths(Number(text.replace(',', '.'))) : NaN;
  if (!(points <= max)) throw new RaadlabError('not-points', { name, text, max });
  return points;
}

/** From `game=4,price.terrace=0.25`. */
export function parseWorths(
  name: string,
  typed: string,
  { parts }: Pick<Results, 'parts'>,
): Worth[] {
  const given = new Set<string>();
  // A comma before a digit is a decimal comma.
  const items = typed.split(/\s*(?:;|,(?!\d))\s*/).filter(Boolean);
  return items.map((item) => {
    const [label = '', points, ...more] = item.split('=');
    if (points === undefined || more.length > 0)
      throw new RaadlabError('not-worths', {
        name,
        text: item,
        example: `${parts[0]?.name ?? ''}=4`,
      });
    const target = targetOf(name, label, parts);
    const text = Object.values(target).join('.');
    if (given.size === given.add(text).size) throw new RaadlabError('given-twice', { name, text });
    return { ...target, points: parsePoints(`${name} ${text}`, points) };
  });
}

/** The name of a part may itself hold a full stop, so the whole is tried first. */
function targetOf(name: string, text: string, parts: readonly Part[]): Omit<Worth, 'points'> {
  const typed = text.trim().toLowerCase();
  const spellings = (part: Part): string[] =>
    [part.name, part.label].map((one) => one.toLowerCase());
  const whole = parts.find((part) => spellings(part).includes(typed));
  if (whole) return { part: whole.name };

  const owners = parts.filter((part) => spellings(part).some((one) => typed.startsWith(`${one}.`)));
  const checks = owners.flatMap((part) => checksOf(part).map((check) => ({ part, check })));
  const found = checks.find(({ part, check }) =>
    spellings(part).some((one) => typed === `${one}.${check.name.toLowerCase()}`),
  );
  if (found) return { part: found.part.name, check: found.check.name };
  const choices =
    owners.length > 0
      ? checks.map(({ part, check }) => `${part.name}.${check.name}`)
      : parts.map((part) => part.name);
  throw new RaadlabError('unknown-choice', { name, text, choices });
}

/** A part's new worth scales its checks, and a part follows its check's new worth. Parts go first. */
export function withPoints(results: Results, worths: readonly Worth[]): Results {
  const inOrder = worths.toSorted((a, b) => Number('check' in a) - Number('check' in b));
  const parts = results.parts.map((part) => {
    const own = inOrder.filter((worth) => worth.part === part.name);
    return own.length > 0 ? weighed(part, own.reduce(withWorth, part)) : part;
  });
  if (totalOf(parts) === 0) throw new RaadlabError('no-points', {});
  for (const { label, points } of parts) parsePoints(label, points.toFixed(2));
  return { ...results, parts };
}

function withWorth(part: Part, { check, points }: Worth): Part {
  if (check === undefined || !part.checks) return { ...part, points };
  const checks = checksOf(part).map(({ points: worth, ...one }) => ({
    ...one,
    weight: one.name === check ? points : worth,
  }));
  const sum = Number(sumOf(checks.map(({ weight }) => weight)).toPrecision(12));
  // The weights say how to share any points that the part gets later.
  return { ...part, points: sum, ...(sum > 0 && { checks }) };
}

/** An assignment's parts with the points that the teacher gave, unless the assignment has others since. */
export function weighedAs(earlier: readonly WeighedPart[], parts: readonly Part[]): WeighedPart[] {
  const kept = parts.map((part) => {
    const before = earlier.find(({ name }) => name === part.name);
    if (before?.usual === undefined) return part;
    const { points, weights } = before.usual ?? usualOf(part);
    if (points !== part.points) return part;
    const isSame = (a: readonly number[]): boolean => a.join() === weights.join();
    // Where only the cases have changed, the worth of the whole part still holds.
    if (!before.usual || isSame(usualOf(before).weights))
      return weighed(part, { ...part, points: before.points });
    if (!isSame(usualOf(part).weights)) return part;
    const checks = part.checks?.map((one, at) => ({
      ...one,
      weight: before.checks?.[at]?.weight ?? 1,
    }));
    return weighed(part, { ...part, points: before.points, ...(checks && { checks }) });
  });
  return totalOf(kept) > 0 ? kept : [...parts];
}

function usualOf(part: Part): NonNullable<WeighedPart['usual']> {
  return { points: part.points, weights: checksOf(part).map(({ weight }) => weight) };
}

/** `now` with a record of what the assignment itself gave it. */
function weighed(before: WeighedPart, { name, label, points, checks }: Part): WeighedPart {
  const given = before.usual === undefined ? [] : [toHundredths(before.points)];
  const former = [...new Set([...(before.former ?? []), ...given])].slice(-MOST_FORMER);
  const now = {
    name,
    label,
    points,
    ...(checks && { checks }),
    ...(former.length > 0 && { former }),
  };
  const usual = before.usual === undefined ? usualOf(before) : before.usual;
  return JSON.stringify(usual) === JSON.stringify(usualOf(now)) ? now : { ...now, usual };
}
