// The shortest run that shows what is wrong with a dialogue, and the screen at which it does.

import { groupBy } from '../../../grading/intake/collections.ts';
import type { Runs } from '../screens/expectation.ts';
import { choiceFor, inOrder, kindOf, within, type Course, type Fact } from '../screens/reading.ts';
import type { Choices } from '../screens/solutions.ts';
import { DOMAINS, type Domain } from '../screens/tokens.ts';
import type { Transcript } from '../screens/transcript.ts';
import { changeTo, type Change } from './changes.ts';
import { happensIn, skewIn, type Skew } from './chances.ts';
import { courseIn, tokenizerFor } from './overhearing.ts';
import { expectationOf, type Pooled } from './pool.ts';

export type Misstep = {
  readonly transcript: Transcript;
  readonly reading: Choices;
  /** The index of the screen. */
  readonly at: number;
  readonly found: readonly Fact[];
} & (
  | {
      /** `elsewhere`: the screen is right, but a word of it also comes where it should not. */
      readonly kind:
        'crash' | 'order' | 'facts' | 'elsewhere' | 'extra-question' | 'missing-question';
      readonly wanted: readonly (readonly Fact[])[];
      /** Whether other facts would be wanted after other screens than these. */
      readonly contradicts: boolean;
    }
  | { readonly kind: 'chances'; readonly skew: Skew }
);

/** A screen, and what follows it. */
interface Step {
  readonly facts: readonly Fact[];
  readonly then: ReturnType<typeof kindOf>;
}

type Run = readonly [transcript: Transcript, course: Course, share: number];

/**
 * A reading drops a word that comes where it should not, and then misses it where it should. With that
 * word counted, the screen that is really wrong shows, if it is in this case.
 */
export function misstepIn(pooled: Pooled, reading: Choices): Misstep | undefined {
  const misstep = firstIn(pooled, reading);
  if (misstep?.kind !== 'facts') return misstep;
  const { transcript, at, found, wanted } = misstep;
  const { lacking } = changeTo(wanted[0] ?? [], found);
  const uncounted = tokenizerFor(pooled.answer.phrases)
    .tokensIn(transcript.turns[at]?.screen ?? '')
    .filter((token) => token.kind === 'phrase' && lacking.includes(token.meaning))
    .filter((token) => choiceFor(token, reading) === 'dropped');
  if (uncounted.length === 0) return misstep;
  const fuller = new Map([...reading, ...uncounted.map(({ slot }) => [slot, 'plain'] as const)]);
  const other = misstepIn(pooled, fuller);
  return other?.kind === 'facts' ? other : { ...misstep, kind: 'elsewhere' };
}

function firstIn({ answer, runs }: Pooled, reading: Choices): Misstep | undefined {
  const model = expectationOf(answer);
  const all = runs.shares
    .map(([transcript, share]): Run => [transcript, courseIn(transcript, answer, reading), share])
    .sort(([a], [b]) => a.turns.length - b.turns.length);
  const longest = all.at(-1)?.[0].turns.length ?? 0;

  for (let at = 0; at < longest; at++) {
    const going = model.runs.shares
      .map(([course]) => course)
      .filter(({ screens }) => at < screens.length);
    const known = new Set(going.map((course) => pathOf(course, at)));
    const thens = new Set(going.map((course) => stepOf(course, at).then));
    const mayShow = ({ facts }: Step): boolean =>
      DOMAINS.every((domain) => model.at(at)?.distanceTo(domain, within(domain, facts)) === 0);
    const isPossible = (course: Course): boolean => {
      if (model.runs.size === null) return known.has(pathOf(course, at));
      // A sample of the model shows what each screen may hold, but not every way of getting there.
      const step = stepOf(course, at);
      return going.length === 0 ? step.then !== 'crashes' : thens.has(step.then) && mayShow(step);
    };
    const wrong = all.filter(([, course]) => at < course.screens.length && !isPossible(course));
    // A screen that is wrong whatever came before is plainer than one that contradicts an earlier one.
    const [transcript, course] =
      wrong.find(([, one]) => !mayShow(stepOf(one, at))) ?? wrong[0] ?? [];
    if (!transcript || !course) continue;
    const [step, past] = [stepOf(course, at), pastOf(course, at)];
    const alike = going.filter((other) => pastOf(other, at) === past);
    const slipAmong = (some: readonly Course[]): ReturnType<typeof slipOf> =>
      slipOf(
        step,
        some.map((other) => stepOf(other, at)),
        transcript,
        at,
      );
    // Wrong words may have come earlier too, so what came before says nothing where these are never right.
    const isNever = model.at(at)?.distanceTo('words', within('words', step.facts)) !== 0;
    const anyhow = slipAmong(going);
    const slip = alike.length > 0 && !isNever ? slipAmong(alike) : anyhow;
    const contradicts = !isSame(slip.wanted, anyhow.wanted);
    return { transcript, reading, at, found: step.facts, contradicts, ...slip };
  }
  return chancesIn(all, runs.size, model.runs, reading);
}

function slipOf(
  { facts, then }: Step,
  steps: readonly Step[],
  { turns }: Transcript,
  at: number,
): Pick<Exclude<Misstep, { kind: 'chances' }>, 'kind' | 'wanted'> {
  const options = [...groupBy(steps, (step) => JSON.stringify(step.facts)).values()].map(
    ([one]) => one.facts,
  );
  const costs = options.map((other) => costOf(changeTo(other, facts)));
  const least = Math.min(...costs);
  const wanted = options.filter((_, one) => costs[one] === least);
  const sorted = (some: readonly Fact[]): string => JSON.stringify(inOrder(some, { order: 'any' }));

  if (then === 'crashes') return { kind: 'crash', wanted };
  // A program that goes on instead of ending lacks the facts of the end too, but that is not its fault.
  const isOnCourse = options.some((other) =>
    within('words', facts).every((one) => other.includes(one)),
  );
  if (
    options.some((other) => isSame(other, facts)) ||
    (isOnCourse && steps.every((step) => step.then !== then))
  )
    return { kind: then === 'asks' ? 'extra-question' : 'missing-question', wanted: [] };
  const reordered = options.filter((other) => sorted(other) === sorted(facts));
  if (reordered.length > 0) return { kind: 'order', wanted: reordered };
  const isNewQuestion = turns.findIndex(({ question }) => question === turns[at]?.question) === at;
  if (facts.length === 0 && then === 'asks' && at > 0 && isNewQuestion)
    return { kind: 'extra-question', wanted };
  const onlyAsks = steps.every((step) => step.facts.length === 0 && step.then === 'asks');
  return onlyAsks ? { kind: 'missing-question', wanted: [] } : { kind: 'facts', wanted };
}

/** A wrong word is likelier than a wrong number, since a program draws numbers and concludes in words. */
function costOf({ lacking, surplus }: Change): number {
  const inDomain = (domain: Domain, replaced: number): number => {
    const sizes = [lacking, surplus].map((facts) => within(domain, facts).length);
    return replaced * Math.min(...sizes) + 3 * (Math.max(...sizes) - Math.min(...sizes));
  };
  return inDomain('words', 4) + inDomain('numbers', 6);
}

function chancesIn(
  all: readonly Run[],
  size: number | null,
  model: Runs<Course>,
  reading: Choices,
): Misstep | undefined {
  const skew = skewIn({ shares: all.map(([, course, share]) => [course, share]), size }, model);
  if (!skew) return undefined;
  const [transcript, course] =
    all.find(([, one]) => happensIn(one, skew)) ??
    all.find(([{ turns }]) => turns.length > skew.at) ??
    all.at(-1) ??
    [];
  if (!transcript || !course) return undefined;
  const at = Math.min(skew.at, course.screens.length - 1);
  return { kind: 'chances', skew, transcript, reading, at, found: course.screens[at] ?? [] };
}

function isSame<Value>(a: Value, b: Value): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function stepOf({ screens, ending }: Course, at: number): Step {
  return { facts: screens[at] ?? [], then: at < screens.length - 1 ? 'asks' : kindOf(ending) };
}

function pastOf({ screens }: Course, at: number): string {
  return JSON.stringify(screens.slice(0, at));
}

function pathOf(course: Course, at: number): string {
  return pastOf(course, at) + JSON.stringify(stepOf(course, at));
}
