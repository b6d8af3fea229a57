import { numbersIn, sizeOf, type Range, type Rules } from '../../../guess/rules.ts';
import { Failed } from '../findings.ts';
import { gameExaminer, type GamePlan } from './game-rules.ts';
import { meanCaps, type SecretPoints } from './mean.ts';
import type { Observation } from '../probing/observation.ts';
import { pointFor } from '../probing/probe.ts';
import { isRandint, requireSound, tryAll, type Bench } from './trial.ts';

const span = (low: number, high: number): Range => ({ low, high });

const SMALL = [span(0, 1), span(0, 0), span(0, 2), span(1, 1), span(1, 2), span(1, 3), span(2, 6)];
const LIMITS = [1, 2, 3, 4];
/** Past 256, equal numbers are no longer the same object in Python. */
const WIDE = [
  { low: 0, high: 100, maxTurns: 1000, secret: 63, foundAt: 400 },
  { low: 0, high: 100, maxTurns: 120, secret: 100, foundAt: Infinity },
  { low: 1000, high: 4000, maxTurns: 300, secret: 2718, foundAt: 12 },
  { low: 300, high: 2000, maxTurns: 260, secret: 301, foundAt: Infinity },
];

/** Returns how to steer the student's game to a secret, for the judge of the mean. */
export async function judgeGame(bench: Bench): Promise<SecretPoints> {
  const orders = await learnSecrets(bench);
  const pointOf = secretPoints(orders);
  const plan = (rules: Rules, secret: number, foundAt: number): GamePlan => ({
    ...rules,
    secret,
    point: pointOf(rules, secret),
    guesses: guessesFor(rules, secret, foundAt),
  });

  const limited = LIMITS.flatMap((maxTurns) =>
    [span(0, 1), span(1, 3)].flatMap((range) =>
      numbersIn(range).flatMap((secret) =>
        [...numbersIn(span(1, maxTurns + 1)), Infinity].map((foundAt) => [
          plan({ ...range, maxTurns }, secret, foundAt),
        ]),
      ),
    ),
  );
  const rules = { low: 2, high: 6, maxTurns: 3 };
  const series = [
    [plan(rules, 3, 1), plan(rules, 5, 1)],
    [
      plan(rules, 4, 3),
      plan(rules, 2, 2),
      plan(rules, 6, Infinity),
      plan(rules, 3, 3),
      plan(rules, 3, 1),
    ],
  ];
  const wide = patternOf(orders)
    ? WIDE.map(({ secret, foundAt, ...wider }) => [plan(wider, secret, foundAt)])
    : [];
  const scenarios = [...limited, ...series, ...wide];

  try {
    await tryAll(bench, gameExaminer(bench, false), scenarios);
  } catch (error) {
    const mayBeCapped = error instanceof Failed && error.finding.symptom.kind === 'turn-limit';
    if (!mayBeCapped || !(await meanCaps(bench, pointOf))) throw error;
    await tryAll(bench, gameExaminer(bench, true), scenarios);
  }
  return pointOf;
}

/** Wrong guesses on both sides, near and far, until turn `foundAt`; and a few past the end. */
function guessesFor(rules: Rules, secret: number, foundAt: number): number[] {
  const wrong = [secret + 1, rules.low, rules.high, secret - 1].filter(
    (guess) => guess !== secret && guess >= rules.low && guess <= rules.high,
  );
  // Varied, so that the first wrong guess is now too high and now too low.
  const start = rules.maxTurns;
  const length = Math.min(foundAt, rules.maxTurns) + 3;
  return Array.from({ length }, (_, index) =>
    index + 1 === foundAt ? secret : (wrong[(index + start) % wrong.length] ?? secret),
  );
}

/** For each small range, the secret that each result of the draw stands for. */
type Orders = ReadonlyMap<Range, readonly number[]>;

/**
 * Any uniform draw will do, so nothing says which result gives which secret. A player that counts
 * up finds out: the game ends at the secret. Each number of the range must be hit once.
 */
async function learnSecrets(bench: Bench): Promise<Orders> {
  const examiner = gameExaminer(bench, false);
  const orders = new Map<Range, number[]>();
  for (const range of SMALL) {
    const numbers = numbersIn(range);
    const guesses = [...numbers, range.high, range.high];
    const plans = numbers.map((secret, index) => ({
      ...range,
      maxTurns: 10,
      secret,
      guesses,
      point: pointFor(index, numbers.length),
    }));
    const seen = await bench.observer.observe(
      plans.map((plan) => examiner.probe([plan])),
      true,
    );
    const ends = seen.map(({ games, trouble }) =>
      trouble ? undefined : numbers[(games[0]?.calls.length ?? 0) - 1],
    );
    const isOnto = numbers.every((number) => ends.includes(number));
    // Without a full set of secrets, either the draw is off or the game does not end where it should.
    const blameDraw = !isOnto && (orders.size > 0 || seen.some((one) => hasOtherDraw(one, range)));

    for (const [index, plan] of plans.entries()) {
      const end = ends.indexOf(ends[index]) === index ? ends[index] : undefined;
      const crashed = seen[index]?.trouble?.kind === 'crash';
      const secret = isOnto || (blameDraw && !crashed) ? (end ?? null) : plan.secret;
      await requireSound(
        bench.observer,
        examiner,
        [{ ...plan, secret }],
        seen[index] as Observation,
      );
    }
    orders.set(range, ends as number[]);
  }
  return orders;
}

function hasOtherDraw({ games }: Observation, range: Range): boolean {
  return games[0]?.calls[0]?.draws.some((draw) => !isRandint(draw, range)) ?? false;
}

/** Which result of the draw gives the secret that lies `offset` above the low bound. */
type Pattern = (offset: number, size: number) => number;

/** Counting up, counting down, and taking the last item of a shuffle. */
const PATTERNS: readonly Pattern[] = [
  (offset) => offset,
  (offset, size) => size - 1 - offset,
  (offset, size) => (offset + 1) % size,
];

/** The pattern that all small ranges follow, if there is one. It is taken to hold for wide ones. */
function patternOf(orders: Orders): Pattern | undefined {
  return PATTERNS.find((pattern) =>
    [...orders].every(([range, order]) =>
      order.every((secret, index) => pattern(secret - range.low, order.length) === index),
    ),
  );
}

function secretPoints(orders: Orders): SecretPoints {
  const pattern = patternOf(orders);
  return (range, secret) => {
    const learnt = [...orders].find(([{ low, high }]) => low === range.low && high === range.high);
    const index = learnt?.[1].indexOf(secret) ?? pattern?.(secret - range.low, sizeOf(range));
    return pointFor(index ?? 0, sizeOf(range));
  };
}
