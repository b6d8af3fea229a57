import type { RandomSource } from '../random/random.ts';

export interface House {
  readonly bedrooms: number;
  readonly terrace: boolean;
  readonly price: number;
}

const ROLLS = [1, 2, 3];

export function priceOf({ bedrooms, terrace }: Omit<House, 'price'>): number {
  return 1000 + 120 * bedrooms + (terrace ? 450 : 0);
}

function houseFrom(bedrooms: number, terraceRoll: number): House {
  const terrace = terraceRoll === 1;
  return { bedrooms, terrace, price: priceOf({ bedrooms, terrace }) };
}

export function drawHouse(random: RandomSource): House {
  return houseFrom(random.randint(1, 3), random.randint(1, 3));
}

/** The nine equally likely results of a draw. */
export const POSSIBLE_HOUSES: readonly House[] = ROLLS.flatMap((bedrooms) =>
  ROLLS.map((terraceRoll) => houseFrom(bedrooms, terraceRoll)),
);

export const LOWEST_PRICE = Math.min(...POSSIBLE_HOUSES.map((house) => house.price));
