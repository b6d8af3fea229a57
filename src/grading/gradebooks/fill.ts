import { RaadlabError } from '../../errors/error.ts';
import { asText } from '../../formats/csv-out.ts';
import type { NamedText } from '../../formats/html.ts';
import type { Language } from '../../i18n/language.ts';
import { groupBy } from '../intake/collections.ts';
import { personOf } from '../late-work/same-student.ts';
import { markOf } from '../mark.ts';
import { briefFeedback } from '../reports/feedback.ts';
import type { Results } from '../results.ts';
import { openGradebook, type Gradebook } from './gradebook.ts';
import { maximumIn, shareOf } from './maximum.ts';

export type { Gradebook };

export const GRADEBOOK_FILE = 'gradebook.csv';

/** Whose mark did or did not get where, by name. */
export interface GradebookReport {
  readonly platform: string;
  readonly filled: readonly string[];
  /** Among the filled: those who had another mark, or a comment, there already. */
  readonly replaced: readonly string[];
  /** Among the filled: `group (member)`, where one member's row stands for a whole group. */
  readonly forGroup: readonly string[];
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
  const { csv, platform, table } = openGradebook(gradebook);
  if (platform.layout !== results.layout)
    throw new RaadlabError('other-platform', {
      name,
      platform: platform.title,
      layout: results.layout,
    });

  const named = results.submissions.filter((one) => !platform.isAnonymous?.(one));
  if (named.length === 0) throw new RaadlabError('anonymous-assignment', { name });
  const sheet = platform.read(table, name, gradebook.column);
  const lists = {
    filled: [],
    replaced: [],
    forGroup: [],
    withoutMark: [],
    locked: [],
    onlyInGradebook: [],
  } as Record<Exclude<keyof GradebookReport, 'platform' | 'onlyInClass'>, string[]>;
  const rowsByName = groupBy(sheet.rows, (row) => personOf({ student: row.name }));
  const mailedByName = groupBy(
    results.submissions.filter(({ id, origin }) => id === null && origin.layout !== results.layout),
    personOf,
  );
  const unmatched = new Set(results.submissions);
  for (const row of sheet.rows) {
    // Work that came by mail has no id, and goes by a name that no other row has.
    const namesake = rowsByName.get(personOf({ student: row.name }))?.[1];
    const mailed = namesake ? [] : (mailedByName.get(personOf({ student: row.name })) ?? []);
    const fitting = named.filter(row.isFor);
    const [graded, ...more] = fitting.length > 0 ? fitting : mailed;
    if (!graded) {
      lists.onlyInGradebook.push(row.name);
      continue;
    }
    for (const one of [graded, ...more]) unmatched.delete(one);
    const max = maximumIn(name, row.max, platform.decimals);
    const { score, maxScore } = markOf(graded, results);
    if (score === null || more.length > 0 || row.isLocked) {
      lists[row.isLocked ? 'locked' : 'withoutMark'].push(row.name);
      continue;
    }
    const cells = new Map([[sheet.markColumn, shareOf(max, score / maxScore)]]);
    if (sheet.commentColumn !== null)
      cells.set(sheet.commentColumn, asComment(briefFeedback(graded, results, language)));
    const changes = [...cells].map(([column, text]) =>
      isOther(csv.replace(row.index, column, text).trim(), text),
    );
    if (changes.includes(true)) lists.replaced.push(row.name);
    const group = row.groupOf?.(graded);
    if (group !== undefined) lists.forGroup.push(`${group} (${row.name})`);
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

/** Whether a cell said something else before. `7,500` and `7.50` are one mark. */
function isOther(earlier: string, text: string): boolean {
  const valueOf = (cell: string): number => Number(cell.replace(',', '.'));
  return earlier !== '' && earlier !== text && valueOf(earlier) !== valueOf(text);
}

/** Text that stays text, in the platform's page and in a spreadsheet on the way there. */
function asComment(lines: readonly string[]): string {
  const escaped = lines.map((line) =>
    line.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  );
  return asText(escaped.join('\n').replaceAll('\n', '<br>'));
}
