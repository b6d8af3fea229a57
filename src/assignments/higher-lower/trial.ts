import type { Range } from '../../guess/rules.ts';
import { Failed, type Finding, type Note, type Part, type Replay } from './faults.ts';
import {
  textOf,
  type Call,
  type Draw,
  type Observation,
  type SeenGame,
  type Trouble,
} from './observation.ts';
import type { Observer } from './observer.ts';
import type { Probe } from './probe.ts';

/** What the judge of one part works with. */
export interface Bench {
  readonly part: Part;
  readonly observer: Observer;
  readonly note: (note: Omit<Note, 'part'>) => void;
}

/** A finding, with the call at which the game went wrong. Without one, it was at the end. */
export interface Slip extends Finding {
  readonly turn?: number;
}

type Setting = Pick<Replay, 'low' | 'high' | 'maxTurns' | 'secret'>;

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
  if (alone) throw new Failed(alone);
  const { replay, line, functions } = twice ?? finding;
  const start = observation.games[0]?.calls[0];
  throw new Failed({
    code: 'state-kept',
    replay,
    ...(start?.functions ? { line: start.line, functions: start.functions } : { line, functions }),
  });
}

function findingIn<Plan>(
  examiner: Examiner<Plan>,
  series: readonly Plan[],
  seen: Observation,
): Finding | null {
  const [early] = seen.setup;
  if (early) return drawFinding(isSeeding(early) ? 'reseed' : 'draw-moment', early);
  if (seen.games.length === 0) return troubleFinding(seen.trouble);

  const replay: Replay[] = [];
  for (const [index, plan] of series.entries()) {
    const game = seen.games[index];
    if (!game) break;
    const slip = examiner.inspect(
      plan,
      game,
      index === seen.games.length - 1 ? seen.trouble : null,
    );
    replay.push(replayOf(examiner.setting(plan), game, slip?.turn));
    if (slip) return { ...slip, replay };
  }
  return null;
}

export function replayOf(setting: Setting, game: SeenGame, lastTurn?: number): Replay {
  const turns = game.calls.slice(0, lastTurn).map((call) => ({
    call: callText(call),
    draws: call.draws.map((draw) => draw.call),
    guess: call.guess === undefined ? null : textOf(call.guess),
  }));
  return {
    ...setting,
    turns,
    result: lastTurn === undefined && game.result !== undefined ? textOf(game.result) : null,
  };
}

export function rangeText({ low, high }: Range): string {
  return `${low}..${high}`;
}

export function callText({ first, told }: Pick<Call, 'first' | 'told'>): string {
  return `${first ? 'eerste_poging' : 'nieuwe_poging'}(${told.map(textOf).join(', ')})`;
}

export function troubleFinding(trouble: Trouble | null): Finding | null {
  if (!trouble) return null;
  return {
    code: trouble.kind === 'crash' ? 'crash' : 'endless-loop',
    line: trouble.line,
    actual: trouble.error,
  };
}

export function isSeeding(draw: Draw): boolean {
  return draw.call.startsWith('seed(');
}

export function drawFinding(code: Finding['code'], { call, line }: Draw): Finding {
  return { code, line, actual: call };
}

/** What is wrong with draws of which at most `allowed` belong. */
export function excessIn(draws: readonly Draw[], allowed: 0 | 1): Finding | null {
  const seeding = draws.find(isSeeding);
  if (seeding) return drawFinding('reseed', seeding);
  const extra = draws[allowed];
  if (!extra) return null;
  return {
    code: 'too-many-draws',
    line: extra.line,
    actual: draws.map((draw) => draw.call).join(', '),
    expected: String(allowed),
  };
}
