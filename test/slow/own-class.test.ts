// A teacher's own assignment in the terminal, on made-up classes. Each command starts a Python.

import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { EXAMPLE } from '../../src/assignments/own/languages/python/example.ts';
import { desk } from '../cli/desk.ts';
import { zip } from '../support/files.ts';

it('does what the tutorial says', async () => {
  const { folder, run, read } = desk();
  const tutorial = readFileSync('docs/tutorial.md', 'utf8');
  const steps = /(?:this (?:to|in) `(.+?)`.*\n\n(?:<!--.*\n)?)?```(\w+)\n([^]*?)```/g;
  const codes = [];
  let printed = '';
  for (const [, file, kind, block = ''] of tutorial.matchAll(steps)) {
    const lines = block.trimEnd().split('\n');
    if (file) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      appendFileSync(join(folder, file), block);
    } else if (kind === 'sh') {
      const line = lines.join().replace('raadlab ', '');
      const { code, stdout } = await run(
        line.replace(/ (?=coins|class|results|guess|players)/g, ' @'),
      );
      codes.push(code);
      printed = stdout;
    } else {
      expect(printed.split('\n')).toEqual(
        expect.arrayContaining(lines.filter((one) => one !== '…')),
      );
    }
  }
  expect(codes).toEqual([0, 0, 0, 1, 0, 0, 0, 1]);
  expect(String(read('results/feedback/Bo.html'))).toContain(/^> (.*)/m.exec(tutorial)![1]);
});

it('takes a Moodle class to its worksheet in Dutch, with the same verdicts each time', async () => {
  const model = EXAMPLE.nl['solution.py'];
  const { run, read } = desk({
    'munten.zip': zip(
      Object.fromEntries(
        Object.entries(EXAMPLE.nl).map(([name, text]) => [`munten/${name}`, text]),
      ),
    ),
    'klas.zip': zip({
      'Bo Claes_12_assignsubmission_file/werk.py': `${model}\ndef aantal_kop(n): return round(random.uniform(0, n))`,
      'Cas Dam_13_assignsubmission_file/werk.pdf': 'text',
    }),
    'lijst.csv': 'Identificatie,Cijfer,"Maximaal cijfer"\nDeelnemer12,,10\nDeelnemer13,,10\n',
    'eigen.csv': 'leerling;punten\nCas Dam;4\n',
  });
  const check = (out: string) =>
    run(
      `check @klas.zip --assignment @munten.zip --points gooi=2 --adjust @eigen.csv --gradebook @lijst.csv --out @${out} --lang nl --json`,
    );

  const first = await check('a');
  expect(first.json().submissions).toMatchObject([
    { score: 3, maxScore: 5, faults: [{ code: 'wrong-chances' }] },
    { score: 4, judged: false },
  ]);
  expect(first.json().submissions[0].cases.at(-1)).toMatchObject({ method: 'sampled' });
  expect(String(read('a/gradebook.csv'))).toMatch(/12,"?6[.,]00"?,10\nDeelnemer13,"?8[.,]00"?,10/);
  expect(
    strFromU8(
      unzipSync(read('a/feedback.zip'))['Bo Claes_12_assignsubmission_file/feedback.html']!,
    ),
  ).toMatch(/aantal_kop\(3\): [^]*12,5%/);

  expect((await check('b')).stdout).toBe(first.stdout);
  const saved = await run('check @a/results.json --lang nl --json');
  expect(saved.json().submissions).toEqual(first.json().submissions);
});

it('names a mistake in the folder before any work is judged', async () => {
  const { run } = desk({
    'own/assignment.yaml':
      'title: T\nparts:\n  - name: f\n    points: 1\n    cases:\n      - f(1\n',
    'own/solution.py': 'def f(x): return x',
    'own/statement.md': '',
    'Ada.py': 'def f(x): return x',
  });
  expect(await run('check @Ada.py --assignment @own')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(
      /own\/assignment\.yaml, line 6: the case f\(1 is not valid Python/,
    ),
  });
});

it('lets a student check by the handout', async () => {
  const flat = `${EXAMPLE.en['solution.py']}\ndef heads(count): return random.randint(0, count)`;
  const { run } = desk({ 'Bo.py': flat });
  await run('assignment new @coins');
  await run('assignment handout @coins --out @coins.raadlab');
  expect(
    (await run('check @Bo.py --assignment @coins.raadlab --json')).json().submissions,
  ).toMatchObject([{ score: 2.5, failedParts: ['heads'], notes: [{ code: 'hidden-cases' }] }]);
});
