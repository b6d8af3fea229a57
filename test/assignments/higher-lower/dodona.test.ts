import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadPyodide } from 'pyodide';
import { describe, expect, it } from 'vitest';
import { parseDocument, visit } from 'yaml';
import { compiledStdlib } from '../../../scripts/python-stdlib.ts';
import {
  dodonaExercise,
  dodonaText,
} from '../../../src/assignments/higher-lower/dodona/exercise.ts';
import { program, WRONG_BUT_LUCKY } from './programs.ts';
import { folderWith, raadlab } from '../../support/cli.ts';

const pyodide = await loadPyodide({ stdLibURL: await compiledStdlib() });
pyodide.runPython(readFileSync('test/assignments/higher-lower/tested.py', 'utf8'));

/** As JSON that still tells 1.0 from 1. */
function suiteOf(yaml: string, isWhole: boolean) {
  const suite = parseDocument(yaml, { version: '1.1' });
  // The blind player's example has most of the suite's turns.
  if (!isWhole) suite.deleteIn([0, 'contexts', 0]);
  visit(suite, {
    Scalar(_, node) {
      if (typeof node.value === 'number' && node.source!.includes('.'))
        node.value = { float: node.value };
    },
  });
  return JSON.stringify(suite);
}

function judged(source: string, { language = 'en' as 'en' | 'nl', isWhole = true } = {}): string {
  const files = dodonaExercise('', language);
  for (const { name, content } of files) {
    pyodide.FS.mkdirTree(`/${language}/${dirname(name)}`);
    pyodide.FS.writeFile(`/${language}/${name}`, content);
  }
  const suite = files.find(({ name }) => name === 'evaluation/suite.yaml')!;
  return pyodide.globals.get('judge')(`/${language}`, source, suiteOf(suite.content, isWhole));
}

it('writes an exercise that its own solution passes', async () => {
  const out = folderWith();
  expect((await raadlab(['dodona', '--out', out, '--json'])).json().files).toHaveLength(7);
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  expect(JSON.parse(read('config.json'))).toMatchObject({
    programming_language: 'python',
    evaluation: { handler: 'tested', test_suite: 'suite.yaml' },
  });
  expect(judged(read('solution/solution.py'), { language: 'nl' })).toBe('correct');
});

const EXAMPLE = `random.seed(50)
print(gemiddeld_aantal_beurten(HogerLager(0, 100, 1000), SpelerSlim(), 1000))`;
const FIRST_TURN = 'beurten = 1';
/** The plain program, which does this in every game. */
const doing = (line: string, ...edits: string[]) =>
  program('plain', FIRST_TURN, `${FIRST_TURN}\n        ${line}`, ...edits);
const importing = (line: string) => ['import random', `import random\n${line}`];

it.each([
  ['plain', program('plain')],
  ['inheritance, a hint by name and statistics.mean', program('inherited')],
  ['lists, recursion and a print for every turn', program('lists')],
])('passes %s', (_, source) => expect(judged(source)).toBe('correct'));

it.each([
  ['a print in a constructor', program('plain', 'self.a = a', 'self.a = a; print("nieuw spel")')],
  ['the example', program('plain', '$', EXAMPLE)],
  ['input() at top level', program('plain', '$', 'print(HogerLager(0, int(input("b? ")), 9))')],
  ['a main guard', program('plain', '$', 'if __name__ == "__main__":\n    while True: input()')],
  ['a logger', doing('logging.warning(geheim)', ...importing('import logging; logging.error(1)'))],
  ['pauses', doing('time.sleep(60); wacht(60)', ...importing('import time; wacht = time.sleep'))],
  [
    'a game that needs its own players',
    program(
      'inherited',
      'hint = None',
      'hint = None; assert isinstance(speler, Speler); print(speler.naam)',
      'class Speler(ABC):',
      'class Speler(ABC):\n    naam = "speler"',
    ),
  ],
  [
    'a mean as a fraction',
    program(
      'plain',
      'totaal / aantal',
      'Fraction(totaal, aantal)',
      ...importing('from fractions import Fraction'),
    ),
  ],
  [
    'a mean added up in parts',
    program(
      'plain',
      'spel.speel(speler)',
      'spel.speel(speler) / aantal',
      'totaal / aantal',
      'totaal',
    ),
  ],
])('passes %s', (_, source) => expect(judged(source, { isWhole: false })).toBe('correct'));

it('fails the six lucky programs, though not on the example', () => {
  expect(Object.values(WRONG_BUT_LUCKY).map((source) => judged(source).split(':')[0])).toEqual([
    'Turn limit',
    'Turn limit',
    'Turn limit',
    'Other bounds',
    'Other bounds',
    'Hints',
  ]);
});

it.each([
  [
    'a hint of guess - secret',
    program('lists', '-1 if gok < geheim else 1', 'gok - geheim'),
    // Halving names 50, 75, 62, 68 and 65 before the secret, 63.
    'Hints: returned [-13, 12, -1, 5, 2]',
  ],
  [
    'a rounded mean',
    program('plain', 'totaal / aantal', 'totaal // aantal'),
    'Example: returned 101.0',
  ],
  [
    'a mean as text',
    program('plain', 'totaal / aantal', 'str(totaal / aantal)'),
    "Example: returned '101.088'",
  ],
  [
    'a printed mean',
    program('plain', 'return totaal / aantal', 'print(totaal / aantal)'),
    'Example: returned None',
  ],
])('fails %s', (_, source, verdict) => expect(judged(source)).toBe(verdict));

it.each([
  ['a game', doing('while beurten: beurten += 1')],
  [
    'a game that catches errors',
    doing('while True:\n            try: beurten += 1\n            except Exception: pass'),
  ],
  ['a constructor', program('plain', 'self.a = a', 'while True: self.a = a')],
  ['a mean', program('plain', 'for i in range(aantal)', 'while aantal')],
  [
    'a stuck player without a limit',
    program('plain', ' and beurten < self.max', '', 'self.midden + 1', 'self.midden'),
  ],
])('stops an endless loop in %s', (_, source) => {
  expect(judged(source)).toBe(`Example: RuntimeError: ${dodonaText.en.endless}`);
});

describe('what TESTed cannot accept is in both descriptions', () => {
  it.each([
    ['`exit()`', program('plain', '$', 'raise SystemExit'), /SystemExit/],
    ['`input`', doing('input()'), /EOFError/],
    ['`random.seed`', doing('random.seed(1)'), /returned/],
  ])('%s', (named, source, verdict) => {
    expect(judged(source)).toMatch(verdict);
    expect(dodonaText.en.description).toContain(named);
    expect(dodonaText.nl.description).toContain(named);
  });
});
