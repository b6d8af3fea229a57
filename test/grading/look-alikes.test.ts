import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HIGHER_LOWER } from '../../src/assignments/higher-lower/assignment.ts';
import { lookAlikes } from '../../src/grading/look-alikes.ts';
import { program } from '../assignments/higher-lower/programs.ts';
import { programOf } from '../support/judging.ts';

const pairsIn = (sources: Record<string, string>) =>
  lookAlikes(
    Object.entries(sources).map(([student, source]) => ({ student, program: programOf(source) })),
    HIGHER_LOWER,
  );

/** Written apart from each other, though two are as plain as the exercise can be solved. */
const OWN = {
  plain: program('plain'),
  alsoPlain: readFileSync('test/assignments/higher-lower/students/beginners/bound.py', 'utf8'),
  inherited: program('inherited'),
  lists: program('lists'),
};

it('finds nothing among programs that were written apart', () => {
  expect(pairsIn(OWN)).toEqual([]);
  expect(pairsIn({ a: OWN.plain, b: OWN.alsoPlain })).toEqual([]);
});

it('finds a copy under any renaming, comments and layout', () => {
  const names = ['kandidaten', 'vorige', 'nummer', 'scores', 'gok', 'over', 'rnd', 'self'];
  fc.assert(
    fc.property(fc.subarray(names), fc.stringMatching(/^[a-z "']{0,9}$/), (renamed, comment) => {
      const copy = renamed
        .reduce(
          (text, name) => text.replace(new RegExp(`\\b${name}\\b`, 'g'), `${name}_${name.length}x`),
          OWN.lists,
        )
        .replaceAll(':\n', `:  # ${comment}\n\n`)
        .replace('"beurt"', "f'''other words'''")
        .replace('class SpelerDom:', 'class SpelerDom:\n    """Own work."""');
      expect(pairsIn({ ...OWN, copy })).toMatchObject([{ students: ['lists', 'copy'], share: 1 }]);
    }),
    { numRuns: 25 },
  );
});

it('finds a copy whose classes stand in another order', () => {
  const copy = OWN.plain
    .split(/^(?=class |def )/m)
    .reverse()
    .join('\n');
  expect(pairsIn({ ...OWN, copy })).toMatchObject([{ students: ['plain', 'copy'] }]);
});

it('marks the lines that are shared, and not those that were added', () => {
  const [pair] = pairsIn({ ...OWN, copy: `print([1, {2: 3}])\n\n${OWN.inherited}` });
  expect(pair!.places[1].map(({ line }) => line - 2)).toEqual(
    pair!.places[0].map(({ line }) => line),
  );
});

it('leaves out the starter, what much of the class shares, and the same small slip', () => {
  const { starter } = HIGHER_LOWER.task.nl;
  const slip = program('plain', '// 2', '/ 2');
  expect(pairsIn({ ...OWN, a: starter, b: starter })).toEqual([]);
  expect(
    pairsIn({ a: OWN.plain, b: OWN.plain, c: OWN.plain, d: slip, e: slip, f: OWN.lists }),
  ).toEqual([]);
});
