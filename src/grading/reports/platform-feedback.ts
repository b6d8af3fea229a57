import type { NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import { platformOf } from '../gradebooks/index.ts';
import { markOf } from '../mark.ts';
import type { Graded, Results } from '../results.ts';
import { feedbackPage } from './feedback-pages.ts';

export const FEEDBACK_ZIP = 'feedback.zip';

/** The files of the ZIP that the class's platform takes back, or null if it takes none. */
export function platformFeedback(results: Results, language: Language): NamedText[] | null {
  if (!platformOf(results.layout)) return null;
  return results.submissions.flatMap((graded) => {
    const name = pathOf(graded, results);
    return name === null ? [] : { name, content: feedbackPage(graded, results, language) };
  });
}

/** Who is not in that ZIP: there is nothing to tell them yet, or the platform cannot place it. */
export function unplaced(results: Results): string[] {
  const left = results.submissions.filter((graded) => pathOf(graded, results) === null);
  return platformOf(results.layout) ? left.map(({ student }) => student) : [];
}

function pathOf(graded: Graded, results: Results): string | null {
  const hasWord = markOf(graded, results).score !== null || graded.adjustment !== null;
  return hasWord ? (platformOf(results.layout)?.feedbackPath(graded) ?? null) : null;
}
