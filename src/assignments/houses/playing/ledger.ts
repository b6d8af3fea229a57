// Plays of the training, with the books kept beside them.

import { sumOf } from '../../../grading/scheme.ts';
import { LOWEST_PRICE } from '../../../houses/market.ts';
import { MOST_OFFERS } from '../../../houses/settings.ts';
import { covers, trainingLoop } from '../reading/code.ts';
import { hasFinished, type Play, type Round } from '../reading/play.ts';
import type { Start } from './plans.ts';
import type { Plan, Trainee } from './trainee.ts';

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

/** A plan whose opening leads nowhere is played after the richest that does. */
export async function played(
  { trainee, starts }: Table,
  plans: readonly Plan[],
): Promise<Ledger[]> {
  const [richest] = starts.toSorted((a, b) => b.budget - a.budget);
  const ledgers: Ledger[] = [];
  for (const {
    opening: { difficulty, bonus },
    offers,
  } of plans) {
    const { opening, budget } =
      starts.find((one) => one.opening.difficulty === difficulty && one.opening.bonus === bonus) ??
      richest ??
      {};
    if (opening)
      ledgers.push(ledgerOf(await trainee.play({ opening, offers }), budget ?? 0, trainee));
  }
  return ledgers;
}

function ledgerOf(play: Play, start: number, { dialect, program }: Trainee): Ledger {
  let left = start;
  const rounds = play.rounds.map((round): Entry => {
    const [budget, price] = [left, round.price ?? 0];
    const deal =
      round.question?.answer !== dialect.buying[0]
        ? 'none'
        : price <= budget
          ? 'bought'
          : 'too-dear';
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
