// What the teacher is told of the class as a whole.

import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import type { GradebookReport } from '../gradebooks/fill.ts';
import { groupBy } from '../intake/collections.ts';
import { markOf } from '../mark.ts';
import type { Graded, Results } from '../results.ts';
import { hasSeveralChecks } from '../scheme.ts';
import { findingsOf } from '../verdict.ts';
import { gradingText } from '../words.ts';

/** The titles of a student's faults, each once. */
export function faultTitles({ verdict }: Graded, language: Language): string[] {
  return [
    ...new Set(findingsOf(verdict).faults.map(({ explanation }) => explanation[language].title)),
  ];
}

/** The class under headings: each fault, the commonest first; then correct, missing and not judged. */
export function groupClass(results: Results, language: Language): [heading: string, Graded[]][] {
  const { submissions } = results;
  const text = gradingText[language];
  const faults = submissions.flatMap((one) =>
    faultTitles(one, language).map((title) => ({ title, one })),
  );
  const groups: [string, Graded[]][] = [
    ...Array.from(
      groupBy(faults, ({ title }) => title),
      ([title, all]): [string, Graded[]] => [title, all.map(({ one }) => one)],
    ).sort(([, a], [, b]) => b.length - a.length),
    [text.allCorrect, submissions.filter((one) => markOf(one, results).status === 'pass')],
    [text.missing, submissions.filter(({ verdict }) => verdict.kind === 'nothing-handed-in')],
    [text.notJudged, submissions.filter(({ verdict }) => verdict.kind === 'not-judged')],
  ];
  return groups.filter(([, students]) => students.length > 0);
}

/** The files that are in nobody's submission, under headings. */
export function leftOut(
  { skipped, superseded }: Results,
  language: Language,
): [heading: string, readonly string[]][] {
  const text = gradingText[language];
  const lists: [string, readonly string[]][] = [
    [text.skipped(skipped.length), skipped],
    [text.superseded(superseded.length), superseded],
  ];
  return lists.filter(([, paths]) => paths.length > 0);
}

/** How the class was read, and how else it could be. */
export function layoutLines({ layout, otherLayouts }: Results, language: Language): string[] {
  const text = gradingText[language];
  return [
    text.layout(layout),
    ...otherLayouts.map((other) => text.otherLayout(other.layout, other.students)),
  ];
}

/** It names the assignment, so that a class that was marked for another one stands out. */
export function checkedLine(results: Results, language: Language): string {
  const { assignment, submissions, runtime } = results;
  const text = gradingText[language];
  const checked = submissions.filter(({ verdict }) => verdict.kind !== 'not-judged');
  const sentences = [
    text.assignment(assignment),
    hasSeveralChecks(results.parts) && text.credits[results.credit],
    runtime.version && text.checked(checked.length, `${runtime.name} ${runtime.version}`),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function lookAlikeLines({ similar }: Results, language: Language): string[] {
  return similar.map(({ students, share }) =>
    gradingText[language].lookAlike(students, STYLES[language].share(share)),
  );
}

/** How many marks went into a gradebook, and whose did not. */
export function gradebookLines(
  { platform, filled, ...lists }: GradebookReport,
  language: Language,
): string[] {
  const text = gradingText[language].gradebook;
  const kinds = [
    'replaced',
    'forGroup',
    'withoutMark',
    'locked',
    'onlyInClass',
    'onlyInGradebook',
  ] as const;
  return [
    text.filled(filled.length, platform),
    ...kinds
      .filter((kind) => lists[kind].length > 0)
      .map((kind) => `${text[kind]}: ${lists[kind].join('; ')}`),
  ];
}
