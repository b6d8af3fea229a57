import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDefinition } from '../../../src/assignments/own/folder/definition.ts';
import { readFolder, textsIn } from '../../../src/assignments/own/folder/folder.ts';
import { GUIDE } from '../../../src/assignments/own/folder/guide.ts';
import { FIRST_LANGUAGE } from '../../../src/assignments/own/languages/index.ts';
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
    "{'code': f()}",
    "{'code': f(), 'input': g()}",
    "{'code': 'abc', 'length': f()}",
    '{code:f(code) for code in "ab"}',
    "f('input: 1')",
    'f() - g()',
  ])('leave the case %s as it was typed', (code) => {
    expect(casesIn(`- ${code}\n- g()`)).toMatchObject([{ code }, { code: 'g()', line: 7 }]);
  });

  it.each([
    'x = f()\n(x, x)',
    'f(1,\n  2)',
    'for x in f():\n  g(x)',
    '(f()\n  - g())',
    'f() \\\n  - g()',
    'x = f()\n-x',
  ])('leave the lines of %j apart without a |', (code) => {
    expect(casesIn(`- ${code.replaceAll('\n', '\n  ')}`)).toMatchObject([{ code, line: 6 }]);
  });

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
  [withCases('- code: f()\n  compare: print'), 7, 'Choose value, output, facts or text'],
  [withCases('- code: f()\n  code: g()'), 7, 'a dash is missing'],
  [withCases('- code: f()\n  input: 1\n  input: 2'), 8, 'given twice'],
  [withCases('- {x: f(x) for x in g()}'), 6, 'needs quotes'],
  [withCases('- {input: 1, compare: value}'), 6, 'Choose output, facts or text'],
  [withCases('- code: f()\n- hidden: true'), 7, 'leave out the dash'],
  [withCases('-f()\n- g()'), 6, 'space is missing after the dash'],
  [withCases('- code:f()'), 6, 'space is missing after the colon of "code:"'],
  [withCases('- {code:f(), input:1}'), 6, 'space is missing after the colon'],
  [withCases('- {code: f(), hidden:true}'), 6, 'space is missing after the colon of "hidden:"'],
  [withCases('- code: f()\n  input: 2\n   hidden:true'), 8, 'space is missing after the colon'],
  [withCases('- f()').replace('points:', 'points ='), 4, 'colon is missing after "points"'],
  [withCases('- f()\n– g()'), 7, 'does not take – for a dash'],
  [withCases('- f()\ng()'), 7, 'a dash is missing'],
  [withCases('- code: "f()\n- g()'), 6, 'quote that opens here'],
  [withCases('- f()\n  input: 1'), 7, '"input:" needs a case that starts with "- code: "'],
  [withCases('- f():\n    input: 1'), 7, '"input:" needs a case that starts'],
  [withCases('- f(), hidden: true'), 6, '"hidden:" needs a case that starts'],
  [withCases('- |\n  f()\n  hidden: true'), 8, '"hidden:" needs a case that starts'],
  [withCases('- code: |\n    f()\n    input: 1'), 8, '"input:" is read as code'],
  [withCases('- f()\n - g()'), 7, 'indented too far, so this line would merge with line 6'],
  [withCases('- f()\n -g()'), 7, 'indented too far'],
  [withCases('- code: f()\n  input:\n    - 1\n     - 2'), 9, 'merge with line 8'],
  [withCases('- "f()"\n - g()'), 7, 'like the one on line 6. That takes 6 spaces .* has 7'],
  [withCases('- code: f()\n input: 1'), 7, '"input" must stand right under "code" on line 6'],
  [withCases('- {"code": "f()"}'), 6, 'in quotes'],
  [withCases("- {'code': f(), 'input': '1'}"), 6, 'in quotes'],
  [withCases('- "code": f()\n  "hidden": true'), 6, 'in quotes'],
  ['```yaml\n' + withCases('- f()') + '```', 1, 'backticks'],
  [withCases('- *same'), 6, 'no &same above it'],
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

it.each([
  'input: str = f()\ninput',
  'class Box:\n  code: Code\nf(Box)',
  'x = f()\n- x',
  'f("""\nhidden: true\n- a""")',
])('leaves the Python %j below a | alone', (code) => {
  expect(casesIn(`- |\n${code.replace(/^/gm, '  ')}`)).toMatchObject([{ code }]);
});

describe.each(['en', 'nl'] as const)('the guide in %s', (language) => {
  const lines = GUIDE[language](FIRST_LANGUAGE.snippets).flatMap(({ example }) =>
    example.split('\n'),
  );
  const read = (text: string[]) => readDefinition('a.yaml', text.join('\n'));

  it('adds up to an assignment', () => {
    expect(read(lines).parts).toMatchObject([
      { points: 2, cases: [{}, {}, {}, { isHidden: true }, { weight: 0.5 }] },
      {
        points: 1.5,
        cases: [
          { compare: 'output' },
          { code: expect.stringMatching(/#1"\)$/) },
          { holds: 'len(result) == 8' },
          { names: expect.anything() },
        ],
      },
      { cases: [{ code: '' }, { reply: expect.any(String) }, { decimals: 2, order: 'any' }] },
    ]);
  });

  it('with one slip means the same, or is refused at the line of the slip', () => {
    const slips = [
      (line: string) => ` ${line}`,
      (line: string) => line.replace(/^ /, ''),
      (line: string) => line.replace('- ', '-'),
      (line: string) => line.replace('- ', '– '),
      (line: string) => line.replace(': ', ':'),
    ];
    const outline = [...lines.keys()].filter((at) => /^ *(- |\w+:)/.test(lines[at]!));
    const slipped = fc.tuple(fc.constantFrom(...outline), fc.constantFrom(...slips));
    fc.assert(
      fc.property(slipped, ([at, slip]) => {
        let definition;
        try {
          definition = read(lines.with(at, slip(lines[at]!)));
        } catch (error) {
          expect(String(error)).toMatch(new RegExp(`line ${at + 1}\\b`));
          expect(String(error)).not.toMatch(/not valid YAML|there is no key/);
          return;
        }
        expect(definition).toEqual(read(lines));
      }),
      { seed: 22, numRuns: 400 },
    );
  });
});

describe('aliases', () => {
  it('stand for the latest anchor of their name', () => {
    const text = `${withCases('- &one f()\n- &one g()\n- *one').replace('cases:', 'cases: &all')}  - {name: g, points: 1, cases: *all}`;
    const codes = readDefinition('a.yaml', text).parts.map(({ cases }) =>
      cases.map(({ code }) => code),
    );
    expect(codes).toEqual([
      ['f()', 'g()', 'g()'],
      ['f()', 'g()', 'g()'],
    ]);
  });

  it.each([
    [
      withCases('- f()\n'.repeat(5000)).replace('cases:', 'cases: &all') +
        Array.from(
          { length: 10_000 },
          (_, at) => `  - {name: p${at}, points: 1, cases: *all}\n`,
        ).join(''),
    ],
    [
      withCases(
        [
          '- &a0 f()',
          ...Array.from({ length: 40 }, (_, at) => `- &a${at + 1} [*a${at}, *a${at}]`),
        ].join('\n'),
      ),
    ],
  ])('are refused where they multiply (%#)', (text) => {
    expect(() => readDefinition('a.yaml', text)).toThrow(
      /line \d+: the aliases .* more than 10 MB/,
    );
  });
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
