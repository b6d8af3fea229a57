// A newer export adds to a class: nobody leaves it, and no decision is dropped.

import type { Assignment } from '../assignment.ts';
import { asHandedIn } from '../decisions/revisions.ts';
import { highest } from '../intake/collections.ts';
import type { Roster } from '../intake/roster.ts';
import { lookAlikes } from '../look-alikes.ts';
import { markOf } from '../mark.ts';
import type { Graded, Results, Score } from '../results.ts';
import { totalOf } from '../scheme.ts';
import { isFor, underEdition } from './edition.ts';
import { lapsedOf, restored, withDecisionsOf } from './lapsed.ts';
import { isReadAgain, keyFor, pathsIn, workOf } from './rows.ts';
import { lastingName, sameStudents } from './same-student.ts';

const BY_NAME = new Intl.Collator('nl');

/** `fresh` is what the intake made of the export, for `assignment`. */
export function merged(earlier: Results, fresh: Results, assignment: Assignment): Results {
  if (!isFor(earlier, assignment)) {
    const lapsing = earlier.submissions.flatMap((row) => lapsedOf(row, earlier.assignment));
    return restored({ ...fresh, lapsed: [...earlier.lapsed, ...lapsing] });
  }
  const known = underEdition(earlier, assignment);
  const newer = sameStudents(known, fresh, assignment.traits);
  const origin = fresh.submissions[0]?.origin;
  const lapsed = [...known.lapsed];

  const stayers = known.submissions.flatMap((before, index): Graded[] => {
    const now = newer.get(before);
    const isReread = origin !== undefined && isReadAgain(before.origin, origin);
    // Platforms export an empty folder for someone whose work came by another way.
    const isAbsent = !now || (isEmpty(now) && !isEmpty(before));
    if (isAbsent && !isReread) return [{ ...before, change: { kind: 'absent' } }];
    const row = now && {
      ...now,
      ...lastingName(before, now),
      key: before.key,
      id: isReread ? now.id : (now.id ?? before.id),
    };
    if (row && workOf(before) === workOf(row)) return [withDecisionsOf(before, row)];
    // A row that another reading of the same files does not give was never a student.
    lapsed.push(...lapsedOf(before, known.assignment));
    return row ? [{ ...row, change: { kind: 'changed', before: scoreAt(earlier, index) } }] : [];
  });
  const paired = new Set(newer.values());
  const newcomers = fresh.submissions
    .filter((row) => !paired.has(row))
    .map((row): Graded => ({ ...row, change: { kind: 'added' } }));
  const submissions = distinct([...stayers, ...newcomers]).sort((a, b) =>
    BY_NAME.compare(a.student, b.student),
  );

  return restored({
    ...known,
    ...readingOf(known, fresh, submissions),
    submissions,
    similar: lookAlikes(submissions.map(asHandedIn), assignment),
    lapsed,
  });
}

function isEmpty({ verdict }: Graded): boolean {
  return verdict.kind === 'nothing-handed-in';
}

function scoreAt(results: Results, index: number): Score {
  const row = results.submissions[index];
  return { score: row ? markOf(row, results).score : null, outOf: totalOf(results.parts) };
}

/** Each row with a name and a key of its own. The first to have one keeps it. */
function distinct(rows: readonly Graded[]): Graded[] {
  const [names, keys] = [new Set<string>(), new Set<string>()];
  return rows.map((row) => {
    let { student, key } = row;
    if (names.has(student) && row.id !== null) student = `${row.student} (${row.id})`;
    for (let number = 2; names.has(student); number++) student = `${row.student} (${number})`;
    while (keys.has(key)) key = keyFor({ student, id: key });
    names.add(student);
    keys.add(key);
    return { ...row, student, key };
  });
}

/** One late file by mail does not make a class from Moodle any less Moodle's. */
function readingOf(
  earlier: Results,
  fresh: Results,
  rows: readonly Graded[],
): Omit<Roster, 'submissions'> & Pick<Results, 'isLayoutForced'> {
  const absentees = rows.filter(({ change }) => change?.kind === 'absent');
  const hasIds = (some: readonly Graded[]): number => Number(some.some(({ id }) => id !== null));
  const { layout, isLayoutForced } =
    highest([fresh, earlier], (one) =>
      one === fresh
        ? [hasIds(fresh.submissions), fresh.submissions.length]
        : [hasIds(rows), absentees.length],
    ) ?? fresh;
  const listed = new Set(pathsIn({ ...fresh, submissions: rows }));
  const also = (paths: readonly string[]): string[] =>
    absentees.length > 0 ? paths.filter((path) => !listed.has(path)) : [];
  return {
    layout,
    isLayoutForced,
    otherLayouts: fresh.otherLayouts,
    skipped: [...also(earlier.skipped), ...fresh.skipped],
    superseded: [...also(earlier.superseded), ...fresh.superseded],
  };
}
