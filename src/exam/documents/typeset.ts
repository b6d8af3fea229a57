import temml from 'temml';
import { Html, markup } from '../../formats/html.ts';
import { partsOf } from './figures.ts';
import type { Step } from './worked-exam.ts';

/** A sentence with its `$maths$` as MathML, which browsers set without fonts or scripts. */
export function typeset(sentence: string): Html {
  const parts = sentence.split('$');
  return markup`${parts.map((part, index) => (index % 2 ? new Html(temml.renderToString(part)) : part))}`;
}

export function typesetStep({ says, lines, table }: Step): Html {
  const row = ([heading, ...cells]: readonly string[]): Html =>
    markup`<tr><th scope="row">${heading}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  return markup`${[
    typeset(says),
    lines && markup`<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`,
    table && partsOf(table).map((part) => markup`<table class="figures">${part.map(row)}</table>`),
  ]}`;
}
