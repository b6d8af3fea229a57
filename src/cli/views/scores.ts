import { sharesOf } from '../../guess/score.ts';
import type { PlayerScore } from '../../guess/simulate.ts';
import { compareText } from '../../guess/words/compare.ts';
import { labelOf, scoreRows } from '../../guess/words/scores.ts';
import { printable, type Session } from '../session.ts';
import { histogram } from './histogram.ts';
import { table } from './table.ts';

export function scoreLines(session: Session, scores: readonly PlayerScore[]): string[] {
  const { language, colours } = session;
  const rows = scoreRows(scores, language).map((row) => row.map(printable));
  return [
    table(colours, 'l', rows),
    ...scores.flatMap((score) => [
      '',
      colours.bold(compareText[language].histogram(printable(labelOf(score, scores, language)))),
      ...histogram(session, sharesOf(score)),
    ]),
  ];
}
