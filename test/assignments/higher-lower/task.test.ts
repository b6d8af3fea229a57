// The task as a student meets it: the starter, the example, and running a file.

import { afterAll, expect, it } from 'vitest';
import { HIGHER_LOWER } from '../../../src/assignments/higher-lower/assignment.ts';
import { NODE_RUNTIMES } from '../../../src/node/runtimes.ts';
import { programOf } from '../../support/judging.ts';
import { program } from './programs.ts';

const judge = HIGHER_LOWER.openJudge(NODE_RUNTIMES);
afterAll(() => judge.close());

const run = (source: string, ...answers: string[]) =>
  judge.run!(programOf(source), { answers, seed: 50 }, 60_000);

it('has a starter that runs, and of which nothing is written yet', async () => {
  const { starter } = HIGHER_LOWER.task.nl;
  const parts: unknown[] = [];
  expect(await run(starter)).toEqual({ output: 'None\n', isAsking: false, error: null });
  expect(
    await judge.judge(programOf(starter), 60_000, (...part) => parts.push(part)),
  ).toMatchObject({ faults: [{ cause: 'not-written' }], notes: [] });
  expect(parts).toEqual(HIGHER_LOWER.parts.map(({ name }) => [name, false]));
});

it("prints the statement's figure from the starter's own example", async () => {
  const { starter, statement } = HIGHER_LOWER.task.en;
  const { output } = await run(
    program('plain', '$', starter.slice(starter.indexOf('if __name__'))),
  );
  expect(output).toBe('101.088\n');
  expect(statement).toContain(output);
});

it('goes on from a question with the same draws, also under a bare except', async () => {
  const source =
    'import random\nprint(random.randint(0, 100))\nwhile True:\n  try:\n    print(2 * int(input("n? ")))\n    exit()\n  except ValueError: print("nee")\n  except SystemExit: raise\n  except: print("oei")';
  expect(await run(source, 'x')).toEqual({
    output: '63\nn? x\nnee\nn? ',
    isAsking: true,
    error: null,
  });
  expect(await run(source, 'x', '4')).toEqual({
    output: '63\nn? x\nnee\nn? 4\n8\n',
    isAsking: false,
    error: null,
  });
});

it.each([
  ['print(1)\n1 / 0', /^1\n$/, 2, /door nul gedeeld/],
  ['print(1)\nif x = 1: pass', /^$/, 2, /vergelijken doe je met ==/],
  ['while True:\n  print("x")', /^(x\n){50000}$/, 2, /print te veel/],
  ['print(1)\nwhile True: pass', /^1\n$/, 2, /miljoenen stappen/],
])('keeps the output of %j, and says where it stopped', async (source, output, line, nl) => {
  expect(await run(source)).toMatchObject({
    output: expect.stringMatching(output),
    error: { place: { line }, message: { nl: expect.stringMatching(nl) } },
  });
});

it('reads sys.stdin as a check does, and waits for the end of the input', async () => {
  const source =
    'import sys\nprint(sys.stdin.readline().upper(), end="")\nfor line in sys.stdin:\n  print(len(line))\n  break\nprint(sys.stdin.read().split())';
  expect(await run(source)).toMatchObject({ output: '', isAsking: true });
  const answers = ['a', 'bb', 'c d', 'e'];
  expect(await run(source, ...answers)).toMatchObject({ isAsking: true, error: null });
  expect(await judge.run!(programOf(source), { answers, seed: 1, isEnded: true }, 60_000)).toEqual({
    output: "a\nA\nbb\n3\nc d\ne\n['c', 'd', 'e']\n",
    isAsking: false,
    error: null,
  });
});

it.each([
  ['def eerste_poging(self, ', 'def eerste_poging('],
  ['self.a = a', 'a = a'],
  ['def __init__', 'def _init_'],
  ['def speel', 'def spel'],
  ['nieuwe_poging(self, hint):\n        return', 'volgende(self, hint):\n        return'],
  ['return random.randint(self.van, self.tot)', 'pass'],
  ['return random.randint(self.van, self.tot)', 'gok = self.van'],
  ['    def speel', 'def speel'],
])('tells the crash of %j as %j just as a check does', async (right, wrong) => {
  const demo = ['Dom', 'Random', 'Slim'].map((one) => `HogerLager(0, 9, 9).speel(Speler${one}())`);
  const source = program('plain', right, wrong);
  const { faults } = await judge.judge(programOf(source), 60_000);
  const { place, explanation } = faults[0]!;
  expect((await run([source, ...demo].join('\n'))).error).toMatchObject({
    place,
    message: { nl: explanation.nl.message },
    hint: { nl: explanation.nl.hint },
  });
});

it('blames a None on the function that prints its result', async () => {
  const { error } = await run('def double(n):\n  print(2 * n)\nx = double(2)\nprint(x + 1)');
  expect(error).toMatchObject({
    place: { line: 2 },
    hint: { en: expect.stringContaining('return') },
  });
});

it('counts draws as steps, and runs longer on request', async () => {
  const source = 'import random\nfor _ in range(450_000): random.random()\nprint("done")';
  expect((await run(source)).error).toMatchObject({ place: { line: 2 }, isOutOfSteps: true });
  const input = { answers: [], seed: 1, isPatient: true };
  expect(await judge.run!(programOf(source), input, 60_000)).toMatchObject({ output: 'done\n' });
});
