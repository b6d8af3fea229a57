import { describe, expect, it } from 'vitest';
import { ownOf } from '../../../../src/assignments/own/assignment.ts';
import { sharedPython } from '../support.ts';
import { GUESSING, guessing, handoutOf, programFolder } from './support.ts';

const { markerOf, runner } = sharedPython();
const marker = (...folder: Parameters<typeof programFolder>) =>
  markerOf(ownOf(programFolder(...folder)));

const DOUBLE = 'print(2 * int(input()))';

describe('a run', () => {
  const mark = marker(DOUBLE, {}, { input: [4, 9] }, { input: [] });

  it.each([
    `if __name__ == "__main__":\n    ${DOUBLE}`,
    `${DOUBLE}\nexit()\nprint(1 / 0)`,
    `import sys\n${DOUBLE}\nsys.exit(0)`,
    'while True:\n    try:\n        n = int(input())\n        break\n    except:\n        print("Again")\nprint(2 * n)',
  ])('ends like the model in %j', async (work) => {
    expect(await mark(work)).toMatchObject({ failed: [], notes: [] });
  });

  it('fails by a crash after the right facts', async () => {
    expect((await mark(`${DOUBLE}\n1 / 0`)).failed).toEqual(['1']);
  });

  it('has facts that belong to their screen, whether printed or in a prompt', async () => {
    const two = marker('input()\nprint(5)\ninput()', {}, { input: ['a', 'b'] });
    expect((await two('input()\ninput("5? ")')).failed).toEqual([]);
    expect((await two('input()\ninput()\nprint(5)')).failed).toEqual(['1']);
  });
});

describe('a question', () => {
  const mark = markerOf(ownOf(GUESSING));
  const again = (loop: string) =>
    `while True:\n${guessing().replace(/^/gm, '    ')}\n    ${loop}: break`;

  it.each([
    ['a name', guessing({ before: 'print("Hi", input("Name? "))' }), [2]],
    ['Enter, every round', guessing({ higher: 'print("Higher!"); input("Enter")' }), [7]],
    ['play again', again('if input("Again? ") != "y"'), [14]],
    ['play again until nee', again('if input("Nog eens? ") == "nee"'), [14]],
    ['three', guessing({ before: 'input("Name?")\ninput("Enter")', after: 'input()' }), [2, 3, 12]],
  ])('is idle, with a note: %s', async (_, work, at) => {
    const { failed, notes } = await mark(work);
    expect(failed).toEqual([]);
    expect(notes.toSorted()).toEqual(at.map((line) => `idle-question ${line}`).sort());
  });

  it.each([
    ['needs a number', guessing({ after: 'int(input("Your age? "))' })],
    [
      'is the fourth idle one',
      guessing({ after: 'input("a")\ninput("b")\ninput("c")\ninput("d")' }),
    ],
  ])('is named as the fault when it %s', async (_, work) => {
    expect((await mark(work)).faults).toMatchObject([{ code: 'extra-question' }]);
  });

  it('is missed when the program stops too soon', async () => {
    const { faults } = await mark(guessing({ step: '1\n    exit()' }));
    expect(faults).toMatchObject([{ code: 'missing-question' }]);
  });

  it('that is idle hides no other fault', async () => {
    const work = guessing({ before: 'input("Name? ")', start: '0' });
    expect((await mark(work)).faults).toMatchObject([{ code: 'wrong-outcome' }]);
  });
});

describe.each([
  ['a program', (body: string) => body, {}],
  ['code', (body: string) => `def f():\n${body.replace(/^/gm, '    ')}`, { code: 'f()' }],
])('for %s', (_, written, code) => {
  const cases = ['facts', 'text', 'output'].map((compare) => ({ ...code, input: [4], compare }));
  const mark = marker(written('n = int(input("Number: "))\nprint("Double:", 2 * n)'), {}, ...cases);

  it.each([
    ['n = int(input("Number: "))\nprint(f"Double: {n + n}")', []],
    ['print("Number:")\nn = int(input())\nprint("Double:", 2 * n)', []],
    ['n = int(input("number:"))\nprint("\\nDOUBLE:  ", 2 * n)', ['3']],
    ['n = int(input("Getal? "))\nprint("Double:", 2 * n)', ['2']],
    ['n = int(input("Number: "))\nprint("Twice that is", 2 * n)', ['2', '3']],
    ['n = int(input("Number: "))\nprint("Double:", 3 * n)', ['1', '2', '3']],
  ])('of facts, text and output, %j fails %j', async (body, failed) => {
    expect((await mark(written(body))).failed.toSorted()).toEqual(failed);
  });
});

it('judges alike by a handout, which knows the words', async () => {
  const mark = markerOf(await handoutOf(GUESSING, runner));
  const failedBy = async (said: string) =>
    (await mark(guessing({ before: 'input("Name? ")', higher: `print("${said}")` }))).failed;
  expect(await failedBy('Te laag')).toEqual([]);
  expect(await failedBy('Te hoog')).toEqual(['1', '2']);
  expect(await failedBy('Omhoog')).toEqual(['unknown-wording']);
});
