import type { JSX } from 'preact';
import { encodeTraining } from '../../houses/code.ts';
import type { House } from '../../houses/market.ts';
import { startBudget } from '../../houses/settings.ts';
import { decide, nextOffer, type NextOffer, type Training } from '../../houses/training.ts';
import { housesText } from '../../houses/words/houses.ts';
import { InView } from '../parts/in-view.tsx';
import { words } from '../state/language.ts';
import { Begun, useProgress } from './progress.tsx';
import { housesPageText } from './words.ts';

export function Offers({ training }: { training: Training }): JSX.Element {
  const [text, page] = [words(housesText), words(housesPageText)];
  const { settings, budget, offers } = training;
  const { number, house, affordable } = nextOffer(training) as NextOffer;
  const { advance } = useProgress(training);
  const choose = (buy: boolean): void => advance(decide(training, buy));
  const owned = offers.filter(({ bought }) => bought);

  return (
    <>
      {number === 1 && <Begun training={training} />}
      <p>
        {text.goal(settings)} {text.budgetRule(settings)}
      </p>
      <section class="card board">
        <figure class="number-line">
          <div class="track thin">
            <div class="possible" style={{ width: `${(100 * budget) / startBudget(settings)}%` }} />
          </div>
          <figcaption class="quiet">{page.budget(budget, startBudget(settings))}</figcaption>
        </figure>
        <HousePicture house={house} />
        <InView of={number}>
          <div role="status" aria-atomic="true">
            <p class="quiet">{text.offer(number, budget)}</p>
            <h2>{text.house(house)}</h2>
            {!affordable && <p class="problem">{text.tooDear}</p>}
          </div>
          <div class="row">
            <button
              class="primary"
              aria-disabled={!affordable}
              onClick={() => affordable && choose(true)}
            >
              {page.buy}
            </button>
            <button onClick={() => choose(false)}>{affordable ? page.pass : page.next}</button>
          </div>
        </InView>
      </section>
      {owned.length > 0 && (
        <section class="card">
          <h2>{page.owned}</h2>
          <ul class="row owned">
            {owned.map((one) => (
              <li aria-label={text.house(one)}>
                <HousePicture house={one} />€ {one.price}
              </li>
            ))}
          </ul>
        </section>
      )}
      <p class="quiet">
        {page.keep} <code>{encodeTraining(training)}</code>
      </p>
    </>
  );
}

/** A window for each bedroom, and a parasol for a terrace. */
function HousePicture({ house: { bedrooms, terrace } }: { house: House }): JSX.Element {
  return (
    <svg class="house" viewBox={`${terrace ? 0 : -16} 0 120 84`} aria-hidden="true">
      <path d="M10 34h68v48H10z" />
      <path class="roof" d="M3 34 44 3l41 31z" />
      <path d="M37 82V62h14v20z" />
      {Array.from({ length: bedrooms }, (_, room) => (
        <rect class="window" x={48 - 10 * bedrooms + 20 * room} y={42} width={12} height={12} />
      ))}
      {terrace && <path class="terrace" d="M78 82v-5h40v5zM100 77V56M85 56q15-18 30 0z" />}
    </svg>
  );
}
