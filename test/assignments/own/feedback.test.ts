// What a student is told. The wrong programs are made up, and model-labelled.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Aspect } from '../../../src/assignments/own/comparing/aspects.ts';
import { openHandout } from '../../../src/assignments/own/handout.ts';
import { PYTHON } from '../../../src/assignments/own/languages/python/python.ts';
import type { Outcome } from '../../../src/assignments/own/outcome.ts';
import { subjectOf } from '../../../src/assignments/own/words/pieces.ts';
import { unseenBetween } from '../../../src/assignments/own/words/unseen.ts';
import { voiceOf } from '../../../src/assignments/own/words/voice.ts';
import { sharedPython } from './support.ts';

const { marker, markerOf } = sharedPython();

const f = (body: string) => `from random import *\ndef f():\n${body.replace(/^/gm, '    ')}\n`;
const PRINTED = { code: 'f()', compare: 'output' };
const DIE = 'randint(1, 6)';
/** A draw of a float is sampled. */
const SAMPLED_DIE = 'int(6 * random()) + 1';

async function faultIn(marking: ReturnType<ReturnType<typeof marker>>) {
  const { faults } = await marking;
  expect(faults).toHaveLength(1);
  const { code, cause, explanation } = faults[0]!;
  for (const { message, chart } of Object.values(explanation))
    expect(`${message} ${chart?.subject}`).not.toMatch(/\\n|\.split|(result|output|uitvoer)\[/);
  return { code, cause, ...explanation.en, nl: explanation.nl.message };
}

describe('a number', () => {
  const mark = marker(f('return randint(0, 9)'), 'f()');

  it.each([
    [
      'randint(0, 9), randint(0, 9)',
      /^f\(\) gives a pair, such as \(\d, \d\); it should give a number\.$/,
    ],
    ['str(int(10 * random()))', /gives a text, such as '\d'; it should give a number/],
  ])('is not %s', async (value, message) => {
    const fault = await faultIn(mark(f(`return ${value}`)));
    expect(fault).toMatchObject({ code: 'wrong-chances', cause: 'wrong-type' });
    expect(fault.message).toMatch(message);
  });

  it.each(['randint(0, 10)', 'int(10 * random()) + 1'])(
    'is out of range with %s',
    async (value) => {
      expect(await faultIn(mark(f(`return ${value}`)))).toMatchObject({
        title: 'Wrong result',
        message: 'f() can give 10; it should give a whole number from 0 to 9.',
      });
    },
  );

  it('has wrong chances only where all else agrees, and one of its results is shown', async () => {
    const { title, message } = await faultIn(mark(f('return randrange(9)')));
    expect(title).toBe('Wrong chances');
    expect(message).toMatch(/9 never comes up.* One of your results was [0-8]\./);
  });
});

describe('a list', () => {
  const mark = marker(f('return sorted(sample(range(1, 6), 3))'), 'f()');

  it.each([
    ['sorted(sample(range(1, 6), 2))', /the number of items in the result is 2; it should be 3/],
    ['sorted(sample(range(5), 3))', /the 1st item of the result is 0/],
    ['sorted(choices(range(1, 6), k=3))', /the number of different items in the result is [12]/],
    ['sample(range(1, 6), 3)', /which is never right\. A right result is \[/],
  ])('is told by its plainest piece: %s', async (value, message) => {
    expect((await faultIn(mark(f(`return ${value}`)))).message).toMatch(message);
  });
});

describe('an exception that should come', () => {
  it('is asked for, in place of a return', async () => {
    const check = (test: string) =>
      `def controleer(x):\n  if ${test}:\n    raise ValueError("klein")`;
    expect(await faultIn(marker(check('x <= 0'), 'controleer(0)')(check('x < 0')))).toMatchObject({
      code: 'wrong-outcome',
      cause: 'no-raise',
      message: 'controleer(0) gives None; it should raise ValueError.',
    });
  });

  it('may be due in some runs only', async () => {
    const mark = marker(f(`if ${DIE} == 1: raise ValueError\nreturn 1`), 'f()');
    expect((await faultIn(mark(f('return 1')))).message).toContain(
      'should raise ValueError in some runs, and never does',
    );
  });
});

describe('output that is too varied to list', () => {
  const game = (end: string, words = 'You threw', die = SAMPLED_DIE) =>
    f(`print(*[f"${words} {${die}}" for _ in range(4)], sep="\\n")\n${end}`);
  const mark = marker(game('print("Score: 0")'), PRINTED);

  it.each([
    [
      game('print("Score: ", 0)'),
      /line 5 is 'Score: {2}0'; it should be 'Score: 0'\. You have a space too many after 'Score:'/,
    ],
    [
      game('print("Score: 0")\nprint("Bye")'),
      /^f\(\): line 6 is 'Bye'; there should be no such line/,
    ],
    [game('pass'), /line 5 is missing; it should be 'Score: 0'/],
    [game('print("Score: 0")', 'You rolled'), /'You rolled (\d)'; .* like 'You threw \1'/],
    [game('print("Score: 0")', 'You threw', 'randrange(6)'), /word of line 1 is 0; .* from 1 to 6/],
  ])('is told by its line (%#)', async (work, message) => {
    const fault = await faultIn(mark(work));
    expect(fault.title).toBe('Wrong output');
    expect(fault.message).toMatch(message);
    expect(fault.runs[0]?.setting).toBe('What you print');
  });

  it('has a crash in every run, however much its output varies', async () => {
    expect(await faultIn(mark(game('print("Score: 0")\ninput()')))).toMatchObject({
      code: 'crash',
      cause: 'extra-input',
      message: 'f(): Your code asks for more input than the task gives. This happens in every run.',
    });
  });
});

it('tells the same with a handout of version 1', async () => {
  const stored = readFileSync(`${import.meta.dirname}/handout-1.raadlab`, 'utf8');
  const { told } = await markerOf(openHandout('a.raadlab', stored))(
    'def flip(): return "Heads"\ndef bent(p): return "yes"\ndef greet(): print("Hello,  " + input())',
  );
  expect(told).toEqual([
    expect.stringMatching(/is 'Heads'; it should be 'heads' or 'tails'\. Only the capitals differ/),
    expect.stringMatching(/gives a text, such as 'yes'; it should give a number/),
    expect.stringMatching(/with the input 'Ada' .* a space too many after 'Hello,'/),
  ]);
});

it.each([
  ['a b', 'ab', "You are missing a space after 'a'."],
  ['a', ' a', 'You have a space too many at the start.'],
  ['a', 'a\n', 'You have a line end too many at the end.'],
  ['a b', 'a\u00a0b', "You have a no-break space after 'a', where there should be a space."],
  ['ab', 'a\u200bb', "You have an invisible character (U+200B) too many after 'a'."],
  ['a', '\u001b[31ma\u001b[0m', 'You have a colour code too many at the start.'],
  ["it's", 'it’s', "Your ’ (U+2019) is another character than ' (U+0027)."],
  ['caf\u00e9', 'cafe\u0301', expect.stringContaining('an accent is a character of its own')],
  ['cat', 'cot', undefined],
])('names what is hard to see between %j and %j', (expected, actual, said) => {
  expect(unseenBetween([1, expected], [1, actual], 'en')).toEqual(said);
});

it.each<[Aspect, Outcome, string]>([
  ['length:.splitlines()[40].split()', 'a\nb', 'the number of words in line 41'],
  ['value:.splitlines()[-1][1]', 'a\nb', 'the 2nd character of the last line of the result'],
  ['value:[2]', [1, 2, 3], 'the 3rd item of the result'],
  [
    'value:[2][0]',
    { kind: 'dict', items: [[2, 'ab']] },
    'the 1st character of the value for 2 in the result',
  ],
  [
    "length:['a].b']",
    { kind: 'dict', items: [['a].b', []]] },
    "the number of items in the value for 'a].b' in the result",
  ],
])('says %s in words', (aspect, result, said) => {
  const one = { code: '', input: '', compare: 'value' } as const;
  expect(subjectOf(aspect, result, one, voiceOf(PYTHON, 'en'))).toBe(said);
});
