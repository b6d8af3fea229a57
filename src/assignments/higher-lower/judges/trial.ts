// Tries a part on series of games, and finds the smallest that goes wrong.

import type { Draw, Trouble } from '../../../runtimes/python/observed.ts';
import { Failed, type Due, type GameFinding, type Remark, type Replay } from '../findings.ts';
import type { Observation, SeenGame } from '../probing/observation.ts';
import type { Observer } from '../probing/observer.ts';
import type { Pose, Probe } from '../probing/probe.ts';
import { replayOf, type Setting } from './replay.ts';

/** What the judge of one part works with. */
export interface Bench {
  readonly observer: Observer;
  readonly posingAs: Pose;
  readonly remark: (remark: Remark) => void;
}

/** A finding in one game. Without the `turn` at which it went wrong, that was at the end. */
export interface Slip extends Pick<GameFinding, 'symptom' | 'place'> {
  readonly turn?: number;
  readonly due?: Due;
}

/** How to try a part on a series of games, each described by a `Plan`. */
export interface Examiner<Plan> {
  probe(series: readonly Plan[]): Probe;
  inspect(plan: Plan, game: SeenGame, trouble: Trouble | null): Slip | null;
  setting(plan: Plan): Setting;
}

/** Tries each series in order, on an object of its own, and fails at the first that goes wrong. */
export async function tryAll<Plan>(
  { observer }: Bench,
  examiner: Examiner<Plan>,
  scenarios: readonly (readonly Plan[])[],
): Promise<Observation[]> {
  const observations = await observer.observe(scenarios.map((series) => examiner.probe(series)));
  for (const [index, observation] of observations.entries()) {
    await requireSound(observer, examiner, scenarios[index] ?? [], observation);
  }
  return observations;
}

export async function requireSound<Plan>(
  observer: Observer,
  examiner: Examiner<Plan>,
  series: readonly Plan[],
  observation: Observation,
): Promise<void> {
  const finding = findingIn(examiner, series, observation);
  if (!finding) return;
  const plan = series[(finding.replay?.length ?? 0) - 1];
  if (plan === undefined) throw new Failed(finding);

  // A game that goes well on its own went wrong through something left by an earlier one.
  const retries = [[plan], [plan, plan]];
  const again = await observer.observe(
    retries.map((retry) => examiner.probe(retry)),
    true,
  );
  const [alone, twice] = again.map((seen, index) =>
    findingIn(examiner, retries[index] ?? [], seen),
  );
  throw new Failed(alone ?? { ...(twice ?? finding), symptom: { kind: 'state-kept' } });
}

function findingIn<Plan>(
  examiner: Examiner<Plan>,
  series: readonly Plan[],
  seen: Observation,
): GameFinding | null {
  const [early] = seen.setup;
  if (early) {
    const symptom = { kind: 'draw-moment', draw: early, isLate: false } as const;
    return seedingIn([early]) ?? { symptom, place: early.place };
  }
  if (seen.games.length === 0) return seen.trouble && troubleFinding(seen.trouble);

  const played: [Plan, SeenGame][] = [];
  for (const [index, plan] of series.entries()) {
    const game = seen.games[index];
    if (!game) break;
    const trouble = index === seen.games.length - 1 ? seen.trouble : null;
    const slip = examiner.inspect(plan, game, trouble);
    played.push([plan, game]);
    if (!slip) continue;
    const replay = played.map(([one, seenGame], at): Replay => {
      const { turn, due } = at === index ? slip : {};
      return { ...replayOf(examiner.setting(one), seenGame, turn), expected: due };
    });
    const probe = examiner.probe(series.slice(0, index + 1));
    const recursIn = async (other: Observer): Promise<boolean> => {
      const [again] = await other.observe([probe]);
      return !again || findingIn(examiner, series, again) !== null;
    };
    return { symptom: slip.symptom, place: slip.place, replay, probe, recursIn };
  }
  return null;
}

export function troubleFinding(trouble: Trouble): Slip {
  const { kind, place } = trouble;
  return {
    symptom: kind === 'crash' ? { kind, crash: trouble.crash } : { kind: 'endless-loop' },
    place,
  };
}

/** What is wrong with draws of which at most `allowed` belong. */
export function excessIn(draws: readonly Draw[], allowed: 0 | 1): Slip | null {
  const extra = draws[allowed];
  return (
    seedingIn(draws) ??
    (extra ? { symptom: { kind: 'too-many-draws', draws, allowed }, place: extra.place } : null)
  );
}

function seedingIn(draws: readonly Draw[]): Slip | null {
  const draw = draws.find(({ kind }) => kind === 'seed');
  return draw ? { symptom: { kind: 'reseed', draw }, place: draw.place } : null;
}

/** Whether it is the very draw that the exercise names. */
export function isRandint(
  { randint }: Draw,
  { low, high }: Pick<Setting, 'low' | 'high'>,
): boolean {
  return randint?.[0] === low && randint[1] === high;
}
