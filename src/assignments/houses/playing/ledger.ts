// Plays of the training, with the books kept beside them.

import { highest } from '../../../grading/intake/collections.ts';
import { sumOf } from '../../../grading/scheme.ts';
import { LOWEST_PRICE } from '../../../houses/market.ts';
import { MOST_OFFERS } from '../../../houses/settings.ts';
import type { Opening } from '../findings.ts';
import { covers, trainingLoop } from '../reading/code.ts';
import { hasFinished, type Play, type Round } from '../reading/play.ts';
import { funded } from './copies.ts';
import { RICHEST, type Start } from './plans.ts';
import type { Plan, Trainee } from './trainee.ts';
import type { Work } from './work.ts';

/** All that it takes to play a training and keep its books. */
export interface Table {
  readonly trainee: Trainee;
  /** The openings that get as far as the training. */
  readonly starts: readonly Start[];
}

/** A play, with the budget that belongs to each round. */
export interface Ledger extends Play {
  readonly rounds: readonly Entry[];
  readonly left: number;
  /** The prices of the houses that were wanted and could be paid. */
  readonly bought: readonly number[];
  /** Whether the program went wrong, or was stopped, before its closing. */
  readonly endedInTraining: boolean;
}

interface Entry extends Round {
  readonly budget: number;
  /** A house that is wanted but `too-dear` may be refused, or bought as the last one. */
  readonly deal: 'bought' | 'too-dear' | 'none';
}

export async function played(table: Table, plans: readonly Plan[]): Promise<Ledger[]> {
  const { trainee } = table;
  const ledgers: Ledger[] = [];
  for (const { opening, offers } of plans) {
    const start = startFor(table, opening);
    if (!start) break;
    const play = await trainee.play({ opening: start.opening, offers });
    ledgers.push(ledgerOf(play, start.budget, trainee));
  }
  return ledgers;
}

/** A table at which every training starts with this budget. */
export async function fundedAt(
  work: Work,
  table: Table,
  budget: number,
): Promise<Table | undefined> {
  const start = startFor(table, RICHEST);
  const program = start && (await funded(work, budget));
  return program
    ? { trainee: table.trainee.with({ program }), starts: [{ ...start, budget }] }
    : undefined;
}

/** For an opening that leads nowhere, the richest that does. */
function startFor({ starts }: Table, { difficulty, bonus }: Opening): Start | undefined {
  return (
    starts.find(({ opening }) => opening.difficulty === difficulty && opening.bonus === bonus) ??
    highest(starts, ({ budget }) => [budget])
  );
}

function ledgerOf(play: Play, start: number, { dialect, program }: Trainee): Ledger {
  let left = start;
  const rounds = play.rounds.map((round): Entry => {
    const [budget, price] = [left, round.price ?? 0];
    const ifWanted = price <= budget ? 'bought' : 'too-dear';
    const deal = round.question?.answer === dialect.buying[0] ? ifWanted : 'none';
    if (deal === 'bought') left -= price;
    return { ...round, budget, deal };
  });
  const { ending, closing } = play;
  const loop = trainingLoop(program);
  const wentWrong =
    (loop ? covers(loop, ending.place) : !mayStop({ rounds, left })) ||
    (closing.length === 0 && (ending.isOldGround || !mayStop({ rounds, left })));
  return {
    ...play,
    rounds,
    left,
    bought: rounds.flatMap(({ deal, price }) => (deal === 'bought' ? (price ?? []) : [])),
    endedInTraining: ending.kind === 'script-ended' || (!hasFinished(ending) && wentWrong),
  };
}

export function mayStop({ rounds, left }: Pick<Ledger, 'rounds' | 'left'>): boolean {
  return rounds.length >= MOST_OFFERS || left < LOWEST_PRICE || rounds.at(-1)?.deal === 'too-dear';
}

export function meanOf(prices: readonly number[]): number {
  return sumOf(prices) / prices.length;
}
