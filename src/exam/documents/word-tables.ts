import {
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
  type IRunOptions,
  type ITableOptions,
} from 'docx';
import type { AnswerCell } from './answer-rows.ts';
import { INDENT, mm, WIDTH } from './word-styles.ts';

type Content = readonly (Paragraph | Table)[];

const RULE = { style: 'single', size: 4, color: 'BBBBBB' } as const;
const RULED = { ...TableBorders.NONE, top: RULE, insideHorizontal: RULE };
const POINTS_WIDTH = mm(8);
/** About what a digit takes, and the room around a cell's text. */
const [CHARACTER, PADDING] = [mm(1.8), mm(4)];

export function schemeTable(rows: readonly { content: Content; points: number }[]): Table {
  return tableOf(
    rows.map(({ content, points }) => [
      content,
      line('right', { text: String(points), bold: true }),
    ]),
    [WIDTH - INDENT - POINTS_WIDTH, POINTS_WIDTH],
    {
      borders: RULED,
      indent: { size: INDENT, type: 'dxa' },
      margins: { top: mm(0.6), bottom: mm(0.6), left: 0, right: 0 },
    },
  );
}

export function figuresTable(rows: readonly (readonly string[])[]): Table {
  return tableOf(
    rows.map((row) => row.map((text) => line('right', { text }))),
    widthsFor(rows),
    { margins: { left: mm(1), right: mm(1.5) } },
  );
}

export function answersTable(rows: readonly (readonly AnswerCell[])[]): Table {
  const widths = widthsFor(rows.map((row) => row.map(({ text }) => text)));
  const stretch = WIDTH / widths.reduce((sum, width) => sum + width);
  return tableOf(
    rows.map((row, at) =>
      row.map(({ text, isAnswer }) => line('center', { text, bold: isAnswer, italics: at === 0 })),
    ),
    widths.map((width) => Math.floor(width * stretch)),
    { borders: RULED, margins: { top: mm(0.6), bottom: mm(0.6), left: 0, right: 0 } },
  );
}

function line(alignment: 'right' | 'center', run: IRunOptions): Content {
  return [new Paragraph({ alignment, children: [new TextRun(run)] })];
}

function widthsFor(rows: readonly (readonly string[])[]): number[] {
  return (rows[0] ?? []).map(
    (_, column) => PADDING + CHARACTER * Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
}

/** Every width is given, as Word and LibreOffice each work out missing ones in their own way. */
function tableOf(
  rows: readonly (readonly Content[])[],
  columnWidths: readonly number[],
  look: Partial<ITableOptions>,
): Table {
  const cellOf = (children: Content, column: number): TableCell =>
    new TableCell({ children, width: { size: columnWidths[column] ?? 0, type: 'dxa' } });
  return new Table({
    ...look,
    layout: 'fixed',
    columnWidths,
    width: { size: columnWidths.reduce((sum, width) => sum + width), type: 'dxa' },
    rows: rows.map((row) => new TableRow({ children: row.map(cellOf) })),
  });
}
