import type { JSX } from 'preact';
import { binned, binWidth, type Bin } from '../../guess/bins.ts';
import { sharesOf } from '../../guess/score.ts';
import { compareText } from '../../guess/words/compare.ts';
import { STYLES } from '../../i18n/translated.ts';
import { Chart } from '../parts/chart.tsx';
import { words } from '../state/language.ts';
import type { Compared } from '../workers/calculations.ts';
import { comparePageText } from './words.ts';

const MOST_BARS = 25;

export function Histogram({ score, exact, label }: Compared & { label: string }): JSX.Element {
  const { number, share } = words(STYLES);
  const sampled = sharesOf(score);
  const ends = [sampled, exact].flatMap((shares) => [...shares.slice(0, 1), ...shares.slice(-1)]);
  const width = binWidth(
    ends.toSorted((a, b) => a.turns - b.turns),
    MOST_BARS,
  );
  const curve = exact.length > 0 ? binned(exact, width) : [];
  const point = { x: ({ from, to }: Bin) => (from + to) / 2, y: 'share' };
  return (
    <figure>
      <figcaption>
        <h3>{label}</h3>
      </figcaption>
      <Chart
        label={words(compareText).histogram(label)}
        draw={(plot) => ({
          x: {
            label: words(comparePageText).turns,
            labelArrow: false,
            ticks: 5,
            tickFormat: (turns: number) => (Number.isInteger(turns) ? number(turns) : ''),
          },
          y: { label: null, grid: true, ticks: 4, tickFormat: share },
          marks: [
            plot.rectY(binned(sampled, width), {
              x1: (bin: Bin) => bin.from - 0.5,
              x2: (bin: Bin) => bin.to + 0.5,
              y: 'share',
              fill: 'var(--accent)',
              fillOpacity: 0.75,
              insetLeft: 1,
            }),
            plot.line(curve, { ...point, stroke: 'var(--warm)' }),
            plot.dot(curve, { ...point, fill: 'var(--warm)', stroke: 'var(--card)', r: 3.5 }),
            plot.ruleY([0]),
          ],
        })}
      />
    </figure>
  );
}
