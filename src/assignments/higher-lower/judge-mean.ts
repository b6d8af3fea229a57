import { numbersIn, sizeOf, type Range, type Rules } from '../../guess/rules.ts';
import { Failed, type Finding } from './faults.ts';
import { textOf, worthOf, type Observation } from './observation.ts';
import { pointFor, stepsFor, type Partner, type Probe } from './probe.ts';
import { excessIn, replayOf, troubleFinding, type Bench } from './trial.ts';

/** The point at which a game's draw gives `secret`. */
export type SecretPoints = (range: Range, secret: number) => number;

/** Games against a player that counts up, so that each secret fixes the turns of its game. */
interface Series extends Rules {
  readonly secrets: readonly number[];
}

const RANGE = { low: 2, high: 6 };
const series = (maxTurns: number, ...secrets: number[]): Series => ({
  ...RANGE,
  maxTurns,
  secrets,
});

const SCENARIOS = [
  series(9, 3),
  series(9, 2, 3),
  series(9, 2, 2, 3),
  series(2, 6),
  series(2, 2, 3, 4),
  series(3, 6, 2, 5, 3, 3, 4, 6),
  series(9, ...Array.from({ length: 131 }, (_, game) => 2 + ((game * game) % 5))),
];
const MOST_GAMES_SHOWN = 7;

const inOrder: SecretPoints = (range, secret) => pointFor(secret - range.low, sizeOf(range));

/** `ownPoints` steers the student's own game, and is null if that game is faulty. */
export async function judgeMean(bench: Bench, ownPoints: SecretPoints | null): Promise<void> {
  const finding = await findingBeside(bench, 'model', inOrder);
  if (!finding) return;
  // The mean may read attributes that only the student's own game has.
  const needsOwn = ({ actual }: Finding): boolean => actual?.startsWith('AttributeError') ?? false;
  const repaired = needsOwn(finding) ? await findingBeside(bench, 'repaired', inOrder) : finding;
  if (!repaired) return;
  const together =
    ownPoints || needsOwn(repaired)
      ? await findingBeside(bench, 'own', ownPoints ?? inOrder)
      : repaired;
  if (together) throw new Failed(ownPoints ? together : repaired);
}

/** Whether the student's mean counts a lost game as one that was won on its last turn. */
export async function meanCaps({ observer }: Bench, ownPoints: SecretPoints): Promise<boolean> {
  const limit = 2;
  const probes = numbersIn(RANGE).map((secret) =>
    probeOf(series(limit, secret, secret, secret), 'own', ownPoints),
  );
  const [early, last, ...lost] = (await observer.observe(probes, true)).map(({ result }) =>
    worthOf(result),
  );
  return last !== null && early !== last && lost.every((mean) => mean === last);
}

async function findingBeside(
  { observer }: Bench,
  partner: Partner,
  pointOf: SecretPoints,
): Promise<Finding | null> {
  const probes = SCENARIOS.map((scenario) => probeOf(scenario, partner, pointOf));
  const findings = async (apart: boolean): Promise<Finding[]> =>
    (await observer.observe(probes, apart)).flatMap(
      (seen, index) => inspect(SCENARIOS[index] as Series, seen) ?? [],
    );
  const [shared] = await findings(false);
  if (!shared) return null;
  const [alone] = await findings(true);
  return alone ?? { code: 'state-kept', line: shared.line, replay: shared.replay };
}

function probeOf({ secrets, ...rules }: Series, partner: Partner, pointOf: SecretPoints): Probe {
  const points = secrets.map((secret) => pointOf(rules, secret));
  const guesses = numbersIn(rules);
  return {
    kind: 'mean',
    partner,
    ...rules,
    points,
    guesses,
    steps: stepsFor(guesses.length, guesses.length * points.length),
  };
}

function inspect({ secrets, ...rules }: Series, seen: Observation): Finding | null {
  const [low, high] = seen.games[0]?.calls[0]?.told ?? [rules.low, rules.high];
  const playsAnother = seen.games.length === 0 && seen.setup.length > 0 && !seen.trouble;
  if (low !== rules.low || high !== rules.high || playsAnother)
    return { code: 'arguments-ignored', line: seen.line ?? null };

  const turns = secrets.map((secret) => Math.min(secret - rules.low + 1, rules.maxTurns));
  const replay = seen.games.slice(0, MOST_GAMES_SHOWN).map((game, index) => {
    const calls = game.calls.map((call) => ({ ...call, draws: [] }));
    return replayOf(
      { ...rules, secret: secrets[index] ?? null },
      { ...game, calls, result: turns[index] },
    );
  });
  const finding = slipIn(turns, seen);
  return finding && { ...finding, replay };
}

function slipIn(turns: readonly number[], seen: Observation): Finding | null {
  if (seen.trouble) return troubleFinding(seen.trouble);
  const excess = [
    ...seen.games.map((game) => excessIn(game.calls[0]?.draws ?? [], 1)),
    excessIn(seen.setup, 0),
  ].find(Boolean);
  if (excess) return { ...excess, expected: '0' };

  const line = seen.line ?? null;
  if (seen.games.length !== turns.length) {
    return {
      code: 'mean-miscounted',
      line,
      actual: String(seen.games.length),
      expected: String(turns.length),
    };
  }
  const mean = turns.reduce((sum, count) => sum + count) / turns.length;
  const actual = worthOf(seen.result) ?? NaN;
  if (Math.abs(actual - mean) < 1e-12) return null;
  const isRounded = numbersIn({ low: 0, high: 11 }).some((decimals) => {
    const scale = 10 ** decimals;
    return (
      !Number.isInteger(mean) &&
      [Math.floor, Math.ceil].some((round) => round(mean * scale) / scale === actual)
    );
  });
  return {
    code: isRounded ? 'mean-rounded' : 'mean-wrong',
    line,
    actual: textOf(seen.result),
    expected: String(mean),
  };
}
