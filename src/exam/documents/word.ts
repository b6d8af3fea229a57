// Papers as Word files. The library is large: import this file only when it is needed.

import { Document, Header, HeadingLevel, Packer, Paragraph, Tab, TextRun, type Table } from 'docx';
import { partsOf } from './figures.ts';
import type { Block, Paper, Side } from './papers.ts';
import { answersTable, figuresTable, schemeTable } from './word-tables.ts';
import { mm, PAGE, pt, runsOf, stylesFor, WIDTH } from './word-styles.ts';
import type { Step } from './worked-exam.ts';

/** Where each blank ends, as a share of the width. */
const BLANK_ENDS = [0.55, 0.75, 1];

export async function wordOf(paper: Paper): Promise<Uint8Array> {
  const file = new Document({
    title: paper.title,
    creator: 'Raadlab',
    lastModifiedBy: 'Raadlab',
    styles: stylesFor(paper),
    sections: paper.sides.map((side) => ({
      properties: { page: PAGE },
      // As a header, it also comes on a page that the teacher adds.
      headers: { default: headerOf(side) },
      children: side.blocks.flatMap(blockOf),
    })),
  });
  return new Uint8Array(await Packer.toArrayBuffer(file));
}

const tabbed = (text = ''): TextRun => new TextRun({ children: [new Tab(), text] });

function headerOf({ heading, label, blanks }: Side): Header {
  const top = new Paragraph({
    style: 'Top',
    tabStops: [{ type: 'right', position: WIDTH }],
    children: [new TextRun({ text: heading, bold: true, size: pt(17) }), tabbed(label)],
  });
  const fillIn = new Paragraph({
    style: 'Blanks',
    tabStops: BLANK_ENDS.map((end) => ({
      type: 'right',
      position: Math.round(end * WIDTH),
      leader: 'underscore',
    })),
    children: blanks.map(
      (blank, at) => new TextRun({ children: [`${at > 0 ? '  ' : ''}${blank}: `, new Tab()] }),
    ),
  });
  return new Header({ children: blanks.length > 0 ? [top, fillIn] : [top] });
}

function blockOf(block: Block): (Paragraph | Table)[] {
  if (block.kind === 'text') return [new Paragraph({ style: 'Text', text: block.text })];
  if (block.kind === 'answers') return [answersTable(block.rows)];

  const { title, question, answer, steps, points } = block.worked;
  const headed = (heading: string): Paragraph[] => [
    new Paragraph({
      heading: HeadingLevel.HEADING_2,
      children: [new TextRun({ text: `${points} p`, bold: false }), tabbed(), ...runsOf(heading)],
    }),
    new Paragraph({ style: 'Question', children: runsOf(question) }),
  ];
  if (block.kind === 'solution') {
    const rows = steps.map((step) => ({ content: stepOf(step), points: step.points }));
    return [...headed(`${title}: ${answer}`), schemeTable(rows)];
  }
  return [...headed(title), ...Array.from({ length: block.writingLines }, writingLine)];
}

function writingLine(): Paragraph {
  return new Paragraph({
    style: 'WritingLine',
    tabStops: [{ type: 'right', position: WIDTH, leader: 'underscore' }],
    children: [tabbed()],
  });
}

function stepOf({ says, lines = [], table }: Step): (Paragraph | Table)[] {
  // Word joins tables that touch, and wants a paragraph at the end of a cell.
  const gap = (): Paragraph => new Paragraph({ spacing: { line: mm(1), lineRule: 'exact' } });
  return [
    new Paragraph({ children: runsOf(says) }),
    ...lines.map((line) => new Paragraph({ text: line, indent: { left: mm(6) } })),
    ...(table ? partsOf(table).flatMap((part) => [figuresTable(part), gap()]) : []),
  ];
}
