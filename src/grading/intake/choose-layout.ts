import { nameAt } from '../layouts/depths.ts';
import { LAYOUTS } from '../layouts/index.ts';
import { claimOf, type Claim, type Context, type Reading } from '../layouts/layout.ts';
import type { ClassFile } from './class-file.ts';
import { highest } from './collections.ts';
import { LIKENESS } from './names.ts';

export interface Fit extends Reading {
  readonly layout: string;
}

/** The layout to use, and the others that a teacher might have meant. Null if none fits. */
export function chooseLayout(
  files: readonly ClassFile[],
  context: Context,
): { chosen: Fit; others: Fit[] } | null {
  const fits = LAYOUTS.flatMap((layout) => {
    const reading = layout.read(files, context);
    if (!reading?.claims.length) return [];
    const added = reading.level ? [] : addedByHand(files, reading, context);
    return { ...reading, layout: layout.name, own: reading.claims, added };
  });
  const plain = highest(
    fits.filter(({ level }) => level),
    ({ level }) => level?.rank ?? [],
  );
  const platforms = fits.filter(
    (fit) =>
      !fit.level && count(fit.own) >= count(fit.added) && !isCoincidence(fit, plain, context),
  );
  const chosen =
    fits.find(({ layout }) => layout === context.forced) ??
    // One platform's names inside another's are a student's own.
    highest(platforms, ({ isCertain, depth }) => [Number(isCertain), -depth]) ??
    plain;
  if (!chosen) return null;

  const isPlausible = ({ level, depth }: Reading): boolean =>
    level ? level.isPlausible && !chosen.isCertain && depth !== chosen.depth : true;
  const whole = (fit: (typeof fits)[number]): Fit => ({
    ...fit,
    claims: [...fit.own, ...fit.added],
  });
  const others = fits.filter((fit) => fit !== chosen && isPlausible(fit));
  return { chosen: whole(chosen), others: others.map(whole) };
}

/** Work that a teacher put into a platform's export, under the student's name. */
function addedByHand(files: readonly ClassFile[], reading: Reading, { names }: Context): Claim[] {
  const claimed = new Set(reading.claims.map(({ file }) => file));
  const rest = files.filter((file) => !claimed.has(file) && !reading.passedOver?.has(file));
  const wrapping = new Set(reading.claims.flatMap(({ above }) => above));
  return rest.flatMap((file) => {
    const found = file.steps
      .map((_, depth) => ({ depth, student: nameAt(depth, file, names) }))
      .filter(({ depth, student }) => depth > 0 && !wrapping.has(student));
    const best = highest(found, ({ student }) => [names.likeness(student)]);
    if (file.kind !== 'source' || !best || names.likeness(best.student) < LIKENESS.handle)
      return [];
    return claimOf(file, best.depth, { student: best.student, id: null }, names);
  });
}

/** Whether it is students' own names for their files that look like a platform's. */
function isCoincidence(platform: Reading, plain: Reading | undefined, context: Context): boolean {
  const { works, names } = context;
  const likeness =
    platform.claims.reduce((sum, { student }) => sum + names.likeness(student), 0) /
    platform.claims.length;
  if (!platform.isCertain && likeness < LIKENESS.unclear) return true;
  if (!plain?.level || plain.depth >= platform.depth) return false;
  const isWork = new Set(works);
  const withWork = count(platform.claims.filter(({ file }) => isWork.has(file)));
  return (
    plain.level.likeness >= Math.max(LIKENESS.handle, Math.round(likeness)) &&
    count(plain.claims) >= Math.max(2, withWork)
  );
}

/** How many students there are at least: namesakes without an id count as one. */
export function count(claims: readonly Claim[]): number {
  return new Set(claims.map(({ student, id }) => JSON.stringify([student, id]))).size;
}
