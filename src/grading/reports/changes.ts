// What the latest export meant for the class.

import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import { markOf, scoreNow } from '../mark.ts';
import type { Change, Graded, Lapsed, Results } from '../results.ts';
import { gradingText } from '../words.ts';

const KINDS = ['added', 'changed', 'absent'] as const;

export function changesIn({ submissions }: Results): Record<Change['kind'], Graded[]> {
  const of = (kind: Change['kind']): Graded[] =>
    submissions.filter(({ change }) => change?.kind === kind);
  return { added: of('added'), changed: of('changed'), absent: of('absent') };
}

/** Who is new, changed and absent, under headings. */
export function changeLists(results: Results, language: Language): [heading: string, string[]][] {
  const shown = (score: number | null): string =>
    score === null ? '–' : STYLES[language].number(score);
  const named = (graded: Graded): string => {
    const { student, change } = graded;
    const now = shown(markOf(graded, results).score);
    if (change?.kind !== 'changed')
      return change?.kind === 'added' ? `${student} (${now})` : student;
    return `${student} (${shown(scoreNow(change.before, results.parts))} → ${now})`;
  };
  const changes = changesIn(results);
  return KINDS.filter((kind) => changes[kind].length > 0).map((kind) => [
    gradingText[language].changes[kind],
    changes[kind].map(named),
  ]);
}

export function unseenLapsed({ lapsed }: Results): Lapsed[] {
  return lapsed.filter(({ isSeen }) => !isSeen);
}

/** What a decision was, so that it can be made again. */
export function decisionSaid(
  { adjustment, wasRevised }: Pick<Lapsed, 'adjustment' | 'wasRevised'>,
  language: Language,
): string {
  const text = gradingText[language];
  const score =
    typeof adjustment?.score === 'number' && text.score(adjustment.score, adjustment.outOf);
  const revised = wasRevised && STYLES[language].either(Object.values(text.revised));
  const parts = adjustment?.parts?.map(
    (one) => `${one.name} ${text.score(one.score ?? 0, one.outOf)}`,
  );
  return [score, ...(parts ?? []), adjustment?.comment, revised].filter(Boolean).join('; ');
}

export function lapsedLines(results: Results, language: Language): string[] {
  return unseenLapsed(results).map((one) => `${one.student}: ${decisionSaid(one, language)}`);
}
