// Finds out how to get past a set-up that asks more than the exam does, or in another order.

import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import { eventsOf } from '../../../runtimes/csharp/observed.ts';
import { METHODS } from '../parts.ts';
import type { Play } from '../reading/play.ts';
import { MODEL_MARKET } from './markets.ts';
import { decline, EXAMPLE, RICHEST } from './plans.ts';
import { OTHER_ANSWERS, Trainee, type Dialect } from './trainee.ts';

const DIALECTS: readonly Partial<Dialect>[] = [
  {},
  { greeting: 'Sam' },
  { greeting: '' },
  { asksBonusFirst: true },
];

/** Other words for the bonus are the last resort, for a set-up that turns down ours. */
export async function scoutFor(program: Loaded): Promise<Trainee> {
  const usual = new Trainee(program, MODEL_MARKET);
  const otherWords = OTHER_ANSWERS.map((bonus) => ({ bonus }));
  return (await bestOf(usual, DIALECTS)) ?? (await bestOf(usual, otherWords)) ?? usual;
}

/** The first trainee whose answers reach `BudgetGenerator`; else the first who gets any further. */
async function bestOf(
  usual: Trainee,
  dialects: readonly Partial<Dialect>[],
): Promise<Trainee | undefined> {
  const offers = usual.prices.slice(0, 1).map(decline);
  let furthest: Trainee | undefined;
  for (const dialect of dialects) {
    const scout = usual.speaking(dialect);
    const plays: Play[] = [];
    for (const opening of [RICHEST, EXAMPLE]) plays.push(await scout.play({ opening, offers }));
    if (plays.every(isUnderstood)) return scout;
    if (plays.some(isPastSetUp)) furthest ??= scout;
  }
  return furthest;
}

function isUnderstood({ setUp, opening }: Play): boolean {
  return eventsOf(setUp, 'call').some(
    ({ method, args }) =>
      method === METHODS.budget &&
      args.includes(opening.difficulty) &&
      args.includes(opening.bonus),
  );
}

function isPastSetUp({ events }: Play): boolean {
  return events.some(({ kind }) => kind === 'call' || kind === 'draw');
}
