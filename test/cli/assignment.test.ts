// A teacher's own assignment in the terminal. test/slow has the tutorial and whole classes.

import { expect, it } from 'vitest';
import { desk } from './desk.ts';

it('marks by the example that it starts a teacher with', async () => {
  const { run, read } = desk({
    'Bo.py':
      'import random\ndef flip(): return random.choice(["tails", "heads"])\ndef heads(n): return random.randint(0, n)',
  });
  await run('assignment new @coins');
  const { code, json } = await run(
    'check @Bo.py --assignment @coins --points flip=2 --out @out --json',
  );
  expect([code, json().submissions]).toMatchObject([
    1,
    [{ score: 3, maxScore: 5, failedParts: ['heads'] }],
  ]);
  expect(String(read('out/feedback/Bo.html'))).toContain('1 time in 4; it should be 1 in 8');
});

it.each([
  ['assignment new @own', /already.*--force/],
  ['assignment handout examples/assignments/dice --out @Ada.py', /already.*--force/],
  ['assignment handout @own', /--out/],
  ['assignment test @own', /own has no assignment\.yaml/],
  ['assignment test @Ada.py', /Ada\.py is a file/],
  ['check @Ada.py --assignment @Ada.py', /Ada\.py is no assignment/],
  ['check @Ada.py --assignment dise', /no assignment dise/],
])('refuses %s', async (line, cause) => {
  const { run } = desk({ 'own/solution.py': '', 'Ada.py': 'x = 1' });
  expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
});

it('says what each language gets, and warns of a translation that was left behind', async () => {
  const { run } = desk({
    'own/assignment.yaml': 'title: Sums\nparts: [{name: a, points: 1, cases: [one(), two()]}]',
    'own/solution.py': 'def one(): return 1\ndef two(): return 2',
    'own/statement.md': 'Write one and two.',
    'own/statement.nl.md': '# Sommen\nSchrijf one.',
  });
  const { code, stdout } = await run('assignment test @own');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Dutch get "Sommen", from statement.nl.md[^]*Mind: statement.md mentions two/,
  );
  expect((await run('assignment handout @own --out @a.raadlab --json')).json()).toMatchObject({
    warnings: [{ code: 'stale-statement', file: 'statement.nl.md' }],
  });
});
