// A program as its indentation shapes it. Unlike in Python's own tree, an `else` has a line here.

import { endOfStatement } from '../../../runtimes/python/strings.ts';
import type { Place, Program } from '../../../runtimes/source.ts';

/** A line of code, however many lines of text it takes, with all that is indented under it. */
export interface Block {
  readonly place: Place;
  lastLine: number;
  readonly indent: string;
  /** Its first word, such as `while`, `else` or `return`, or the `@` of a decorator. */
  readonly word: string;
  readonly body: Block[];
}

/** The blocks at the top level of each file, or of each cell of a notebook. */
export function blocksIn(program: Program): Block[][] {
  return program.flatMap(({ text, cells = [1] }, file) => {
    const lines = text.split('\n');
    return cells.map((line, at) =>
      blocksOf(lines.slice(line - 1, (cells[at + 1] ?? Infinity) - 1).join('\n'), { file, line }),
    );
  });
}

/** A block, and all those inside it. */
export function allIn(block: Block): Block[] {
  return [block, ...block.body.flatMap(allIn)];
}

function blocksOf(text: string, { file, line }: Place): Block[] {
  const top: Block[] = [];
  let open: Block[] = [];
  for (let start = 0; start < text.length;) {
    const code = text.slice(start, endOfStatement(text, start));
    const [isCode, indent = '', word = ''] = /^([ \t]*)(?:async +)?(\w+|[^\s#])/.exec(code) ?? [];
    if (isCode) {
      const block = { place: { file, line }, lastLine: line, indent, word, body: [] };
      open = open.filter((outer) => outer.indent.length < indent.length);
      (open.at(-1)?.body ?? top).push(block);
      open.push(block);
      for (const one of open) one.lastLine = line + code.trimEnd().split('\n').length - 1;
    }
    start += code.length;
    line += code.split('\n').length - 1;
  }
  return top;
}
