import { numbersIn, sizeOf, type Range, type Rules } from '../../../guess/rules.ts';
import { worthOf, type Trouble } from '../../../runtimes/python/observed.ts';
import { innermost, type Outline } from '../../../runtimes/python/outline.ts';
import { isSamePlace } from '../../../runtimes/source.ts';
import { Failed, type GameFinding } from '../findings.ts';
import type { Observation } from '../probing/observation.ts';
import { pointFor, stepsFor, type Partner, type Probe } from '../probing/probe.ts';
import { replayOf } from './replay.ts';
import { excessIn, troubleFinding, type Bench, type Slip } from './trial.ts';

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
/** More than the 1000 of the exercise's example, which some write in place of `aantal`. */
const MOST_GAMES = 1200;

const inOrder: SecretPoints = (range, secret) => pointFor(secret - range.low, sizeOf(range));

/**
 * The mean is right if it works with our game, or with the student's: it may read attributes that
 * only that one has. `ownPoints` steers the student's game, and is null if that game is faulty.
 */
export async function judgeMean(bench: Bench, ownPoints: SecretPoints | null): Promise<void> {
  const besideModel = await findingBeside(bench, 'model', inOrder);
  if (!besideModel) return;
  const besideRepaired = await findingBeside(bench, 'repaired', inOrder);
  if (!besideRepaired) return;
  // Beside a faulty game of its own, a wrong mean could make up for that fault.
  if (!ownPoints && besideRepaired.symptom.kind !== 'crash') throw new Failed(besideRepaired);
  const besideOwn = await findingBeside(bench, 'own', ownPoints ?? inOrder);
  if (besideOwn) throw new Failed(ownPoints ? besideOwn : besideModel);
}

/** Whether the student's mean counts a lost game as one that was won on its last turn. */
export async function meanCaps(bench: Bench, ownPoints: SecretPoints): Promise<boolean> {
  const limit = 2;
  const probes = numbersIn(RANGE).map((secret) =>
    probeOf(bench, series(limit, secret, secret, secret), 'own', ownPoints),
  );
  const seen = await bench.observer.observe(probes);
  const [early, last = null, ...lost] = probes.map((_, index) => worthOf(seen[index]?.result));
  return last !== null && early !== last && lost.every((mean) => mean === last);
}

async function findingBeside(
  bench: Bench,
  partner: Partner,
  pointOf: SecretPoints,
): Promise<GameFinding | null> {
  const firstIn = async (
    scenarios: readonly Series[],
  ): Promise<[Series, GameFinding] | undefined> => {
    const probes = scenarios.map((scenario) => probeOf(bench, scenario, partner, pointOf));
    for (const [index, seen] of (await bench.observer.observe(probes)).entries()) {
      const scenario = scenarios[index] as Series;
      const finding = inspect(scenario, seen, bench.observer.outline);
      if (finding) return [scenario, { ...finding, probe: probes[index] }];
    }
    return undefined;
  };
  const shared = await firstIn(SCENARIOS);
  if (!shared) return null;
  const [scenario, finding] = shared;
  const alone = await firstIn([scenario]);
  return alone?.[1] ?? { ...finding, symptom: { kind: 'state-kept' } };
}

function probeOf(
  { posingAs }: Bench,
  { secrets, ...rules }: Series,
  partner: Partner,
  pointOf: SecretPoints,
): Probe {
  const guesses = numbersIn(rules);
  return {
    kind: 'mean',
    partner,
    posingAs,
    ...rules,
    points: secrets.map((secret) => pointOf(rules, secret)),
    guesses,
    mostGames: MOST_GAMES,
    steps: stepsFor(guesses.length, guesses.length * secrets.length),
  };
}

function inspect(
  { secrets, ...rules }: Series,
  seen: Observation,
  outline: Outline,
): GameFinding | null {
  const [low, high] = seen.games[0]?.calls[0]?.told ?? [rules.low, rules.high];
  const playsAnother = seen.games.length === 0 && seen.setup.length > 0 && !seen.trouble;
  if (low !== rules.low || high !== rules.high || playsAnother)
    return { symptom: { kind: 'arguments-ignored' }, place: seen.place ?? null };

  const turns = secrets.map((secret) => Math.min(secret - rules.low + 1, rules.maxTurns));
  const shown = seen.games.slice(0, Math.min(MOST_GAMES_SHOWN, secrets.length));
  const replay = shown.map((game, index) => {
    const calls = game.calls.map((call) => ({ ...call, draws: [] }));
    return replayOf(
      { ...rules, secret: secrets[index] ?? null },
      { ...game, calls, result: turns[index] },
    );
  });
  const slip = seen.trouble
    ? troubleSlip(seen.trouble, turns.length, outline)
    : slipIn(turns, seen);
  return slip && { ...slip, replay };
}

/** The loop that asks for ever more games is the mean's own, and not one in the game that it calls. */
function troubleSlip(trouble: Trouble, count: number, { loops }: Outline): Slip {
  const stack = trouble.kind === 'cut-off' ? trouble.stack : [];
  const recursing = stack.find(
    (place, depth) => stack.findLastIndex((one) => isSamePlace(one, place)) > depth,
  );
  if (recursing) return { symptom: { kind: 'endless-loop' }, place: recursing };
  const loop = stack.map((place) => innermost(loops, place)).find(Boolean);
  if (loop?.kind === 'for')
    return { symptom: { kind: 'mean-miscounted', played: null, count }, place: loop.place };
  return { ...troubleFinding(trouble), place: loop?.place ?? stack[0] ?? trouble.place };
}

function slipIn(turns: readonly number[], seen: Observation): Slip | null {
  // The last draw before a game's first question is its secret. Any other is the mean's.
  const before = seen.games.flatMap(({ calls }) => calls[0]?.draws.slice(0, -1) ?? []);
  const draws = [...before, ...seen.setup];
  const excess = excessIn(draws.slice(0, 1), 0);
  if (excess) return excess;

  const { result = 0, place = null, played = 0 } = seen;
  if (played !== turns.length)
    return { symptom: { kind: 'mean-miscounted', played, count: turns.length }, place };
  const mean = turns.reduce((sum, count) => sum + count) / turns.length;
  const actual = worthOf(result) ?? NaN;
  if (Math.abs(actual - mean) < 1e-12) return null;
  return {
    symptom: { kind: isRounded(mean, actual) ? 'mean-rounded' : 'mean-wrong', result, turns },
    place,
  };
}

function isRounded(exact: number, actual: number): boolean {
  return (
    !Number.isInteger(exact) &&
    numbersIn({ low: 0, high: 11 }).some((decimals) =>
      [Math.floor, Math.ceil].some(
        (round) => round(exact * 10 ** decimals) / 10 ** decimals === actual,
      ),
    )
  );
}
