import { z } from 'zod';
import { RaadlabError } from '../../errors/error.ts';
import { COMMENT_OR_STRING } from './strings.ts';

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
const TOKEN = new RegExp(`${COMMENT_OR_STRING.source}|\\\\\\n|[()[\\]{}\\n]`, 'g');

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

/** A `%` inside brackets or a string, or after a backslash, is Python's own. */
function endOfStatement(cell: string, start: number): number {
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(cell); token; token = TOKEN.exec(cell)) {
    if ('([{'.includes(token[0])) depth++;
    else if (')]}'.includes(token[0])) depth--;
    else if (token[0] === '\n' && depth <= 0) return TOKEN.lastIndex;
  }
  return cell.length;
}
