import { comparisonText } from '../../grading/reports/comparisons.ts';
import type { Chart } from '../../grading/verdict.ts';
import { STYLES } from '../../i18n/translated.ts';
import { printable, type Session } from '../session.ts';
import { table } from './table.ts';

const LONGEST_LABEL = 56;

/** Both distributions, side by side. */
export function chartLines({ language, colours }: Session, { subject, bars }: Chart): string[] {
  const [text, { share }] = [comparisonText[language], STYLES[language]];
  const cut = (label: string): string =>
    printable(label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label);
  const rows = bars.map(({ label, expected, actual }) => [
    cut(label),
    share(expected),
    share(actual),
  ]);
  return table(colours, 'lrr', [[cut(subject), text.expected, text.actual], ...rows])
    .split('\n')
    .map((line) => `    ${line}`);
}
