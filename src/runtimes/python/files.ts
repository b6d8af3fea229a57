import type { SourceLanguage } from '../language.ts';
import { importsOf } from './imports.ts';
import { codeOfNotebook } from './notebook.ts';
import { withoutStrings } from './strings.ts';

const DEFINITION = /^[^\S\n]*(?:class|def)[^\S\n]+([\p{L}\d_]+)/gmu;

export const PYTHON_FILES: SourceLanguage = {
  extension: /\.(py(\.txt|\.py)?|ipynb)$/i,
  clutter: /^(__pycache__|venv|site-packages)$/i,
  words: ['python', 'py', 'pycharm', 'thonny', 'jupyter', 'notebook', 'init', 'requirements'],
  linksAllFiles: false,
  sourceOf: (path, text) => (/\.ipynb$/i.test(path) ? codeOfNotebook(path, text) : { text }),
  nameOf: (saved) => saved.replace(/\.py(\.txt|\.py)?$/i, '.py'),
  importsOf,
  definitionsIn: (text) =>
    Array.from(withoutStrings(text).matchAll(DEFINITION), ([, name = '']) => name),
};
