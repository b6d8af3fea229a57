import { expect, it } from 'vitest';
import { codeOfNotebook } from '../../../src/runtimes/python/notebook.ts';

const code = (source: string | string[]) => ({ cell_type: 'code', source });
const codeOf = (...cells: object[]) => codeOfNotebook('x.ipynb', JSON.stringify({ cells }));

it('joins the code cells, and says where each starts', () => {
  const cells = [
    code(['a = 1\r\n', 'b = 2']),
    { cell_type: 'markdown', source: 'x' },
    code([]),
    code('c = 3\n'),
  ];
  expect(codeOf(...cells)).toEqual({ text: 'a = 1\nb = 2\n\nc = 3\n\n', cells: [1, 3, 4] });
});

it.each([
  ['%matplotlib inline\nx = 1', '# %matplotlib inline\nx = 1'],
  ["if x:\n    !echo it's (\n%ls", "if x:\n    pass  # !echo it's (\n# %ls"],
  ['files = !ls', 'files = None  # files = !ls'],
  ['!pip install \\\n  numpy\nx', '# !pip install \\\n#   numpy\nx'],
  ['random.randint?', '# random.randint?'],
  ['%%time\nx = 1', '# %%time\nx = 1'],
  ['%%writefile spel.py\nx = 1', '# %%writefile spel.py\nx = 1'],
  ['%%writefile notes.txt\nhello there', '# %%writefile notes.txt\n# hello there'],
  ['%%bash\nls -l', '# %%bash\n# ls -l'],
])('makes %j harmless', (cell, text) => expect(codeOf(code(cell)).text).toBe(`${text}\n`));

it.each([
  'x = (7\n  % 2)',
  'x = 7 \\\n  % 2',
  'x = """\n%d\n!\n"""',
  'x = (a # )\n  != b)',
  'x %= 2',
  'x != 2',
])('leaves %j alone', (cell) => expect(codeOf(code(cell)).text).toBe(`${cell}\n`));

it.each(['{}', '{"cells": [', '<html>'])('calls %s damaged', (json) =>
  expect(() => codeOfNotebook('x.ipynb', json)).toThrow(/x\.ipynb is damaged/),
);
