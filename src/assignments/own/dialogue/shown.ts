// A run as its user would see it: typed answers set apart, and the facts marked.

import type { ShownRun, ShownStep } from '../../../grading/verdict.ts';
import type { Case } from '../folder/case.ts';
import { choiceFor, factsOf, type Reading } from '../screens/reading.ts';
import type { Token } from '../screens/tokens.ts';
import { linesOf, type Transcript } from '../screens/transcript.ts';
import { tokenizerFor } from './overhearing.ts';

const MOST_LINES = 24;
const LONGEST_LINE = 160;

export function keptIn(screen: string, one: Case, reading: Reading): Token[] {
  const tokens = one.compare === 'facts' ? tokenizerFor(one.phrases).tokensIn(screen) : [];
  return tokens.filter((token) => choiceFor(token, reading) !== 'dropped');
}

/** Up to and with the screen at `last`. A long run keeps its end. */
export function stepsOf(
  { turns }: Transcript,
  one: Case,
  reading: Reading,
  last = Infinity,
): ShownRun['steps'] {
  const steps = turns.slice(0, last + 1).flatMap(({ screen, typed }, at): ShownStep[] => {
    const kept = keptIn(screen, one, reading);
    const lines = linesOf(screen).map(({ text }, line): ShownStep => {
      const facts = kept
        .filter((token) => token.line === line && token.end <= LONGEST_LINE)
        .map((token) => ({
          start: token.start,
          end: token.end,
          fact: factsOf(token, choiceFor(token, reading), one).join(', '),
        }));
      return { text: text.slice(0, LONGEST_LINE), ...(facts.length > 0 && { facts }) };
    });
    const answered =
      typed === null || at === last ? lines : lines.with(-1, { text: '', ...lines.at(-1), typed });
    return answered.filter((step) => step.text.trim() || step.typed !== undefined);
  });
  return steps.length > MOST_LINES ? [{ text: '…' }, ...steps.slice(-MOST_LINES)] : steps;
}
