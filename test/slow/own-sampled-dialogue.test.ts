// Dialogues that take tens of thousands of runs each.

import { expect, it } from 'vitest';
import { describeCorpora } from '../assignments/own/programs/corpus.ts';
import { handoutOf, lines, programFolder } from '../assignments/own/programs/support.ts';
import { sharedPython } from '../assignments/own/support.ts';

const python = sharedPython();
const { markerOf, runner } = python;

describeCorpora(python, 'sampled');

it('judges a sampled case with a reply by a handout', async () => {
  const echo = (draw: string, prompt: string) =>
    lines('from random import *', `n = ${draw}`, `print(int(input(f"${prompt}")) - n)`);
  const model = echo('int(random() * 4)', '{n}');
  const mark = markerOf(
    await handoutOf(programFolder(model, {}, { reply: 'numbers[-1] + 7' }), runner),
  );
  expect(await mark(echo('randrange(4)', 'Add to {n}, in 9 s'))).toMatchObject({
    failed: [],
    methods: ['sampled'],
  });
  expect((await mark(echo('randrange(3)', 'Add to {n}'))).failed).toEqual(['1']);
});
