import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cautionsOn } from '../../../src/assignments/own/cautions.ts';
import { readFolder } from '../../../src/assignments/own/folder/folder.ts';
import { PYTHON } from '../../../src/assignments/own/languages/python/python.ts';

const READY = 'examples/assignments';
const textsOf = (name: string) =>
  Object.fromEntries(
    readdirSync(`${READY}/${name}`)
      .filter((file) => file !== 'files')
      .map((file) => [file, readFileSync(`${READY}/${name}/${file}`, 'utf8')]),
  );
const cautionsFor = (texts: Record<string, string>) =>
  cautionsOn(readFolder({ path: '', texts }), 'en').map(
    ({ file, message }) => `${file}: ${message}`,
  );

it.each(readdirSync(READY))('knows the model and the statements of %s', (name) => {
  const texts = textsOf(name);
  const windows = texts['statement.md']!.replaceAll('\n', '\r\n');
  expect(cautionsFor({ ...texts, 'statement.md': windows })).toEqual([
    expect.stringMatching(/^solution\.(py|cs): .* public/),
  ]);
  expect(cautionsFor({ ...texts, 'statement.md': `${windows} Be brief.` })[0]).toMatch(
    /^statement.nl.md: .* Students who read Dutch get that old text/,
  );
});

it.each([PYTHON.example.nl, PYTHON.programExample.en])(
  'warns of an example that became another assignment but for its statement',
  (example) => {
    const solved = { ...example, 'solution.py': `${example['solution.py']}\nSIDES = 8` };
    const yaml = example['assignment.yaml']!.replace(/title: .*/, 'title: Mine');
    const renamed = { ...solved, 'assignment.yaml': yaml };
    expect(cautionsFor(renamed)).toEqual([expect.stringMatching(/still the task of the example/)]);
    expect(cautionsFor(solved)).toEqual([]);
    expect(cautionsFor({ ...renamed, 'statement.md': 'Do it.' })).toEqual([]);
  },
);

const dice = textsOf('dice');
const own = {
  'assignment.yaml': 'title: T\nparts: [{name: a, points: 1, cases: [flip(), wait()]}]',
  'solution.py': 'def flip(): pass\ndef wait(): pass',
  'statement.md': 'Write `flip` and `wait`.',
};
const adapted = { ...dice, 'solution.py': `${dice['solution.py']}\nSIDES = 8` };

it.each([
  [
    { ...adapted, 'statement.nl.md': `${dice['statement.nl.md']} Kort.` },
    /^statement.md: .* read English/,
  ],
  [
    { ...adapted, 'assignment.yaml': dice['assignment.yaml']!.replace('Dice', 'Yahtzee') },
    /still see "Dobbelstenen"/,
  ],
  [{ ...adapted, 'statement.md': 'Another task.' }, /^statement.nl.md: .* old text/],
  [{ ...own, 'statement.nl.md': 'Schrijf `flip`.' }, /mentions wait, and statement.nl.md does not/],
  [
    { ...own, 'statement.nl.md': 'Doe', 'statement.en.md': 'Do' },
    /Nobody gets to see statement.md/,
  ],
])('warns of what a language would get (%#)', (texts, message) => {
  expect(cautionsFor(texts)).toEqual([expect.stringMatching(message)]);
});

it.each([
  own,
  { ...own, 'statement.nl.md': 'Schrijf `flip` en `wait`.' },
  { ...own, 'statement.nl.md': '\n' },
])('is silent where the statements agree (%#)', (texts) => {
  expect(cautionsFor(texts)).toEqual([]);
});
