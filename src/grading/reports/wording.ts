// How the sentences of a class were read, each once, and what most of the class does not show.

import { keyOf } from '../../formats/terms.ts';
import type { Language } from '../../i18n/language.ts';
import { glossesOf, readingIn, unknownIn } from '../decisions/glosses.ts';
import { groupBy } from '../intake/collections.ts';
import type { Graded, Results } from '../results.ts';
import { findingsOf, type Reading, type Verdict } from '../verdict.ts';
import { wordingText } from './wording-text.ts';

export interface Usage {
  readonly sentence: string;
  /** The commonest first. */
  readonly meanings: readonly string[];
  readonly students: readonly Graded[];
}

export interface MissedFact {
  readonly fact: string;
  readonly students: readonly Graded[];
}

/** What the reader's statement calls a meaning. */
export function meaningSaid({ meanings }: Results, name: string, language: Language): string {
  return meanings && Object.hasOwn(meanings, name) ? (meanings[name]?.[language] ?? name) : name;
}

/** The sentences that wait for the teacher's word, with the meanings that would fit. */
export function unknownSentences(results: Results): Usage[] {
  return usages(results, unknownIn);
}

/** The sentences that got a meaning from the assignment's list. Those of one meaning stand together. */
export function knownSentences(results: Results): Usage[] {
  const unknown = new Set(unknownSentences(results).map(({ sentence }) => keyOf(sentence)));
  return usages(results, (verdict) => readingIn(verdict)?.sentences ?? [])
    .filter(({ sentence }) => !unknown.has(keyOf(sentence)))
    .sort(
      (a, b) =>
        a.meanings.length - b.meanings.length || a.meanings.join().localeCompare(b.meanings.join()),
    );
}

function usages(results: Results, usedIn: (verdict: Verdict) => Reading['sentences']): Usage[] {
  const settled = new Set(glossesOf(results).map(({ sentence }) => keyOf(sentence)));
  const uses = results.submissions.flatMap((graded) =>
    usedIn(graded.verdict).map((use) => ({ ...use, graded })),
  );
  return commonestFirst(uses, ({ sentence }) => keyOf(sentence))
    .filter(([{ sentence }]) => !settled.has(keyOf(sentence)))
    .map((all) => ({
      sentence: all[0].sentence,
      meanings: commonestFirst(all, ({ meaning }) => meaning).map(([{ meaning }]) => meaning),
      students: [...new Set(all.map(({ graded }) => graded))],
    }));
}

function commonestFirst<Item>(
  items: readonly Item[],
  by: (item: Item) => string,
): [Item, ...Item[]][] {
  return [...groupBy(items, by).values()].sort((a, b) => b.length - a.length);
}

/** What more than half of those who handed in code do not show. Perhaps the task never asked for it. */
export function missedByMost(results: Results, language: Language): MissedFact[] {
  const misses = results.submissions.flatMap((graded) => {
    const { faults } = findingsOf(graded.verdict);
    const facts = new Set(faults.flatMap(({ explanation }) => explanation[language].missed ?? []));
    return [...facts].map((fact) => ({ fact, graded }));
  });
  return commonestFirst(misses, ({ fact }) => fact)
    .filter(({ length }) => length > Math.max(1, programsIn(results) / 2))
    .map((all) => ({ fact: all[0].fact, students: all.map(({ graded }) => graded) }));
}

export function missedLines(results: Results, language: Language): string[] {
  return missedByMost(results, language).map(({ fact, students }) =>
    wordingText[language].missed(students.length, programsIn(results), fact),
  );
}

function programsIn({ submissions }: Results): number {
  return submissions.filter(({ program }) => program.length > 0).length;
}
