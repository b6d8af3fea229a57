// Each run of a dialogue is possible, but not as often as it should be. Which screen shows that best?

import { highest } from '../../../grading/intake/collections.ts';
import type { Runs } from '../screens/expectation.ts';
import { within, type Course, type Fact } from '../screens/reading.ts';

/** A screen `shows` some facts, has one number `twice`, or has `again` something of the screen before. */
type Pattern = 'shows' | 'twice' | 'again';

interface Event {
  readonly pattern: Pattern;
  readonly at: number;
  readonly facts: readonly Fact[];
}

export interface Skew extends Event {
  readonly expected: number;
  readonly actual: number;
  /** Whether `expected` comes from a sample. */
  readonly isEstimate: boolean;
}

/** What the model does less often than this may well be missing from a sample. */
const SELDOM = 0.03;
/** A share of a sample seldom lies further off than this, divided by the root of its size. */
const NOISE = 1.5;

/** Never and always tell most. Otherwise it is the event whose chance is furthest off. */
export function skewIn(work: Runs<Course>, model: Runs<Course>): Skew | undefined {
  const noise = NOISE * Math.sqrt(1 / (work.size ?? Infinity) + 1 / (model.size ?? Infinity));
  const skews = new Map<string, Skew & { expected: number; actual: number }>();
  const blank = { expected: 0, actual: 0, isEstimate: model.size !== null };
  for (const [side, { shares }] of [
    ['expected', model],
    ['actual', work],
  ] as const) {
    for (const [course, share] of shares) {
      for (const event of eventsIn(course, noise === 0)) {
        const skew = skews.get(keyOf(event)) ?? { ...event, ...blank };
        skew[side] += share;
        skews.set(keyOf(event), skew);
      }
    }
  }
  const gapOf = ({ expected, actual }: Skew): number => Math.abs(expected - actual);
  const isStark = (skew: Skew): boolean => gapOf(skew) > SELDOM && isNeverOrAlways(skew);
  const telling = [...skews.values()].filter(
    (skew) => isStark(skew) || (skew.pattern === 'shows' && gapOf(skew) > noise + 1e-9),
  );
  return highest(telling, (skew) => [
    Number(isStark(skew)),
    isStark(skew) || noise === 0 ? -skew.at : 0,
    Number(skew.pattern !== 'shows'),
    gapOf(skew),
  ]);
}

export function happensIn(course: Course, event: Event): boolean {
  return eventsIn(course, true).some((other) => keyOf(other) === keyOf(event));
}

function isNeverOrAlways({ pattern, facts, actual }: Skew): boolean {
  if (pattern === 'shows') return actual === 0 && facts.length === 1;
  return actual > 1 - 1e-9 || (actual === 0 && pattern === 'twice');
}

/** A sample has too few runs to count whole screens. */
function eventsIn({ screens }: Course, withWholes: boolean): Event[] {
  return screens.flatMap((facts, at): Event[] => {
    const numbers = within('numbers', facts);
    const shown = [...new Set(facts)].map((one) => [one]);
    if (withWholes && facts.length > 1) shown.unshift([...facts]);
    const repeats: Pattern[] = [];
    if (new Set(numbers).size < numbers.length) repeats.push('twice');
    if (facts.some((one) => screens[at - 1]?.includes(one))) repeats.push('again');
    return [
      ...shown.map((some): Event => ({ pattern: 'shows', at, facts: some })),
      ...repeats.map((pattern) => ({ pattern, at, facts: [] })),
    ];
  });
}

function keyOf({ pattern, at, facts }: Event): string {
  return JSON.stringify([pattern, at, facts]);
}
