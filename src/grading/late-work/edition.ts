// An assignment, or Raadlab, may change while a class is being marked.

import type { Assignment } from '../assignment.ts';
import { weighedAs } from '../decisions/points.ts';
import { WAITING, type Graded, type Results } from '../results.ts';
import { checksOf, type CheckName, type Part } from '../scheme.ts';
import type { Verdict } from '../verdict.ts';

/** Raised in each release that may give the same work another verdict. */
const JUDGES = 2;

export function editionOf({ name, edition = name }: Assignment): string {
  return `${JUDGES} ${edition}`;
}

/** An assignment stays the same one under a new title, or with new cases, but not with both. */
export function isFor(results: Results, assignment: Assignment): boolean {
  return results.assignment === assignment.name || results.edition === editionOf(assignment);
}

/** The class for an assignment that may have changed: each verdict stands until there is a new one. */
export function underEdition(results: Results, assignment: Assignment): Results {
  const [{ name, parts }, edition] = [assignment, editionOf(assignment)];
  const namesIn = (some: Results['parts']): string =>
    JSON.stringify(some.map((part) => part.name).sort());
  const hasSameParts = namesIn(parts) === namesIn(results.parts);
  const renewed = ({ program, verdict }: Pick<Graded, 'program' | 'verdict'>): Verdict => {
    if (program.length === 0) return verdict;
    // A verdict says nothing of a part that is new, which would earn its points unseen.
    if (!hasSameParts) return WAITING;
    // What kept work from being judged may have passed.
    const holds = verdict.kind === 'judged' && edition === results.edition;
    return holds ? verdict : { ...withKnownChecks(verdict, parts), isStale: true };
  };
  return {
    ...results,
    assignment: name,
    edition,
    parts: weighedAs(results.parts, parts),
    ...((assignment.meanings ?? results.meanings) && { meanings: assignment.meanings ?? {} }),
    submissions: results.submissions.map((row) => withVerdicts(row, renewed)),
    lapsed: results.lapsed.map((one) =>
      one.kept?.assignment === results.assignment
        ? { ...one, kept: { ...one.kept, assignment: name } }
        : one,
    ),
  };
}

/** A fault in a check that is gone must not become free, so it costs its whole parts. */
function withKnownChecks(verdict: Verdict, parts: readonly Part[]): Verdict {
  if (verdict.kind !== 'judged') return verdict;
  const isKnown = ({ part, check }: CheckName): boolean =>
    parts.some((one) => one.name === part && checksOf(one).some(({ name }) => name === check));
  const faults = verdict.faults.map(({ checks, ...fault }) =>
    checks?.every(isKnown) ? { ...fault, checks } : fault,
  );
  return { ...verdict, faults };
}

/** Verdicts of version 1 stop at a part's first wrong case, so they cannot be given credit by checks. */
export function lacksChecks({ edition, submissions }: Results): boolean {
  return (
    edition === '' ||
    submissions.some(({ verdict }) => verdict.kind === 'judged' && verdict.isStale)
  );
}

export function withVerdicts(
  row: Graded,
  verdictOf: (work: Pick<Graded, 'program' | 'verdict'>) => Verdict,
): Graded {
  const { revision } = row;
  const original = revision && { ...revision.original, verdict: verdictOf(revision.original) };
  return { ...row, verdict: verdictOf(row), revision: original && { ...revision, original } };
}
