// All that `HuisPrijs` can print and return, held against the rules for a house.

import { priceOf } from '../../../houses/market.ts';
import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import { eventsOf, type Method, type TalliedCall } from '../../../runtimes/csharp/observed.ts';
import { numbersIn } from '../../own/screens/numbers.ts';
import {
  following,
  losing,
  mishapOf,
  type ExamFinding,
  type HouseSlip,
  type Losses,
} from '../findings.ts';
import { isPrice } from '../playing/markets.ts';
import { onlyPlaceOf } from '../reading/code.ts';
import { readHouseLine, type HouseLine } from '../reading/house-line.ts';
import { isOfKind } from '../reading/methods.ts';
import { printedIn } from '../reading/screen.ts';
import { callReplay, returnOf } from './calls.ts';
import { lossesInChances, type Counted } from './chances.ts';

/** One outcome, with the house that it says it is. */
interface Offered extends TalliedCall {
  readonly said: HouseLine | null;
  readonly amounts: readonly number[];
  readonly price: unknown;
}

export const BEHAVIOUR = [
  'price.bedrooms',
  'price.terrace',
  'price.amount',
  'price.shows',
] as const;

/** No two of these have the same price. */
const KNOWN_HOUSES = [0, 1, 2, 3, 4, 5].flatMap((bedrooms) =>
  [false, true].map((terrace) => ({ bedrooms, terrace })),
);

/**
 * Both its line and its price say what a house is. Where they disagree, one mistake is likelier than
 * two, so we believe whichever leaves the fewest faults.
 */
export function lossesInHouses(program: Loaded, method: Method, counted: Counted): Losses {
  const outcomes = counted.outcomes.map((outcome): Offered => {
    const text = printedIn(outcome.example.events);
    const amounts = numbersIn(text);
    // A method that returns no number only has the price that it shows.
    const price = isOfKind(method.returns, 'number') ? outcome.example.value : Math.max(...amounts);
    return { ...outcome, said: readHouseLine(text), amounts, price };
  });
  const fault = ({ example }: Offered, kind: HouseSlip, expected?: number): ExamFinding => {
    const printedAt = onlyPlaceOf(eventsOf(example.events, 'print')) ?? method.place;
    const pricedAt = kind === 'wrong-price' ? method.place : returnOf(example, method);
    const place = kind.startsWith('house') ? printedAt : pricedAt;
    const replay = [callReplay(method, [], example, expected)];
    return { ...(mishapOf(example) ?? { symptom: { kind }, place }), replay };
  };

  // A crash costs the amount. The other checks go by the houses that do come.
  const broken = outcomes.find(({ example }) => mishapOf(example));
  const crash = broken && fault(broken, 'wrong-price');
  const offered = outcomes.filter(({ example }) => !mishapOf(example));
  if (crash && offered.length === 0)
    return { ...losing(BEHAVIOUR, following(crash)), 'price.amount': crash };
  const silent = offered.find(({ said, amounts }) => !said || !amounts.some(isPrice));
  const mute = silent && fault(silent, 'house-not-shown');

  const believing = (houseOf: (one: Offered) => HouseLine | null | undefined): Losses[] => {
    const houses = offered.flatMap((one) => {
      const house = houseOf(one);
      return house ? { ...one, ...house, due: priceOf(house) } : [];
    });
    if (houses.length < offered.length) return [];
    const mispriced = houses.find(({ price, due }) => price !== due);
    const slip = mispriced?.amounts.includes(mispriced.due) ? 'price-not-returned' : 'wrong-price';
    const misdescribed = houses.find(
      ({ said, amounts, price, due }) =>
        !said || priceOf(said) !== due || !amounts.some((one) => one === due || one === price),
    );
    const losses = {
      'price.amount': crash ?? (mispriced && fault(mispriced, slip, mispriced.due)),
      'price.shows': mute ?? (misdescribed && fault(misdescribed, 'house-misdescribed')),
    };
    return [{ ...losses, ...lossesInChances(program, method, houses, counted) }];
  };
  const byPrice = ({ price }: Offered): HouseLine | undefined =>
    KNOWN_HOUSES.find((house) => priceOf(house) === price);
  const countOf = (losses: Losses): number => Object.values(losses).filter(Boolean).length;
  const readings = [...believing(({ said }) => said), ...believing(byPrice)];
  const odd = offered.find((one) => !byPrice(one));
  return (
    readings.sort((a, b) => countOf(a) - countOf(b))[0] ?? {
      ...losing(BEHAVIOUR, mute && following(mute)),
      'price.amount': crash ?? (odd && fault(odd, 'wrong-price')),
      'price.shows': mute,
    }
  );
}
