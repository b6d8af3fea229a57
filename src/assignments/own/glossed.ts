// What the teacher said of a class's sentences goes for the work. The model is read as it was.

import type { Gloss } from '../../grading/verdict.ts';
import { casesIn, type Key } from './key.ts';
import { meaningOf, type Phrases } from './screens/vocabulary.ts';

export function glossed(key: Key, glosses: readonly Gloss[]): Key {
  if (glosses.length === 0) return key;
  const phrases: Phrases = [
    ...(casesIn(key)[0]?.phrases ?? []),
    ...glosses.map(
      ({ sentence, meaning }) => [sentence, meaning === null ? null : meaningOf(meaning)] as const,
    ),
  ];
  const parts = key.parts.map((part) => ({
    ...part,
    cases: part.cases.map((answer) => ({ ...answer, phrases })),
  }));
  return { ...key, parts };
}
