import type { RandomSource } from '../../random/random.ts';
import { shuffled } from '../../random/shuffle.ts';

export type Dealer<Card> = Generator<Card, never>;

/** Deals one shuffled deck round and round, so that neighbours never get the same card. */
export function dealer<Card>(cards: readonly Card[], random: RandomSource): Dealer<Card> {
  return roundAndRound(shuffled(cards, random));
}

/** Deals from each pile in turn, so that neighbours never get a card from the same pile. */
export function* pileDealer<Card>(
  piles: readonly (readonly Card[])[],
  random: RandomSource,
): Dealer<Card> {
  const dealers = dealer(
    piles.map((pile) => dealer(pile, random)),
    random,
  );
  for (;;) yield dealers.next().value.next().value;
}

function* roundAndRound<Card>(deck: readonly Card[]): Dealer<Card> {
  for (;;) yield* deck;
}
