// Which student of a newer export is which student of the class. Where that is open, they are two
// people: a row too many is seen, and one student's work under another's name is not.

import { groupBy } from '../intake/collections.ts';
import { CLASS_WORDS } from '../intake/common-words.ts';
import { LIKENESS, namesFor, plain } from '../intake/names.ts';
import type { WorkTraits } from '../intake/traits.ts';
import { LAYOUTS } from '../layouts/index.ts';
import type { Graded, Results } from '../results.ts';
import { isReadAgain, workOf } from './rows.ts';

/** What two rows of one student may have in common. Null says nothing. */
type Sign = (row: Graded) => string | null;

/** The class or id that follows a namesake's name. */
const LABEL = / \([^()]*\)$/;

/** Of the class or of the export, whichever is smaller. */
const LEAST_KNOWN = 1 / 4;

/** So many students may well all hand in again. */
const FEW = 3;

/** For each row of `earlier` that has one, its row in `fresh`. */
export function sameStudents(
  earlier: Results,
  fresh: Results,
  traits: WorkTraits,
): Map<Graded, Graded> {
  const { isClass, likeness } = namesFor(traits);
  const classOf = (row: Graded): string => {
    const words =
      foldersOf(row)
        .findLast(isClass)
        ?.split(/[\s_-]+/) ?? [];
    return words
      .map(plain)
      .filter((word) => !CLASS_WORDS.has(word))
      .join('');
  };
  const hasSameIds =
    earlier.layout === fresh.layout &&
    !LAYOUTS.find(({ name }) => name === fresh.layout)?.hasPassingIds;
  const mayBeOne = (before: Graded, now: Graded): boolean =>
    hasSameIds && before.id !== null && now.id !== null
      ? before.id === now.id
      : ['', classOf(now)].includes(classOf(before)) || classOf(now) === '';
  const named =
    (more: Sign): Sign =>
    (row) =>
      `${personOf(row)} ${more(row) ?? ''}`;

  const pairs = new Map<Graded, Graded>();
  const pairUp = (sign: Sign, isOne: typeof mayBeOne): void => {
    const paired = new Set(pairs.values());
    const before = groupBy(
      earlier.submissions.filter((row) => !pairs.has(row)),
      sign,
    );
    const open = fresh.submissions.filter((row) => !paired.has(row));
    for (const [shared, [now, rival]] of groupBy(open, sign)) {
      const [one, other] = (shared !== null && before.get(shared)) || [];
      if (one && !other && !rival && isOne(one, now)) pairs.set(one, now);
    }
  };

  pairUp(
    ({ files }) => files.join('\n') || null,
    (before, now) => isReadAgain(before.origin, now.origin),
  );
  if (hasSameIds) pairUp(({ id }) => id, mayBeOne);
  const surestFirst: Sign[] = [
    named((row) => foldersOf(row).join('/')),
    named(classOf),
    named(workOf),
    ({ student }) => student,
    personOf,
    // `aertsnoor.py` and `NoorAerts.py` have no words to sort.
    ({ student }) => plain(student.replace(LABEL, '')) || null,
    // By itself, `Claes Bo - spel.py` is taken for one long name.
    ({ student }) => {
      const pieces = student.split(' - ').filter((piece) => likeness(piece) > LIKENESS.nobody);
      return personOf({ student: pieces.join(' ') }) || null;
    },
  ];
  for (const sign of surestFirst) pairUp(sign, mayBeOne);
  return pairs;
}

/**
 * Whether enough of an export's students are in the class to add it without asking. A namesake is
 * not enough, and neither is an id under another name.
 */
export function looksLikeLateWork(
  earlier: Results,
  fresh: Results,
  { traits }: { readonly traits: WorkTraits },
): boolean {
  const known = [...sameStudents(earlier, fresh, traits)].filter(
    ([before, now]) =>
      [before.student, before.alias].includes(now.student) ||
      personOf(before) === personOf(now) ||
      workOf(before) === workOf(now),
  );
  return (
    known.length >= LEAST_KNOWN * Math.min(earlier.submissions.length, fresh.submissions.length)
  );
}

/** Next week's export has the same students, and often some of the same names in its code. */
export function replacesMostWork(
  earlier: Results,
  fresh: Results,
  { traits }: { readonly traits: WorkTraits },
): boolean {
  const hasWork = ({ verdict }: Graded): boolean => verdict.kind !== 'nothing-handed-in';
  const replaced = [...sameStudents(earlier, fresh, traits)].filter(
    ([before, now]) => hasWork(before) && hasWork(now) && workOf(before) !== workOf(now),
  );
  return replaced.length > Math.max(FEW, earlier.submissions.filter(hasWork).length / 2);
}

/** The name under which a student goes on. Namesakes keep what tells them apart. */
export function lastingName(before: Graded, now: Graded): Pick<Graded, 'student' | 'alias'> {
  // A platform knows a name better than a file that came by mail does.
  const isRenamed =
    isReadAgain(before.origin, now.origin) ||
    (now.id !== null && before.alias === undefined && personOf(before) !== personOf(now));
  const isToldApart = LABEL.test(now.student) && !LABEL.test(before.alias ?? before.student);
  if (isRenamed || isToldApart) return { student: now.student };
  return { student: before.student, ...(before.alias !== undefined && { alias: before.alias }) };
}

/** `Aerts Noor`, `noor_aerts` and `Noor Aerts (4B)` are written the same. */
export function personOf({ student }: Pick<Graded, 'student'>): string {
  const words = student.replace(LABEL, '').split(/[\s,._-]+/);
  return words.map(plain).filter(Boolean).sort().join(' ') || student;
}

function foldersOf({ files: [first = ''] }: Graded): string[] {
  return first.split(/[/\\]/).slice(0, -1);
}
