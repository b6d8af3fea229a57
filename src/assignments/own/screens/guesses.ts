// What a sentence that is not in the list could mean.

import type { Runs } from './expectation.ts';
import type { Guesses, Hearing } from './kinds.ts';
import { within, type Fact } from './reading.ts';
import { remembered, type Domain } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

/** "None at all" and "in one go" are said without a figure, whether the teacher thought of it or not. */
const SMALL_NUMBERS = [0, 1];

const STAGES = ['first', 'middle', 'last'] as const;
type Stage = (typeof STAGES)[number];

/**
 * A sentence that comes whatever happens cannot stand for what comes only sometimes. Without that
 * rule, "Try again" after every guess would be the hint in a case that needs just one of the two.
 */
export function guessesFor(hearings: readonly Hearing[], vocabulary: Vocabulary): Guesses {
  const candidates = [...new Set([...vocabulary.meanings, ...SMALL_NUMBERS])];
  const constants = {
    numbers: constantsIn(hearings, 'numbers'),
    words: constantsIn(hearings, 'words'),
  };
  const known = new Map<string, Fact[]>();
  return ({ slot, domain }) =>
    remembered(known, slot, () =>
      within(domain, candidates).filter((meaning) =>
        constants[domain].every(
          ({ slots, facts }) => !slots.includes(slot) || facts.includes(meaning),
        ),
      ),
    );
}

/** For each stage, what the work and the model always show where the model has something to tell. */
function constantsIn(
  hearings: readonly Hearing[],
  domain: Domain,
): { slots: string[]; facts: Fact[] }[] {
  const cases = hearings.map(({ work, model }) => {
    const telling = new Set<number>();
    for (const [{ screens }] of model.runs.shares)
      for (const [at, facts] of screens.entries())
        if (within(domain, facts).length > 0) telling.add(at);
    return { work, model: model.runs, telling };
  });
  return STAGES.map((stage) => {
    const screensOf = <Screen>(
      { shares }: Runs<{ readonly screens: readonly Screen[] }>,
      telling: ReadonlySet<number>,
    ): Screen[] =>
      shares.flatMap(([{ screens }]) =>
        screens.filter(
          (_, at) =>
            stageOf(at, screens.length) === stage && (stage !== 'middle' || telling.has(at)),
        ),
      );
    const shown = new Set(cases.flatMap(({ work, telling }) => screensOf(work, telling)));
    return {
      slots: inAll(Array.from(shown, (tokens) => tokens.map(({ slot }) => slot))),
      facts: inAll(cases.flatMap(({ model, telling }) => screensOf(model, telling))),
    };
  });
}

function stageOf(at: number, screens: number): Stage {
  if (at === 0) return 'first';
  return at === screens - 1 ? 'last' : 'middle';
}

function inAll<Item>([first = [], ...others]: readonly (readonly Item[])[]): Item[] {
  return first.filter((item) => others.every((other) => other.includes(item)));
}
