// Three ways to choose a program's houses: through our HuisPrijs, through its own, or through its draws.

import { POSSIBLE_HOUSES } from '../../../houses/market.ts';
import { cannotObserve, type Loaded } from '../../../runtimes/csharp/csharp.ts';
import { eventsOf, type Event, type TalliedCall } from '../../../runtimes/csharp/observed.ts';
import { numbersIn } from '../../own/screens/numbers.ts';
import { METHODS } from '../parts.ts';
import { printedIn } from '../reading/screen.ts';
import { RICHEST } from './plans.ts';
import { PLANNED_OFFERS, type Market, type Trainee } from './trainee.ts';

/** With fewer, one house cannot be told from the others in an overview. */
export const LEAST_PRICES = 3;
const MOST_PRICES = 6;
/** Wide enough for a wrong formula, and below every starting budget. */
export const isPrice = (amount: number): boolean => amount >= 100 && amount < 4000;

const BY_CALL = { method: METHODS.price };

/** The model solution draws the bedrooms and then the terrace, in the order of `POSSIBLE_HOUSES`. */
export const MODEL_MARKET = marketOf(
  BY_CALL,
  POSSIBLE_HOUSES.map(({ price }, at) => [
    price,
    [Math.floor(at / 3), at % 3].map((roll) => (roll + 0.5) / 3),
  ]),
);

export function ownMarket(outcomes: readonly TalliedCall[]): Market {
  return marketOf(
    BY_CALL,
    outcomes.flatMap(({ example: { value, events } }) =>
      typeof value === 'number' && value > 0 ? [[value, drawsIn(events)] as const] : [],
    ),
  );
}

/**
 * For a program that makes its houses without a `HuisPrijs` that we can watch. It is told no to
 * every house, and what it draws between two questions goes with the price that it then shows.
 * Null if it offers no houses.
 */
export async function inlineMarket(program: Loaded, trainee: Trainee): Promise<Market | null> {
  const noes = Array.from({ length: PLANNED_OFFERS }, () => trainee.dialect.buying[1]);
  const scene = { draws: [], answers: [...trainee.answersTo(RICHEST), ...noes] };
  const { events } = await program.run({ scenes: [scene], cue: null, standIns: trainee.standIns });

  const asks = events.flatMap(({ kind }, at) => (kind === 'ask' ? at : []));
  const stretches = asks.map((end, at) => events.slice(asks[at - 1] ?? 0, end));
  const drawing = stretches.filter((stretch) => drawsIn(stretch).length > 0);
  if (drawing.length === 0) return null;
  const houses = drawing.flatMap((stretch) => {
    const shown = printedIn(stretch.slice(stretch.findIndex(({ kind }) => kind === 'draw')));
    const price = numbersIn(shown).find(isPrice);
    return price === undefined ? [] : [[price, drawsIn(stretch)] as const];
  });
  const market = marketOf({}, houses);
  if (market.houses.size < LEAST_PRICES) throw cannotObserve();
  return market;
}

export function drawsIn(events: readonly Event[]): number[] {
  return eventsOf(events, 'draw').map(({ share }) => share);
}

function marketOf(
  cue: Market['cue'],
  houses: readonly (readonly [number, readonly number[]])[],
): Market {
  const sorted = [...new Map(houses)].sort(([a], [b]) => a - b);
  return { cue, houses: new Map(sorted.slice(0, MOST_PRICES)) };
}
