import { readFileSync } from 'node:fs';

/** The rows of a table in this folder, without its headings. */
export const rowsOf = (name: string) =>
  readFileSync(`test/exam/${name}`, 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'));
