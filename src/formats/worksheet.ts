import { requireWithin, type RowCollector } from './rows.ts';
import type { Attributes, XmlListener } from './xml-parts.ts';

/** What the cells of a workbook refer to. */
export interface Lookups {
  readonly strings: readonly string[];
  readonly isDateStyle: readonly boolean[];
  readonly dayZero: number;
}

const DAY_MS = 86_400_000;

// Rows and cells with a style and nothing else are the bulk of many sheets. Those that state their
// place can go unparsed, since no other cell's place depends on them.
const element = (tag: string, content = ''): string =>
  String.raw`<(?:\w+:)?${tag}(?= (?:[^<>]* )?r=")[^<>]*(?:/>|(?<!/)>${content}\s*</(?:\w+:)?${tag}>)`;
const BLANK = new RegExp(
  `${element('row', String.raw`(?:\s*${element('c')})*`)}|${element('c')}`,
  'g',
);

/** Adds each row of a sheet to `collector`, as text. */
export function sheetRows(lookups: Lookups, collector: RowCollector): XmlListener {
  const content = new Content();
  let cell: Attributes | undefined;
  let cells: string[] = [];
  let [row, column] = [0, 0];
  return {
    skip: BLANK,
    open(tag, attributes) {
      if (tag === 'row') [row, column] = [Number(attributes().r ?? row + 1), 0];
      else if (tag !== 'c') content.open(tag);
      else {
        cell = attributes();
        column = cell.r ? columnOf(cell.r) : column + 1;
      }
    },
    text: (text) => content.add(text),
    close(tag) {
      if (tag === 'row' && cells.length > 0) {
        collector.add(row, cells);
        cells = [];
      } else if (tag === 'c' && cell) {
        const text = textOf(content.take(), cell, lookups);
        cell = undefined;
        if (!text) return;
        requireWithin('tableColumns', column, row);
        while (cells.length < column) cells.push('');
        cells[column - 1] = text;
      } else content.close(tag);
    },
  };
}

/** Adds to `strings` the texts that cells refer to by number. */
export function sharedStrings(strings: string[]): XmlListener {
  const content = new Content();
  let characters = 0;
  return {
    open: (tag) => content.open(tag),
    text: (text) => content.add(text),
    close(tag) {
      content.close(tag);
      if (tag !== 'si') return;
      const text = content.take();
      // No row is known yet.
      requireWithin('tableCharacters', (characters += text.length), 1);
      requireWithin('tableCells', strings.push(text), 1);
    },
  };
}

/** The value or the runs of text in a cell, without its formula or its phonetic guide. */
class Content {
  #text = '';
  #isInValue = false;
  #isInGuide = false;

  open(tag: string): void {
    if (tag === 'rPh') this.#isInGuide = true;
    this.#isInValue = tag === 'v' || (tag === 't' && !this.#isInGuide);
  }

  add(text: string): void {
    if (this.#isInValue) this.#text += text;
  }

  close(tag: string): void {
    if (tag === 'rPh') this.#isInGuide = false;
    this.#isInValue = false;
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    // How Excel writes the control codes that XML has no place for.
    return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
  }
}

/** From 1: the column of B7 is 2. */
function columnOf(place: string): number {
  let column = 0;
  for (const letter of place) {
    if (letter < 'A') break;
    column = 26 * column + parseInt(letter, 36) - 9;
  }
  return column;
}

function textOf(value: string, { t: type = 'n', s: style }: Attributes, lookups: Lookups): string {
  if (value === '' || type === 'e') return '';
  if (type === 'b') return String(value === '1');
  if (type === 'd') return isoDate(value);
  if (type !== 'n' && type !== 's') return value;

  const number = Number(value);
  if (type === 's') return lookups.strings[number] ?? damaged(value);
  if (Number.isNaN(number)) return damaged(value);
  if (lookups.isDateStyle[Number(style)])
    return isoDate(Math.round((lookups.dayZero + number) * DAY_MS));
  // 1.234 would read as 1234 further on; 1.2340 cannot.
  return String(number).replace(/\.\d{3}$/, '$&0');
}

function isoDate(moment: string | number): string {
  // eslint-disable-next-line no-restricted-globals -- a stored date, not the clock
  return new Date(moment).toISOString();
}

function damaged(value: string): never {
  throw new Error(`A cell has the impossible value ${value}`);
}
