import { reviewTraining } from '../../houses/review.ts';
import type { Training } from '../../houses/training.ts';
import {
  explainMistakes,
  reviewFigures,
  reviewSummary,
  reviewText,
} from '../../houses/words/review.ts';
import type { Session } from '../session.ts';
import { paragraph } from './paragraph.ts';
import { table } from './table.ts';

export function reviewLines(session: Session, training: Training): string[] {
  const { language, colours } = session;
  const text = reviewText[language];
  const { goal } = training.settings;
  const review = reviewTraining(training);
  const mistakes = explainMistakes(review, goal, language);
  return [
    paragraph(session, reviewSummary(review, goal, language)),
    '',
    table(colours, 'l', [[text.title, text.units[goal]], ...reviewFigures(review, language)]),
    '',
    mistakes.length > 0 ? colours.bold(text.mistakesTitle) : text.flawless,
    ...mistakes.flatMap(({ verdict, why }) => [verdict, paragraph(session, why, '  ')]),
  ];
}
