// The shortest run that shows what is wrong with a dialogue, and the screen at which it does.

import { groupBy, highest } from '../../../grading/intake/collections.ts';
import type { Runs } from '../screens/expectation.ts';
import { inOrder, kindOf, within, type Course, type Fact } from '../screens/reading.ts';
import type { Choices } from '../screens/solutions.ts';
import { DOMAINS } from '../screens/tokens.ts';
import type { Transcript } from '../screens/transcript.ts';
import { courseIn } from './overhearing.ts';
import { expectationOf, type Pooled } from './pool.ts';

export type Misstep = {
  readonly transcript: Transcript;
  readonly reading: Choices;
  /** The index of the screen. */
  readonly at: number;
  readonly found: readonly Fact[];
} & (
  | {
      readonly kind: 'crash' | 'order' | 'facts' | 'extra-question' | 'missing-question';
      readonly wanted: readonly (readonly Fact[])[];
    }
  /** Each run is possible, but `facts` come too often or too seldom there. */
  | {
      readonly kind: 'chances';
      readonly facts: readonly Fact[];
      readonly expected: number;
      readonly actual: number;
    }
);

/** A screen, and what follows it. */
interface Step {
  readonly facts: readonly Fact[];
  readonly then: ReturnType<typeof kindOf>;
}

type Run = readonly [transcript: Transcript, course: Course, share: number];

/** A fact that the model shows less often than this may well be missing from a sample. */
const SELDOM = 0.03;

export function misstepIn({ answer, runs }: Pooled, reading: Choices): Misstep | undefined {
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
    const steps = (alike.length > 0 ? alike : going).map((other) => stepOf(other, at));
    return { transcript, reading, at, found: step.facts, ...slipOf(step, steps, transcript, at) };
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
  const nearness = (other: readonly Fact[]): number =>
    other.reduce<number>(
      (sum, fact) => sum + (facts.includes(fact) ? (typeof fact === 'string' ? 2 : 1) : 0),
      0,
    );
  const most = Math.max(...options.map(nearness));
  const wanted = options.filter((other) => nearness(other) === most);
  const isSame = (other: readonly Fact[]): boolean =>
    JSON.stringify(other) === JSON.stringify(facts);
  const sorted = (some: readonly Fact[]): string => JSON.stringify(inOrder(some, { order: 'any' }));

  if (then === 'crashes') return { kind: 'crash', wanted };
  if (options.some(isSame))
    return { kind: then === 'asks' ? 'extra-question' : 'missing-question', wanted: [] };
  const reordered = options.filter((other) => sorted(other) === sorted(facts));
  if (reordered.length > 0) return { kind: 'order', wanted: reordered };
  const isNewQuestion = turns.findIndex(({ question }) => question === turns[at]?.question) === at;
  if (facts.length === 0 && then === 'asks' && at > 0 && isNewQuestion)
    return { kind: 'extra-question', wanted };
  const onlyAsks = steps.every((step) => step.facts.length === 0 && step.then === 'asks');
  return onlyAsks ? { kind: 'missing-question', wanted: [] } : { kind: 'facts', wanted };
}

/** A fact that never comes tells most. Otherwise it is the screen whose chance is furthest off. */
function chancesIn(
  all: readonly Run[],
  size: number | null,
  model: Runs<Course>,
  reading: Choices,
): Misstep | undefined {
  const isExact = size === null && model.size === null;
  const events = new Map<
    string,
    { at: number; facts: readonly Fact[]; expected: number; actual: number; run?: Run }
  >();
  const count = (course: Course, share: number, run?: Run): void => {
    for (const [at, facts] of course.screens.entries()) {
      for (const some of [
        ...(facts.length > 1 && isExact ? [facts] : []),
        ...[...new Set(facts)].map((one) => [one]),
      ]) {
        const key = JSON.stringify([at, some]);
        const event = events.get(key) ?? { at, facts: some, expected: 0, actual: 0 };
        event[run ? 'actual' : 'expected'] += share;
        if (run) event.run ??= run;
        events.set(key, event);
      }
    }
  };
  for (const [course, share] of model.shares) count(course, share);
  for (const run of all) count(run[1], run[2], run);

  const off = [...events.values()].filter(
    ({ expected, actual }) => Math.abs(expected - actual) > 1e-9,
  );
  const event = highest(off, ({ at, facts, expected, actual }) => {
    const isNever = actual === 0 && facts.length === 1 && expected > SELDOM;
    return [Number(isNever), isNever || isExact ? -at : 0, Math.abs(expected - actual)];
  });
  const [transcript, course] =
    event?.run ?? all.find(([{ turns }]) => turns.length > (event?.at ?? 0)) ?? all.at(-1) ?? [];
  if (!event || !transcript || !course) return undefined;
  const { facts, expected, actual } = event;
  const at = Math.min(event.at, course.screens.length - 1);
  return {
    kind: 'chances',
    transcript,
    reading,
    at,
    found: course.screens[at] ?? [],
    facts,
    expected,
    actual,
  };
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
