// How work was held against a model: exactly or by sampling, and the two distributions in one chart.

import { markup, type Html } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES, translated } from '../../i18n/translated.ts';
import type { Chart, Comparison } from '../verdict.ts';

export const comparisonText = translated(
  ({ all }) => ({
    expected: 'should be',
    actual: 'yours',
    exact: (parts: readonly string[]) => `Compared exactly: ${all(parts)}.`,
    sampled: (parts: readonly string[]) =>
      `Compared by sampling, wholly or in part: ${all(parts)}.`,
  }),
  ({ all }) => ({
    expected: 'bedoeld',
    actual: 'bij jou',
    exact: (parts) => `Exact vergeleken: ${all(parts)}.`,
    sampled: (parts) => `Helemaal of deels met een steekproef vergeleken: ${all(parts)}.`,
  }),
);

export function methodsSaid(comparisons: readonly Comparison[], language: Language): string {
  const partsOf = (some: readonly Comparison[]): string[] => [
    ...new Set(some.filter(({ runs }) => runs > 0).map(({ part }) => part)),
  ];
  const sampled = partsOf(comparisons.filter(({ method }) => method === 'sampled'));
  const exact = partsOf(comparisons).filter((part) => !sampled.includes(part));
  const text = comparisonText[language];
  return [exact.length > 0 && text.exact(exact), sampled.length > 0 && text.sampled(sampled)]
    .filter(Boolean)
    .join(' ');
}

export const SIDES = ['expected', 'actual'] as const;

/** Gives the length of a bar, as a share of the longest. */
export function scaleOf({ bars }: Chart): (share: number) => number {
  const longest = Math.max(...bars.flatMap(({ expected, actual }) => [expected, actual]));
  return (share) => (longest > 0 ? share / longest : 0);
}

export const CHART_CSS = `
.chances { width: 100%; margin: 0.7rem 0; border-collapse: collapse; font-size: 0.85rem; }
.chances th { width: 1%; min-width: 7rem; padding-right: 0.7rem; text-align: right; font-weight: normal; overflow-wrap: anywhere; }
.chances td { padding: 0.2rem 0; line-height: 1.1; }
.chances i { display: inline-block; height: 0.75em; min-width: 1px; width: 1.2em; margin-right: 0.4em; print-color-adjust: exact; }
.chances .expected i { background: #9aa7ab; }
.chances .actual i { background: #b4421f; }
.chances thead span { margin-right: 1em; }
`;

export function chartHtml(chart: Chart, language: Language): Html {
  const [text, scale] = [comparisonText[language], scaleOf(chart)];
  const legend = SIDES.map((side) => markup`<span class="${side}"><i></i>${text[side]}</span>`);
  const rows = chart.bars.map((bar) => {
    const sides = SIDES.map(
      (side) =>
        markup`<div class="${side}" title="${text[side]}"><i style="width: ${(75 * scale(bar[side])).toFixed(1)}%"></i>${STYLES[language].share(bar[side])}</div>`,
    );
    return markup`<tr><th scope="row">${bar.label}</th><td>${sides}</td></tr>`;
  });
  return markup`<table class="chances"><thead><tr><th>${chart.subject}</th><td>${legend}</td></tr></thead><tbody>${rows}</tbody></table>`;
}
