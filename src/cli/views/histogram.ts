import { binned, binWidth, type Bin, type TurnShare } from '../../guess/bins.ts';
import { STYLES } from '../../i18n/translated.ts';
import type { Session } from '../session.ts';

const MOST_BARS = 20;
const BAR_WIDTH = 40;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

export function histogram({ language, colours }: Session, shares: readonly TurnShare[]): string[] {
  const { number, share: percentage } = STYLES[language];
  const bins = binned(shares, binWidth(shares, MOST_BARS));
  const label = ({ from, to }: Bin): string =>
    from === to ? number(from) : `${number(from)}–${number(to)}`;
  const labelWidth = Math.max(...bins.map((bin) => label(bin).length));
  const tallest = Math.max(...bins.map((bin) => bin.share));
  return bins.map((bin) => {
    const drawn = colours.cyan(bar(bin.share / tallest));
    return `  ${label(bin).padStart(labelWidth)} ${drawn} ${percentage(bin.share)}`;
  });
}

/** Rounded up, so that what happened at all is seen. */
function bar(fill: number): string {
  const eighths = Math.ceil(fill * BAR_WIDTH * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + (EIGHTHS[eighths % 8] ?? '');
}
