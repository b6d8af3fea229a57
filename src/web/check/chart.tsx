import type { JSX } from 'preact';
import { comparisonText, scaleOf, SIDES } from '../../grading/reports/comparisons.ts';
import type { Chart } from '../../grading/verdict.ts';
import { STYLES } from '../../i18n/translated.ts';
import { words } from '../state/language.ts';

/** Both distributions in one chart. It is a table, so that a screen reader gets the same. */
export function Chances({ chart }: { chart: Chart }): JSX.Element {
  const [text, scale] = [words(comparisonText), scaleOf(chart)];
  return (
    <table class="chances">
      <thead>
        <tr>
          <th scope="col">{chart.subject}</th>
          <th scope="col">
            {SIDES.map((side) => (
              <span class={side}>
                <i />
                {text[side]}
              </span>
            ))}
          </th>
        </tr>
      </thead>
      <tbody>
        {chart.bars.map((bar) => (
          <tr>
            <th scope="row">{bar.label}</th>
            <td>
              {SIDES.map((side) => (
                <div class={side}>
                  <i style={{ width: `${70 * scale(bar[side])}%` }} />
                  <span class="unseen">{text[side]} </span>
                  {words(STYLES).share(bar[side])}
                </div>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
