import { requireAmount, requireBoolean } from '../../arguments.ts';
import { RaadlabError } from '../../errors/error.ts';
import { drawHouse } from '../../houses/market.ts';
import { DEFAULT_BONUS, DEFAULT_DIFFICULTY, startBudget } from '../../houses/settings.ts';
import { averagePrice } from '../../houses/training.ts';
import { housesText } from '../../houses/words/houses.ts';
import { LIMITS, requireWhole } from '../../limits.ts';
import { random } from './random.ts';

/** The start budget of the house-buying training. */
export function BudgetGenerator(
  moeilijkheidsgraad = DEFAULT_DIFFICULTY,
  startbonus = DEFAULT_BONUS,
): number {
  return startBudget({
    difficulty: requireWhole('moeilijkheidsgraad', moeilijkheidsgraad, LIMITS.difficulty),
    bonus: requireBoolean('startbonus', startbonus),
  });
}

/** Draws a house, prints its line and returns its price. */
export function HuisPrijs(): number {
  const house = drawHouse(random);
  // eslint-disable-next-line no-console -- the exercise has this function print
  console.log(housesText.nl.house(house));
  return house.price;
}

/** The mean price of the houses that were bought, or undefined where none was. */
export function BerekenGemiddelde(
  gekocht: readonly boolean[],
  prijzen: readonly number[],
): number | undefined {
  // As in the exam, an array may have more places than there were houses.
  if (![gekocht, prijzen].every(Array.isArray) || gekocht.slice(prijzen.length).includes(true))
    throw new RaadlabError('unequal-lengths', { names: ['gekocht', 'prijzen'] });
  const offers = prijzen.map((price, index) => ({
    price: requireAmount('prijzen', price),
    bought: requireBoolean('gekocht', gekocht[index] ?? false),
  }));
  return averagePrice(offers) ?? undefined;
}
