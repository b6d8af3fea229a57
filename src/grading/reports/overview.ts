// What the teacher is told of the class as a whole.

import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import type { GradebookReport } from '../gradebooks/fill.ts';
import { groupBy } from '../intake/collections.ts';
import { markOf } from '../mark.ts';
import type { Graded, Lapsed, Results } from '../results.ts';
import { findingsOf } from '../verdict.ts';
import { gradingText } from '../words.ts';

/** The titles of a student's faults, each once. */
export function faultTitles({ verdict }: Graded, language: Language): string[] {
  return [
    ...new Set(findingsOf(verdict).faults.map(({ explanation }) => explanation[language].title)),
  ];
}

/** The class under headings: each fault, the commonest first; then correct, missing and not judged. */
export function groupClass(
  { submissions, parts }: Results,
  language: Language,
): [heading: string, Graded[]][] {
  const text = gradingText[language];
  const faults = submissions.flatMap((one) =>
    faultTitles(one, language).map((title) => ({ title, one })),
  );
  const groups: [string, Graded[]][] = [
    ...Array.from(
      groupBy(faults, ({ title }) => title),
      ([title, all]): [string, Graded[]] => [title, all.map(({ one }) => one)],
    ).sort(([, a], [, b]) => b.length - a.length),
    [text.allCorrect, submissions.filter((one) => markOf(one, parts).status === 'pass')],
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

export function checkedLine({ submissions, runtime }: Results, language: Language): string {
  const checked = submissions.filter(({ verdict }) => verdict.kind !== 'not-judged');
  return gradingText[language].checked(checked.length, `${runtime.name} ${runtime.version}`);
}

export function lookAlikeLines({ similar }: Results, language: Language): string[] {
  return similar.map(({ students, share }) =>
    gradingText[language].lookAlike(students, STYLES[language].share(share)),
  );
}

/** What a decision was, so that it can be made again. */
export function lapsedLine(
  { student, adjustment, wasRevised }: Lapsed,
  language: Language,
): string {
  const text = gradingText[language];
  const score =
    typeof adjustment?.score === 'number' && text.score(adjustment.score, adjustment.outOf);
  const revised = wasRevised && STYLES[language].either(Object.values(text.revised));
  return `${student}: ${[score, adjustment?.comment, revised].filter(Boolean).join('; ')}`;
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
