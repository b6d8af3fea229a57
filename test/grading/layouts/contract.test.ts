// What every layout promises. A new layout needs a writer in exports.ts, and nothing here.

import { describe, expect, it } from 'vitest';
import { LAYOUT_NAMES } from '../../../src/grading/layouts/index.ts';
import {
  accounted,
  GAME,
  MEAN,
  outcomes,
  pathsIn,
  PLAYERS,
  read,
  taken,
  work,
} from '../intake/classes.ts';
import { exported, under, WRITERS } from './exports.ts';

it('has a writer for each of the layouts', () =>
  expect(Object.keys(WRITERS)).toEqual(LAYOUT_NAMES));

describe.each(Object.entries(WRITERS))(
  '%s',
  (layout, { shown = (name: string) => name, attempts }) => {
    const [ada, zoe] = [shown('Ada de Wit'), shown('Zoë Öz')];
    const adas = { name: 'Ada de Wit', files: { 'hl.py': work('a') } };
    const tree = exported(layout, [adas, { name: 'Zoë Öz', files: { 'spel.py': work('z') } }]);
    const withZoe = (files: object) =>
      exported(layout, [adas, { name: 'Zoë Öz', files: { ...files } }]);

    it.each(['', 'export/', 'Blauwe Zaal/4B/', 'inner.zip/'])(
      'is found under "%s"',
      async (folder) => {
        const wrapped = folder.endsWith('.zip/') ? { 'inner.zip': tree } : under(folder, tree);
        const roster = await read(wrapped);
        expect(roster.layout).toBe(layout);
        expect(outcomes(roster)).toEqual({ [ada]: 'a', [zoe]: 'z' });
        expect(accounted(roster)).toEqual(pathsIn(wrapped).sort());
      },
    );

    it('gives the same when it is forced', async () =>
      expect(await read(tree, { layout })).toEqual(await read(tree)));

    it('names no other layout for a plain class', async () =>
      expect((await read(tree)).otherLayouts).toEqual([]));

    it('reads a class of one', async () =>
      expect(await taken(exported(layout, [adas]))).toEqual({ [ada]: 'a' }));

    it("passes over the teacher's documents", async () => {
      const roster = await read({ ...tree, 'Opgave.pdf': 'x', 'README.md': 'x', '.DS_Store': 'x' });
      expect(Object.keys(outcomes(roster))).toEqual([ada, zoe]);
      expect(roster.skipped).toEqual(expect.arrayContaining(['Opgave.pdf', 'README.md']));
    });

    it.each([
      ['only a PDF', { 'verslag.pdf': 'x' }, 'not-python'],
      ['a blank file', { 'hl.py': ' \n' }, ''],
      ['a text file', { 'hl.py.txt': work('z') }, 'z'],
      ['a ZIP', { 'werk.zip': { 'werk/hl.py': work('z') } }, 'z'],
      ['a damaged ZIP', { 'werk.zip': 'x' }, 'damaged-zip'],
      ['a damaged notebook', { 'hl.ipynb': '{"cells": [' }, 'damaged-notebook'],
      ['misspelt names', { 'hl.py': 'class Hoger_lager: # z' }, 'z'],
      ['none of the names', { 'raad.py': 'x = # z' }, 'z'],
    ])('gives a row to someone with %s', async (_, files, outcome) =>
      expect(await taken(withZoe(files))).toEqual({ [ada]: 'a', [zoe]: outcome }),
    );

    it('keeps modules together, under the names that they import', async () => {
      const modules = { 'spel.py': `import spelers\n${GAME}${MEAN}`, 'spelers.py': PLAYERS };
      const { submissions } = await read(withZoe(modules));
      expect(submissions[1]!.program.map(({ name }) => name)).toEqual(Object.keys(modules));
    });

    it('keeps namesakes apart', async () => {
      const other = { ...adas, files: { 'hl.py': work('b') } };
      const both = {
        ...under('4A/', exported(layout, [adas])),
        ...under('4B/', exported(layout, [other], 7)),
      };
      const found = Object.entries(await taken(both));
      expect(found.map(([name, mark]) => [name.replace(/ \(.+\)$/, ''), mark])).toEqual([
        [ada, 'a'],
        [ada, 'b'],
      ]);
    });

    it.runIf(attempts)('takes the latest attempt', async () => {
      const earlier = Array.from({ length: 10 }, (_, n) => ({ 'hl.py': work(`old ${n}`) }));
      const roster = await read(exported(layout, [{ ...adas, earlier }]));
      expect(outcomes(roster)).toEqual({ [ada]: 'a' });
      expect(roster.superseded.filter((path) => path.endsWith('.py'))).toHaveLength(10);
    });
  },
);
