import type { SourceLanguage } from '../language.ts';
import { importsOf } from './imports.ts';
import { codeOfNotebook } from './notebook.ts';
import { withoutStrings } from './strings.ts';
import { blocksOf } from './tokens.ts';

const DEFINITION = /^[^\S\n]*(?:class|def)[^\S\n]+([\p{L}\d_]+)/gmu;
/** What tools put in a virtual environment. Students save their work there too, by mistake. */
const IN_VENV = [
  /pyvenv\.cfg|CACHEDIR\.TAG|lib64|share|etc|man/,
  /(bin|scripts|lib|include)\/(activate_this\.py|[^/]+-script\.py|[^/]+(?<!\.py|\.ipynb))/,
]
  .map(({ source }) => source)
  .join('|');

export const PYTHON_FILES: SourceLanguage = {
  usualExtension: '.py',
  talk: /^[^#\n]*\b(print|input|stdout)\b/m,
  extension: /\.(py(\.txt|\.py)?|ipynb)$/i,
  clutter: new RegExp(`(^|/)(__pycache__|site-packages|\\.?venv/(${IN_VENV}))$`, 'i'),
  words: [
    'python',
    'py',
    'pycharm',
    'thonny',
    'jupyter',
    'notebook',
    'init',
    'venv',
    'requirements',
  ],
  sourceOf: (path, text) => (/\.ipynb$/i.test(path) ? codeOfNotebook(path, text) : { text }),
  nameOf: (saved) => saved.replace(/\.py(\.txt|\.py)?$/i, '.py'),
  importsOf,
  blocksOf,
  definitionsIn: (text) =>
    Array.from(withoutStrings(text).matchAll(DEFINITION), ([, name = '']) => name),
};
