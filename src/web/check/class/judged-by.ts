import { ASSIGNMENTS } from '../../../assignments/index.ts';
import { DEFINITION } from '../../../assignments/own/folder/folder.ts';
import { isAssignment, openAssignment } from '../../../assignments/own/open.ts';
import { RaadlabError } from '../../../errors/error.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import type { Results } from '../../../grading/results.ts';
import { asOne, handInOf, type Dropped } from '../../parts/dropped.ts';
import type { OwnFiles } from './desk.ts';

/** An assignment keeps the runs of its model, which need not be made again for one mended file. */
const opened = new WeakMap<Dropped, Promise<Assignment>>();

export function ownIn(dropped: Dropped): Promise<Assignment> {
  const assignment = opened.get(dropped) ?? openAssignment(handInOf(dropped));
  opened.set(dropped, assignment);
  return assignment;
}

/** Takes an own assignment out of what a teacher dropped. */
export async function ownAmong(
  all: readonly Dropped[],
): Promise<{ own?: OwnFiles; others: readonly Dropped[] }> {
  const isLoose = all.some(({ name }) => name === DEFINITION);
  for (const dropped of isLoose ? [asOne(all)] : all) {
    if (!(await isAssignment(handInOf(dropped)))) continue;
    const { name: title, runtime } = await ownIn(dropped);
    const own = { title, dropped, runtime };
    return { own, others: isLoose ? [] : all.filter((one) => one !== dropped) };
  }
  return { others: all };
}

/** The assignment that these results are of. Saved results hold the name of an own one, but not its model. */
export async function assignmentOf(
  results: Results,
  own: OwnFiles | undefined,
): Promise<Assignment> {
  const namesIn = ({ parts }: Pick<Results, 'parts'>): string =>
    JSON.stringify(parts.map(({ name }) => name));
  const found = [...(own ? [await ownIn(own.dropped)] : []), ...ASSIGNMENTS].find(
    (one) => one.name === results.assignment && namesIn(one) === namesIn(results),
  );
  if (!found) throw new RaadlabError('assignment-needed', { title: results.assignment });
  return found;
}
