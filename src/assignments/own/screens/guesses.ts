// What a sentence that is not in the list could mean.

import type { Runs } from './expectation.ts';
import type { Guesses, Hearing } from './kinds.ts';
import type { Fact } from './reading.ts';
import { remembered } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

/** "None at all" and "in one go" are said without a figure, whether the teacher thought of it or not. */
const SMALL_NUMBERS = [0, 1];

const STAGES = ['first', 'middle', 'last'] as const;

/**
 * A sentence that comes whatever happens cannot stand for what comes only sometimes. Without that
 * rule, "Try again" after every guess would be the hint in a case that needs just one of the two.
 */
export function guessesFor(hearings: readonly Hearing[], vocabulary: Vocabulary): Guesses {
  const candidates = [...new Set([...vocabulary.meanings, ...SMALL_NUMBERS])];
  const stages = STAGES.map((stage) => ({
    slots: inAll(
      hearings.map(({ work }) => work),
      stage,
      ({ slot }) => slot,
    ),
    facts: inAll(
      hearings.map(({ model }) => model.runs),
      stage,
      (fact) => fact,
    ),
  }));
  const known = new Map<string, Fact[]>();
  return ({ slot, domain }) =>
    remembered(known, slot, () =>
      candidates.filter(
        (meaning) =>
          (typeof meaning === 'number') === (domain === 'numbers') &&
          stages.every(({ slots, facts }) => !slots.includes(slot) || facts.includes(meaning)),
      ),
    );
}

/** What every screen at this stage of a run holds. */
function inAll<Item, Key>(
  cases: readonly Runs<{ readonly screens: readonly (readonly Item[])[] }>[],
  stage: (typeof STAGES)[number],
  keyOf: (item: Item) => Key,
): Key[] {
  const [first = [], ...others] = new Set(
    cases.flatMap(({ shares }) =>
      shares.flatMap(([{ screens }]) =>
        stage === 'first'
          ? screens.slice(0, 1)
          : screens.slice(1).slice(...(stage === 'last' ? [-1] : [0, -1])),
      ),
    ),
  );
  return first
    .map(keyOf)
    .filter((key) => others.every((screen) => screen.some((one) => keyOf(one) === key)));
}
