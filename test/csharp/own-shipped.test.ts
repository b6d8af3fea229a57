// The shipped C# assignments. Their made-up submissions are model-labelled.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ownOf } from '../../src/assignments/own/assignment.ts';
import { folderPath, fromStatement, IN_CSHARP, shippedFolder } from '../assignments/own/corpus.ts';
import { folderWith, raadlab } from '../support/cli.ts';
import { sharedCSharp } from './own-support.ts';

const { markerOf } = sharedCSharp();

describe.each(IN_CSHARP)('%s', async (assignment) => {
  const mark = markerOf(ownOf(await shippedFolder(assignment)));

  it.each(fromStatement(assignment))('$name fails $fails', async ({ source, fails }) => {
    const { failed, told } = await mark(source);
    expect(failed.toSorted(), told.join('\n')).toEqual(fails.toSorted());
  });
});

describe('a folder with a mistake', () => {
  const read = (name: string) => readFileSync(join(folderPath('csharp-dice'), name), 'utf8');
  const [yaml, model] = [read('assignment.yaml'), read('solution.cs')];

  it.each([
    [{ 'solution.cs': model.replace('(1, 7);', '(1, 7)') }, /solution\.cs, line 7: .*CS1002/],
    [{ 'assignment.yaml': yaml.replace('Total(2)', 'Total("2")') }, /yaml, line 12: .*CS1503/],
    [{ 'files/words.txt': 'a' }, /C#.*files/],
  ])('is refused with its place, and no results are started: %#', async (changed, message) => {
    const files = { 'assignment.yaml': yaml, 'solution.cs': model, 'statement.md': 'Do it.' };
    const [assignment, out] = [folderWith({ ...files, ...changed }), join(folderWith(), 'results')];
    const work = folderWith({ 'Bo.cs': model, 'Noor.cs': model });
    const { code, stderr } = await raadlab([
      'check',
      work,
      '--assignment',
      assignment,
      '--out',
      out,
    ]);
    expect([code, stderr, existsSync(out)]).toEqual([2, expect.stringMatching(message), false]);
  });
});
