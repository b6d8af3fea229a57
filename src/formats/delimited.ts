import Papa from 'papaparse';
import { RaadlabError } from '../errors/error.ts';
import { LIMITS } from '../limits.ts';
import type { Work } from '../work.ts';
import { requireWithin, RowCollector, type Table } from './rows.ts';

/** From least to most likely to stand inside a cell. */
const DELIMITERS = ['\t', ';', ','];
const SAMPLE_ROWS = 200;
const SLICE_LENGTH = 2 ** 17;

/** CSV or TSV, a slice at a time, so that a table past a limit is never held whole. */
export function* parsingTable(typed: string): Work<Table> {
  const declared = /^"?sep=(.)"?$/im.exec(typed.slice(0, 20));
  const text = typed.replace(declared?.[0] ?? '', '').replace(/^\uFEFF/, '');
  const delimiter = declared?.[1] ?? delimiterOf(withLineFeeds(text.slice(0, SLICE_LENGTH)));
  const collector = new RowCollector();

  let [start, rowsAbove, unfinished] = [0, 0, ''];
  while (start < text.length) {
    const end = start + SLICE_LENGTH + Number(text[start + SLICE_LENGTH] === '\n');
    const slice = tightened(unfinished + withLineFeeds(text.slice(start, end)), delimiter);
    const { data, errors, meta } = split(slice, delimiter, end < text.length);
    unfinished = slice.slice(meta.cursor);

    // A quote that never closes swallows the rows below it.
    const suspects = new Set(errors.map(({ row = 0 }) => row));
    for (const [index, cells] of data.entries()) {
      const row = rowsAbove + index + 1;
      if (suspects.has(index) && cells.some(hasLines))
        throw new RaadlabError('unclosed-quote', { row });
      requireWithin('tableLines', row, row);
      collector.add(row, cells);
    }
    rowsAbove += data.length;
    if (unfinished.length > LIMITS.rowCharacters.max && hasLines(unfinished))
      throw new RaadlabError('unclosed-quote', { row: rowsAbove + 1 });
    requireWithin('rowCharacters', unfinished.length, rowsAbove + 1);
    start = end;
    yield Math.min(1, start / text.length);
  }
  return { rows: collector.take(), delimiter };
}

const hasLines = (text: string): boolean => text.trim().includes('\n');
const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

// Papa's own guess is thrown by a title above the table.
function delimiterOf(sample: string): string {
  const rowsSplit = DELIMITERS.map(
    (delimiter) =>
      Papa.parse<string[]>(tightened(sample, delimiter), {
        delimiter,
        newline: '\n',
        preview: SAMPLE_ROWS,
      }).data.filter((cells) => cells.length > 1).length,
  );
  const most = Math.max(...rowsSplit);
  return DELIMITERS[rowsSplit.findIndex((rows) => rows > most / 2)] ?? ';';
}

/** Where more text follows, the last row is left for the next slice. */
function split(text: string, delimiter: string, moreFollows: boolean): Papa.ParseResult<string[]> {
  const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: false });
  return parser.parse(text, 0, moreFollows) as Papa.ParseResult<string[]>;
}

/** Papa only sees a quote directly after the delimiter. What is inside the quotes stays as it is. */
function tightened(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const literal = delimiter.replace(/[\\\]^]/, '\\$&');
  return text.replace(new RegExp(`(?<=^|[\n${literal}]) *("[^"]*(?:""[^"]*)*"?)`, 'g'), '$1');
}
