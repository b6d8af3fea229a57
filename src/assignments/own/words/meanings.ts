// A meaning is called by the phrase that the reader's own statement has for it.

import type { Task } from '../../../grading/assignment.ts';
import type { Meanings } from '../../../grading/verdict.ts';
import { inEachLanguage, type Translated } from '../../../i18n/translated.ts';
import { tokenizerFor } from '../dialogue/overhearing.ts';
import type { Case } from '../folder/case.ts';
import type { Phrases } from '../screens/vocabulary.ts';

/** The phrases for a meaning in a statement, in their order. */
export function phrasesIn(statement: string, phrases: Phrases): (meaning: string) => string[] {
  const { found } = tokenizerFor(phrases).vocabulary.read(statement);
  return (meaning) =>
    found
      .filter((one) => one.meaning === meaning)
      .map(({ start, end }) => statement.slice(start, end).toLowerCase());
}

/** For the teacher, who knows a meaning best by its own name. Null where no case is compared by its facts. */
export function meaningsIn(cases: readonly Case[], task: Translated<Task>): Meanings | null {
  const phrases = cases.find(({ compare }) => compare === 'facts')?.phrases;
  if (!phrases) return null;
  const used = inEachLanguage((language) => phrasesIn(task[language].statement, phrases));
  const names = new Set(
    phrases.flatMap(([, meaning]) => (meaning === null ? [] : String(meaning))),
  );
  const calledOf = (name: string): Translated<string> =>
    inEachLanguage((language) => {
      const all = used[language](name);
      return all.includes(name) ? name : (all.at(-1) ?? name);
    });
  return Object.fromEntries([...names].map((name) => [name, calledOf(name)]));
}
