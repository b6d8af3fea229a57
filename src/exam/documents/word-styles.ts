// The page, the styles and the equations of the Word files.

import {
  convertMillimetersToTwip,
  Math as Equation,
  MathRun,
  MathSuperScript,
  TextRun,
  type IParagraphStyleOptions,
  type IStylesOptions,
  type ParagraphChild,
} from 'docx';
import type { Paper } from './papers.ts';

export const mm = convertMillimetersToTwip;
/** Word counts type sizes in half points. */
export const pt = (points: number): number => 2 * points;

export const PAGE = {
  size: { width: mm(210), height: mm(297) },
  margin: { top: mm(22), header: mm(12), bottom: mm(14), left: mm(18), right: mm(18) },
};
export const WIDTH = PAGE.size.width - PAGE.margin.left - PAGE.margin.right;
/** The margin that holds a question's points. */
export const INDENT = mm(11);

const FONT = 'Times New Roman';
const LOCALES = { nl: 'nl-NL', en: 'en-GB' };

/** A sentence with its `$maths$` as equations that Word can edit. */
export function runsOf(sentence: string): ParagraphChild[] {
  return sentence.split('$').map((part, at) => (at % 2 ? equationOf(part) : new TextRun(part)));
}

/** The only TeX in the task's words is `\le`, and powers such as `2^{m-1}`. */
function equationOf(tex: string): Equation {
  const plain = tex.replaceAll('\\le', '≤').replaceAll('-', '−').replaceAll(' ', '');
  const children = plain
    .split(/(\d+\^\{.+?\})/)
    .filter(Boolean)
    .map((part) => {
      const [base = '', exponent] = part.split(/\^\{|\}/);
      return exponent === undefined
        ? new MathRun(base)
        : new MathSuperScript({
            children: [new MathRun(base)],
            superScript: [new MathRun(exponent)],
          });
    });
  return new Equation({ children });
}

/** Named styles, so that a teacher can change all questions or all lines at once. */
export function stylesFor({ language, reader }: Paper): IStylesOptions {
  const isKey = reader === 'teacher';
  const size = pt(isKey ? 10 : 11);
  const style = (id: string, look: Partial<IParagraphStyleOptions>): IParagraphStyleOptions => ({
    id,
    name: id.replace(/\B[A-Z]/g, ' $&'),
    quickFormat: true,
    ...look,
  });
  const gap = mm(isKey ? 1 : 2);
  return {
    default: {
      document: { run: { font: FONT, size, language: { value: LOCALES[language] } } },
      heading2: {
        run: { font: FONT, bold: true, size: pt(11) },
        paragraph: {
          keepNext: true,
          indent: { left: INDENT, hanging: INDENT },
          spacing: { before: mm(isKey ? 3 : 5) },
        },
      },
    },
    paragraphStyles: [
      style('Top', {
        paragraph: { border: { bottom: { style: 'single', size: 12 } }, spacing: { after: gap } },
      }),
      style('Blanks', { paragraph: { spacing: { before: mm(7), after: mm(4) } } }),
      style('Text', { paragraph: { spacing: { after: gap } } }),
      style('Question', {
        run: { italics: isKey },
        paragraph: {
          keepNext: true,
          indent: { left: INDENT },
          spacing: { before: gap, after: gap },
        },
      }),
      style('WritingLine', {
        run: { color: '888888' },
        paragraph: { indent: { left: INDENT }, spacing: { before: mm(4) } },
      }),
    ],
  };
}
