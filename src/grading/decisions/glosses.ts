// The teacher says what a sentence means, for the whole class.

import { keyOf } from '../../formats/terms.ts';
import { withVerdicts } from '../late-work/edition.ts';
import type { Results } from '../results.ts';
import type { Gloss, Reading, Verdict } from '../verdict.ts';

/**
 * Those that count. One whose meaning the assignment has lost would fail all who say it, so it rests
 * until that meaning is back.
 */
export function glossesOf({ glosses = [], meanings = {} }: Results): Gloss[] {
  return glosses.filter(
    ({ meaning }) =>
      meaning === null || Object.hasOwn(meanings, meaning) || !isNaN(Number(meaning)),
  );
}

/** Without a `meaning`, the teacher's word is taken back. Work that shows the sentence becomes due. */
export function withGloss(results: Results, sentence: string, meaning?: Gloss['meaning']): Results {
  const { glosses = [], submissions } = results;
  const key = keyOf(sentence);
  const earlier = glosses.find((one) => keyOf(one.sentence) === key);
  if (earlier?.meaning === meaning) return results;

  const holdsIt = (line: string): boolean => ` ${line} `.includes(` ${key} `);
  const isConcerned = (verdict: Verdict): boolean => {
    const [reading, unknown] = [readingIn(verdict), unknownIn(verdict)];
    if (reading) return reading.lines?.some(holdsIt) ?? true;
    // Work may wait for one sentence because of what was said of another.
    return unknown.some((one) => earlier !== undefined || holdsIt(keyOf(one.sentence)));
  };
  return {
    ...results,
    glosses: [
      ...glosses.filter((one) => one !== earlier),
      ...(meaning === undefined ? [] : [{ sentence, meaning }]),
    ],
    submissions: submissions.map((row) =>
      [row.verdict, row.revision?.original.verdict].some((one) => one && isConcerned(one))
        ? withVerdicts(row, ({ verdict }) =>
            isConcerned(verdict) ? { ...verdict, isStale: true } : verdict,
          )
        : row,
    ),
  };
}

export function readingIn(verdict: Verdict): Reading | undefined {
  if (verdict.kind === 'not-judged') return verdict.byParts?.reading;
  return verdict.kind === 'judged' ? verdict.reading : undefined;
}

/** The sentences that work waits for, each with the meaning that would fit. */
export function unknownIn(verdict: Verdict): Reading['sentences'] {
  return verdict.kind === 'not-judged' && verdict.problem.code === 'unknown-wording'
    ? verdict.problem.values.sentences
    : [];
}
