import { feedbackOf } from '../../../src/grading/reports/feedback.ts';
import type { Results } from '../../../src/grading/results.ts';
import type { Language } from '../../../src/i18n/language.ts';

/** All that the first student is told, as plain lines. */
export function told(results: Results, language: Language) {
  const { cards, remarks, notes } = feedbackOf(results.submissions[0]!, results, language);
  const lines = cards.flatMap(({ title, where, quote, message, runs, hint }) => [
    `${title} (${where})`,
    ...(quote ? [`| ${quote.text}`] : []),
    message,
    ...runs.flatMap(({ setting, steps }) => [
      setting,
      ...steps.map(({ text, correction }) => (correction ? `${text}  ← ${correction}` : text)),
    ]),
    hint,
  ]);
  return [...lines, ...remarks, ...notes].join('\n');
}
