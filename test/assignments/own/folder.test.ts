import { describe, expect, it } from 'vitest';
import { readDefinition } from '../../../src/assignments/own/folder/definition.ts';
import { readFolder, textsIn } from '../../../src/assignments/own/folder/folder.ts';
import type { Bundle } from '../../../src/grading/intake/hand-in.ts';
import { handInAt } from '../../../src/node/hand-ins.ts';
import { folderWith } from '../../support/cli.ts';

const HEAD = 'title: T\nparts:\n  - name: f\n    points: 1\n    cases:\n';
/** These lines stand under `cases`, from line 6 on. */
const withCases = (lines: string) => `${HEAD}${lines.replace(/^/gm, '      ')}\n`;
const casesIn = (lines: string) => readDefinition('a.yaml', withCases(lines)).parts[0]!.cases;

describe("YAML's surprises", () => {
  it.each([
    'no',
    '1.10',
    '010',
    'null',
    '~x',
    "f({'a': 1})",
    "f({'a': 1, 'b': 2})",
    "f('Note: this')",
    'f(lambda x: x)',
    'lambda x: x',
    '[f(), f()]',
    '[f() for _ in range(2)]',
    '[f()] * 2',
    "{'a': f()}",
    '{f(), f()}',
    "'a' in f()",
    '"a" in f("b")',
    "f('# 1')",
    'for x in f(): print(x)',
    '*f(), 1',
  ])('leave the case %s as it was typed', (code) => {
    expect(casesIn(`- ${code}\n- g()`)).toMatchObject([{ code }, { code: 'g()', line: 7 }]);
  });

  it.each(['x = f()\n(x, x)', 'f(1,\n  2)', 'for x in f():\n  g(x)'])(
    'leave the lines of %j apart without a |',
    (code) => {
      expect(casesIn(`- ${code.replaceAll('\n', '\n  ')}`)).toMatchObject([{ code, line: 6 }]);
    },
  );

  it('leave names, titles and input as they were typed', () => {
    const text = withCases(
      "- code: f({'a': 1})\n  input: [no, 1.10, 007, '']\n- {code: f(), input: 1.10}",
    )
      .replace('title: T', 'title: Week 1: dice')
      .replace('name: f', 'name: 1.10')
      .replace('points: 1', 'points: 1,5');
    expect(readDefinition('a.yaml', text)).toMatchObject({
      title: 'Week 1: dice',
      parts: [
        {
          name: '1.10',
          points: 1.5,
          cases: [{ code: "f({'a': 1})", input: 'no\n1.10\n007\n\n' }, { input: '1.10' }],
        },
      ],
    });
  });
});

it.each([
  [withCases('- code: f()\n  expected: 3'), 7, 'no key "expected"'],
  [withCases('- {code: f(1, 2)}'), 6, 'code with a comma or a colon needs quotes'],
  [withCases('- code: f()\n  input: 1\\n2'), 7, 'only between double quotes'],
  [withCases('- code: f()\n  compare: print'), 7, 'Choose value or output'],
  [withCases('- code: f()\n  code: g()'), 7, 'given twice'],
  [withCases('- {x: f(x) for x in g()}'), 6, 'needs quotes'],
  [withCases('- input: 1'), 6, '"code" is missing'],
  [withCases('- f()\n-'), 7, '"code" is empty'],
  [withCases('f()'), 5, 'needs a list'],
  [`${HEAD}\t- f()`, 6, 'tabs'],
  [withCases('- f()').replace('points: 1', 'points: -1'), 4, 'from 0 to 1000'],
  [withCases('- f()').replace('points', 'point'), 4, 'no key "point"'],
  [`${withCases('- f()')}  - {name: F, points: 1, cases: [f()]}`, 7, 'called "F" already'],
  [withCases('- f()\n'.repeat(201)), 5, '200 cases at most'],
  ['', 1, 'needs the keys title and parts'],
])('names the line of mistake %#', (text, line, cause) => {
  expect(() => readDefinition('a.yaml', text)).toThrow(
    new RegExp(`^a.yaml, line ${line}: .*${cause}`),
  );
});

it('reads no-break spaces as spaces, except inside a value', () => {
  const text = withCases('- f()\n- code: g()\n  input: a_b').replaceAll(' ', '\u00a0');
  expect(readDefinition('a.yaml', text.replace('_', '\u00a0')).parts).toMatchObject([
    { name: 'f', points: 1, cases: [{ code: 'f()' }, { code: 'g()', input: 'a\u00a0b' }] },
  ]);
});

it('reads a folder as Windows leaves it', async () => {
  const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const path = folderWith({
    'own/Assignment.yml': windows(withCases("- |\n  x = 1\n  f(x)\n- f({'a': 1, 'b': 2})")),
    'own/solution.py.txt': Buffer.from(windows('def f(x): return "é"\n'), 'utf16le'),
    'own/statement.md': windows('# T\n\nDo it.'),
    'own/statement.nl.md': windows('# Titel\n\nDoe het.'),
  });
  expect(readFolder(await textsIn((await handInAt(path)) as Bundle))).toMatchObject({
    parts: [{ cases: [{ code: 'x = 1\nf(x)', line: 7 }, { code: "f({'a': 1, 'b': 2})" }] }],
    solution: { text: expect.stringContaining('"é"') },
    task: {
      en: { title: 'T', statement: 'Do it.' },
      nl: { title: 'Titel', statement: 'Doe het.' },
    },
  });
});
