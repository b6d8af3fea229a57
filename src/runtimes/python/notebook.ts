import { z } from 'zod';
import { RaadlabError } from '../../errors/error.ts';
import { endOfStatement } from './strings.ts';

const NOTEBOOK = z.object({
  cells: z.array(
    z.object({
      cell_type: z.enum(['code', 'markdown', 'raw']),
      source: z.union([z.string(), z.array(z.string())]),
    }),
  ),
});

/** After these, the rest of the cell is still Python. */
const PYTHON_CELL = /^(time|timeit|capture|prun|debug|python3?)$|^(write)?file$/;
/** `%magic`, `!command`, `x = !command`, `?name` or `name?`, with its indentation and target. */
const COMMAND = /^([ \t]*)(?:([\p{L}\d_][\p{L}\d_., ]*= *)?[%!]|\?|[\p{L}\d_.]+\?\??\s*$)/u;

/** A notebook's code cells, one after another, and the line at which each starts. */
export function codeOfNotebook(path: string, json: string): { text: string; cells: number[] } {
  if (json.trim() === '') return { text: '', cells: [] };
  const cells: number[] = [];
  let [text, line] = ['', 1];
  for (const { cell_type: type, source } of cellsIn(path, json)) {
    if (type !== 'code') continue;
    const code = plainPython([source].flat().join('').replace(/\r\n?/g, '\n'));
    cells.push(line);
    text += `${code}\n`;
    line += code.split('\n').length;
  }
  return { text, cells };
}

function cellsIn(path: string, json: string): z.infer<typeof NOTEBOOK>['cells'] {
  try {
    return NOTEBOOK.parse(JSON.parse(json)).cells;
  } catch (cause) {
    throw new RaadlabError('damaged-notebook', { path }, { cause });
  }
}

/** A cell without what only Jupyter understands. Every line stays where it was. */
function plainPython(cell: string): string {
  const [, magic, rest = ''] = /^\s*%%(\w+)(.*)/.exec(cell) ?? [];
  const savesOtherFile = magic?.endsWith('file') && !/\.py\b/.test(rest);
  if (magic !== undefined && (!PYTHON_CELL.test(magic) || savesOtherFile)) {
    return cell.replace(/^(?=.)/gm, '# ');
  }
  let code = '';
  for (let start = 0; start < cell.length;) {
    const line = /(?:\\\n|.)*\n?/y;
    line.lastIndex = start;
    const [typed = ''] = line.exec(cell) ?? [];
    const [command, indent = '', target] = COMMAND.exec(typed) ?? [];
    // A `%` further on in a statement is Python's own.
    const end = command === undefined ? endOfStatement(cell, start) : start + typed.length;
    // A block may hold nothing else, so a comment alone will not do.
    const harmless = target ? `${target}None  ` : indent && 'pass  ';
    code +=
      command === undefined
        ? cell.slice(start, end)
        : `${indent}${harmless}# ${typed.trimStart().replaceAll('\\\n', '\\\n# ')}`;
    start = end;
  }
  return code;
}
