import { RaadlabError } from '../../errors/error.ts';
import { asText } from '../../formats/csv-out.ts';
import type { NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import { requireMarksWithin } from '../decisions/points.ts';
import { markOf, toHundredths } from '../mark.ts';
import { briefFeedback } from '../reports/feedback.ts';
import type { Results } from '../results.ts';
import { openGradebook, type Gradebook } from './gradebook.ts';

export type { Gradebook };

export const GRADEBOOK_FILE = 'gradebook.csv';

/** Whose mark did or did not get where, by name. */
export interface GradebookReport {
  readonly platform: string;
  readonly filled: readonly string[];
  /** Among the filled: those who had another mark, or a comment, there already. */
  readonly replaced: readonly string[];
  readonly withoutMark: readonly string[];
  readonly locked: readonly string[];
  readonly onlyInClass: readonly string[];
  readonly onlyInGradebook: readonly string[];
}

/** The gradebook with marks and comments in it, and every other cell as it was. */
export function fillGradebook(
  results: Results,
  gradebook: Gradebook,
  language: Language,
): { file: NamedText; report: GradebookReport } {
  const { name } = gradebook;
  requireMarksWithin(results);
  const { csv, platform, table } = openGradebook(gradebook);
  if (platform.layout !== results.layout)
    throw new RaadlabError('other-platform', {
      name,
      platform: platform.title,
      layout: results.layout,
    });

  const sheet = platform.read(table, name, gradebook.column);
  const lists = {
    filled: [],
    replaced: [],
    withoutMark: [],
    locked: [],
    onlyInGradebook: [],
  } as Record<Exclude<keyof GradebookReport, 'platform' | 'onlyInClass'>, string[]>;
  const unmatched = new Set(results.submissions);
  for (const row of sheet.rows) {
    const [graded, ...more] = results.submissions.filter(row.isFor);
    for (const one of graded ? [graded, ...more] : []) unmatched.delete(one);
    const { score = null, maxScore = 1 } =
      graded && more.length === 0 ? markOf(graded, results.parts) : {};
    if (!graded || score === null || row.isLocked) {
      lists[!graded ? 'onlyInGradebook' : row.isLocked ? 'locked' : 'withoutMark'].push(row.name);
      continue;
    }
    const cells = new Map([[sheet.markColumn, scaled(score / maxScore, row.max, name)]]);
    if (sheet.commentColumn !== null)
      cells.set(sheet.commentColumn, asComment(briefFeedback(graded, results, language)));
    const earlier = [...cells].map(
      ([column, text]) => csv.replace(row.index, column, text).trim() || text,
    );
    if (earlier.join() !== [...cells.values()].join()) lists.replaced.push(row.name);
    lists.filled.push(row.name);
  }
  if (unmatched.size === results.submissions.length)
    throw new RaadlabError('other-class', { name });

  const onlyInClass = Array.from(unmatched, ({ student }) => student);
  return {
    file: { name: GRADEBOOK_FILE, content: csv.text() },
    report: { platform: platform.title, ...lists, onlyInClass },
  };
}

/** A share of the maximum, written with the maximum's own decimal mark. */
function scaled(share: number, max: string, name: string): string {
  const [, whole = '', mark = '.', decimals = ''] =
    /^(\d[\d.,]*?)(?:([.,])(\d{1,2}|\d{4,5}))?$/.exec(max) ?? [];
  const points = Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  if (!(points > 0)) throw new RaadlabError('no-maximum', { name });
  return Math.min(toHundredths(share * points), points)
    .toFixed(2)
    .replace('.', mark);
}

/** Text that stays text, in the platform's page and in a spreadsheet on the way there. */
function asComment(lines: readonly string[]): string {
  const escaped = lines.map((line) =>
    line.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  );
  return asText(escaped.join('\n').replaceAll('\n', '<br>'));
}
