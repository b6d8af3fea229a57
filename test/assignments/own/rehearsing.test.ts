// What `assignment test` tells the author of a whole program, and the edits that it tries.

import { describe, expect, it } from 'vitest';
import { readFolder, type Folder } from '../../../src/assignments/own/folder/folder.ts';
import { casesIn } from '../../../src/assignments/own/key.ts';
import { PYTHON } from '../../../src/assignments/own/languages/python/python.ts';
import { rehearsalReport, rehearse } from '../../../src/assignments/own/rehearsal.ts';
import { tryEdits } from '../../../src/assignments/own/rehearsing/edits.ts';
import { folderOf, sharedPython } from './support.ts';

const { runner } = sharedPython();
const reportOn = async (folder: Folder) => rehearsalReport(await rehearse(folder, runner), 'en');
const editsOn = async (folder: Folder) => tryEdits(await rehearse(folder, runner), runner);
const start = (language: 'en' | 'nl', model = PYTHON.programExample[language]['solution.py']) =>
  readFolder({ path: '', texts: { ...PYTHON.programExample[language], 'solution.py': model } });
const warningsOn = async (folder: Folder) =>
  casesIn(await reportOn(folder)).flatMap(({ warnings }) =>
    warnings.map(({ code, message }) => `${code}: ${message}`),
  );

describe('a whole program', () => {
  it('is shown as a run with its facts, and as the facts between the answers', async () => {
    const report = await reportOn(start('en'));
    const [hints, game] = casesIn(report);
    expect(report.notes).toEqual([]);
    expect(casesIn(report).flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(hints!.outcomes).toMatchObject([{ outcome: '‹4› ‹0› higher ‹9› lower (asks again)' }]);
    expect(game!.outcomes).toContainEqual({
      outcome: '‹4› ‹1› higher ‹2› 2, right (ends)',
      chance: 0.25,
      said: '1 in 4',
    });
    expect(game!.sample!.at(-1)).toMatchObject({ facts: [{ fact: 'right' }, { fact: '4' }] });
  });

  it('has a Dutch start without warnings', async () => {
    expect(await warningsOn(start('nl'))).toEqual([]);
  });

  const model = PYTHON.programExample.en['solution.py'];
  it.each([
    ['"What is', '"From 1 to 100: what is', [/^constant-fact: .*shows "1" and "100"/]],
    ['    guess = int(input("', '    guess = int(input("Right, again. ', [/^constant.*"Right"/]],
    ['print(f"', 'print(f"It was {secret}. ', [/^repeated-fact: .*repeats an answer/]],
    ['{guesses}', '{guesses}, yes, {guesses}', [/^repeated-fact: .*an earlier number/]],
    ['guesses = 1', 'guesses = len({7, 7})', []],
    [
      /print\("Higher[^]*: "\)\)/,
      'guesses += 1\n    if guess < secret: guess = int(input("Higher: "))\n    else: guess = int(input("Lower: "))',
      [],
    ],
  ])('is warned of as fits, where %s becomes %s', async (from, to, warnings) => {
    expect(await warningsOn(start('en', model.replace(from, to)))).toEqual(
      warnings.map((one) => expect.stringMatching(one)),
    );
  });

  it('is warned of where its reply never answers, or it shows no fact', async () => {
    const echo = 'print(int(input("Number? ")) * 7)';
    const cases = [
      { input: [], reply: 'numbers[0]' },
      { input: [2], reply: '3' },
      { input: [], reply: '3' },
    ];
    expect(await warningsOn(folderOf(echo, ...cases))).toEqual([
      expect.stringMatching(/^blank: .*"words"/),
      expect.stringMatching(/^unused-reply: .*fails at the first question/),
      expect.stringMatching(/^unused-reply: .*asks no more/),
    ]);
  });
});

describe('wrong edits', () => {
  it('that pass are those that no case tells from the model', async () => {
    const model =
      'def é(age):\r\n    return "é" if age >= 18 else ""\r\nif __name__ == "__main__": é(3)';
    const loose = await editsOn(folderOf(model, 'é(10)', 'é(18)'));
    expect(loose).toMatchObject({
      edits: { found: 3, tried: 3, unjudged: 0 },
      survivors: [{ kind: 'constant', line: 2, after: 'return "é" if age >= 17 else ""' }],
    });
    expect((await editsOn(folderOf(model, 'é(17)', 'é(18)'))).survivors).toEqual([]);
  });

  it('of the whole program to start from all fail, but for one that changes nothing', async () => {
    expect(await editsOn(start('en'))).toMatchObject({
      edits: { tried: 10, unjudged: 0 },
      survivors: [{ kind: 'comparison', after: expect.stringContaining('guess <= secret') }],
    });
  });

  it('are spread over the model where there are too many', async () => {
    const model = `def f():\n    return [${[...Array(25).keys()].join()}]\nUNUSED = 5`;
    expect(await editsOn(folderOf(model, 'f()'))).toMatchObject({
      edits: { found: 52, tried: 40 },
      survivors: expect.arrayContaining([expect.objectContaining({ line: 3 })]),
    });
  });
});
