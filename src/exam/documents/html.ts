// Papers as a page that stands alone, to print on A4.

import { markup, page, type Html } from '../../formats/html.ts';
import type { AnswerCell } from './answer-rows.ts';
import type { Block, Paper, Side } from './papers.ts';
import { typeset, typesetStep } from './typeset.ts';

const CSS = `
@page { size: A4; margin: 16mm 18mm; }
body { font: 11pt/1.4 'Times New Roman', Times, serif; color: #000; background: #fff; }
@media screen { body { max-width: 174mm; margin: 2em auto; padding: 0 1em; } }
@media print { body { margin: 0; } }
article + article, .side + .side { break-before: page; }
@media screen { article + article, .side + .side { margin-top: 4em; } }
header { display: flex; justify-content: space-between; align-items: baseline; border-bottom: 1.5pt solid; }
h1 { font-size: 17pt; margin: 0; }
h2 { font-size: 11pt; margin: 0; }
p { margin: 2mm 0; }
math { white-space: nowrap; }
section { break-inside: avoid; margin-top: 4mm; padding-left: 11mm; position: relative; }
.margin { position: absolute; left: 0; font-size: 9.5pt; line-height: 15pt; }
.blanks { display: grid; grid-template-columns: 3fr 1fr 1.4fr; gap: 5mm; margin: 7mm 0 4mm; }
.blanks span, .line { border-bottom: 0.5pt solid #888; }
.line { height: 8mm; }
.teacher { font-size: 10pt; line-height: 1.3; }
.teacher section { margin-top: 2.5mm; }
.teacher p { margin: 1mm 0; }
.asked { color: #444; font-style: italic; }
table { border-collapse: collapse; }
.scheme, .answers { width: 100%; }
.scheme > tbody > tr > td { border-top: 0.5pt solid #bbb; padding: 0.6mm 0; vertical-align: top; }
.scheme > tbody > tr > td + td { width: 8mm; text-align: right; font-weight: bold; }
.figures { margin: 1mm 0; }
.figures th, .figures td { border: 0.5pt solid; padding: 0 2.5mm; font-weight: normal; text-align: right; }
.answers { margin-top: 2mm; font-size: 9.5pt; text-align: center; }
.answers th, .answers td { border-bottom: 0.5pt solid #bbb; padding: 0.4mm 1mm; }
.answers th { border-color: #000; font-weight: normal; font-style: italic; }
ul { margin: 0; }
`;

/** Several papers make one stack, to print in one go. */
export function htmlOf(papers: readonly Paper[], title = papers[0]?.title ?? ''): string {
  const articles = papers.map(
    ({ reader, sides }) => markup`<article class="${reader}">${sides.map(sideOf)}</article>\n`,
  );
  return page(papers[0]?.language ?? 'en', title, CSS, articles);
}

function sideOf({ heading, label, blanks, blocks }: Side): Html {
  const spans = blanks.map((blank) => markup`<span>${blank}:</span>`);
  return markup`<div class="side">
<header><h1>${heading}</h1><span>${label}</span></header>
${blanks.length > 0 ? markup`<div class="blanks">${spans}</div>` : ''}
${blocks.map(blockOf)}</div>`;
}

function blockOf(block: Block): Html {
  if (block.kind === 'text') return markup`<p>${block.text}</p>\n`;
  if (block.kind === 'answers') return answersOf(block.rows);

  const { title, question, answer, steps, points } = block.worked;
  const section = (heading: Html, body: Html): Html =>
    markup`<section><span class="margin">${points} p</span><h2>${heading}</h2>\n${body}</section>\n`;
  if (block.kind === 'question') {
    const lines = Array.from(
      { length: block.writingLines },
      () => markup`<div class="line"></div>`,
    );
    return section(typeset(title), markup`<p>${typeset(question)}</p>${lines}`);
  }
  const rows = steps.map(
    (step) => markup`<tr><td>${typesetStep(step)}</td><td>${step.points}</td></tr>`,
  );
  return section(
    typeset(`${title}: ${answer}`),
    markup`<p class="asked">${typeset(question)}</p><table class="scheme">${rows}</table>`,
  );
}

function answersOf([headings = [], ...rows]: readonly (readonly AnswerCell[])[]): Html {
  const cell = ({ text, isAnswer }: AnswerCell): Html =>
    markup`<td>${isAnswer ? markup`<b>${text}</b>` : text}</td>`;
  return markup`<table class="answers">
<thead><tr>${headings.map(({ text }) => markup`<th scope="col">${text}</th>`)}</tr></thead>
${rows.map((row) => markup`<tr>${row.map(cell)}</tr>\n`)}</table>`;
}
