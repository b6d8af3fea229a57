// A run as its user would see it: typed answers set apart, and the facts marked.

import { highest } from '../../../grading/intake/collections.ts';
import type { ShownRun, ShownStep } from '../../../grading/verdict.ts';
import type { Case } from '../folder/case.ts';
import { choiceFor, factsOf, type Reading } from '../screens/reading.ts';
import type { Token } from '../screens/tokens.ts';
import { linesOf, type Transcript } from '../screens/transcript.ts';
import { tokenizerFor } from './overhearing.ts';
import type { Pooled } from './pool.ts';

const MOST_LINES = 24;
const LONGEST_LINE = 160;

export function keptIn(screen: string, one: Case, reading: Reading): Token[] {
  const tokens = one.compare === 'facts' ? tokenizerFor(one.phrases).tokensIn(screen) : [];
  return tokens.filter((token) => choiceFor(token, reading) !== 'dropped');
}

/** The open run that shows most of these slots, and of those the shortest. */
export function runWith(
  slots: readonly string[],
  pool: readonly Pooled[],
  reading: Reading,
): ShownRun['steps'] {
  const runs = pool
    .filter(({ answer }) => !answer.isHidden)
    .flatMap(({ answer, runs: { shares } }) => shares.map(([run]) => ({ answer, run })));
  const best = highest(runs, ({ answer, run: { turns } }) => {
    const kept = new Set(
      turns.flatMap(({ screen }) => keptIn(screen, answer, reading).map(({ slot }) => slot)),
    );
    return [slots.filter((slot) => kept.has(slot)).length, -turns.length];
  });
  return best ? stepsOf(best.run, best.answer, reading) : [];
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
      const shown = kept.filter((token) => token.line === line && token.end <= LONGEST_LINE);
      const facts = withoutOverlap(shown).map((tokens) => ({
        start: Math.min(...tokens.map(({ start }) => start)),
        end: Math.max(...tokens.map(({ end }) => end)),
        fact: [
          ...new Set(tokens.flatMap((token) => factsOf(token, choiceFor(token, reading), one))),
        ].join(', '),
      }));
      return { text: text.slice(0, LONGEST_LINE), ...(facts.length > 0 && { facts }) };
    });
    const answered =
      typed === null || at === last ? lines : lines.with(-1, { text: '', ...lines.at(-1), typed });
    return answered.filter((step) => step.text.trim() || step.typed !== undefined);
  });
  return steps.length > MOST_LINES ? [{ text: '…' }, ...steps.slice(-MOST_LINES)] : steps;
}

/** A sentence that got a meaning may hold numbers and words too. Those are marked as one. */
function withoutOverlap(tokens: readonly Token[]): Token[][] {
  const groups: Token[][] = [];
  for (const token of tokens) {
    const last = groups.at(-1);
    if (last?.some(({ end }) => token.start < end)) last.push(token);
    else groups.push([token]);
  }
  return groups;
}
