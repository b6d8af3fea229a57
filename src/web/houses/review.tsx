import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { encodeTraining } from '../../houses/code.ts';
import { reviewTraining, type ReviewedOffer } from '../../houses/review.ts';
import type { Training } from '../../houses/training.ts';
import { closingOf, housesText } from '../../houses/words/houses.ts';
import {
  explainMistakes,
  reviewFigures,
  reviewSummary,
  reviewText,
} from '../../houses/words/review.ts';
import { STYLES } from '../../i18n/translated.ts';
import { Chart } from '../parts/chart.tsx';
import { CopyButton } from '../parts/controls.tsx';
import { Table } from '../parts/table.tsx';
import { language, words } from '../state/language.ts';
import { housesPageText } from './words.ts';

export function Review({ training }: { training: Training }): JSX.Element {
  const [text, page] = [words(reviewText), words(housesPageText)];
  const { goal } = training.settings;
  const code = encodeTraining(training);
  const review = reviewTraining(training);
  const mistakes = explainMistakes(review, goal, language.value);
  const { why, rows, average } = closingOf(training, language.value);
  // The button that had the focus is gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <>
      <section class="card">
        <h2 ref={heading} tabIndex={-1}>
          {why}
        </h2>
        <p>
          {average} {words(housesText).handIn}
        </p>
        <div class="row">
          <span class="code">{code}</span>
          <CopyButton text={code}>{page.copyCode}</CopyButton>
        </div>
      </section>
      <section class="card">
        <h2>{text.title}</h2>
        <p>{reviewSummary(review, goal, language.value)}</p>
        <div class="columns">
          <Table
            label={text.title}
            rows={[[page.figure, text.units[goal]], ...reviewFigures(review, language.value)]}
          />
          <LuckChart offers={review.offers} />
        </div>
        {mistakes.length > 0 ? (
          <h3>{text.mistakesTitle}</h3>
        ) : (
          <p class="notice">{text.flawless}</p>
        )}
        {mistakes.map((mistake) => (
          <div>
            <p>{mistake.verdict}</p>
            <p class="quiet">{mistake.why}</p>
          </div>
        ))}
      </section>
      <section class="card">
        <h2>{page.offers}</h2>
        <Table label={page.offers} rows={rows} />
      </section>
    </>
  );
}

function LuckChart({ offers }: { offers: readonly ReviewedOffer[] }): JSX.Element {
  const { figures } = words(reviewText);
  const { chart } = words(housesPageText);
  const { number } = words(STYLES);
  const bars = offers.flatMap((offer) => [
    { offer: offer.number, amount: offer.luck, colour: 'var(--accent)' },
    { offer: offer.number, amount: -offer.cost, colour: 'var(--warm)' },
  ]);
  return (
    <figure>
      <Chart
        label={chart}
        draw={(plot) => ({
          x: {
            type: 'band',
            label: words(housesText).columns.offer,
            tickFormat: (offer: number) => (offers.length < 12 || offer % 2 === 1 ? offer : ''),
          },
          y: {
            label: null,
            grid: true,
            ticks: 5,
            nice: true,
            tickFormat: (amount: number) => number(amount, 2),
          },
          marks: [plot.barY(bars, { x: 'offer', y: 'amount', fill: 'colour' }), plot.ruleY([0])],
        })}
      />
      <figcaption class="row quiet">
        <span class="key">{figures.luck}</span>
        <span class="key warm">{figures.mistakes}</span>
      </figcaption>
    </figure>
  );
}
