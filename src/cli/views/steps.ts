import { piecesOf } from '../../grading/reports/steps.ts';
import type { ShownStep } from '../../grading/verdict.ts';
import { printable, type Session } from '../session.ts';

/** A typed answer stands between ‹ and ›. Facts are underlined, or with `brackets` stand between [ and ]. */
export function stepLine({ colours }: Session, step: ShownStep, { brackets = false } = {}): string {
  const { typed, correction } = step;
  const pieces = piecesOf(step).map(({ text, fact }) => {
    const shown = printable(text);
    return fact === undefined ? shown : colours.underline(brackets ? `[${shown}]` : shown);
  });
  return [
    '    ',
    ...pieces,
    typed === undefined ? '' : colours.bold(`‹${printable(typed)}›`),
    correction ? colours.red(`  ← ${printable(correction)}`) : '',
  ].join('');
}
