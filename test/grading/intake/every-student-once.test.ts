import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exported, under, WRITERS, type Pupil } from '../layouts/exports.ts';
import {
  accounted,
  GAME,
  MEAN,
  OTHER,
  outcomeOf,
  pathsIn,
  PLAYERS,
  read,
  work,
  type Tree,
} from './classes.ts';

const FIRST = ['Bo', 'Noor', 'Søren', 'Zoë', 'Jan-Willem', "D'Arcy", 'Ömer', 'Daan'];
const LAST = ['Claes', 'Slager', 'van der Berg', 'De Smet', 'Flowers', 'El Amrani'];
const STEMS = ['main', 'hl', 'HogerLager', 'oef_1_2_hl', 'probeersel', 'Mijn spel', 'Knutsel'];
const STYLES: ((first: string, last: string) => string)[] = [
  (first, last) => `${first} ${last}`,
  (first, last) => `${last}, ${first}`,
  (first, last) => `${first} ${last}`.toLowerCase(),
  (first) => first,
];

/** What a student may hand in, and what must come of it. */
const KINDS: ((stem: string, mark: string) => [Tree, string])[] = [
  (stem, mark) => [{ [`${stem}.py`]: work(mark) }, mark],
  (stem, mark) => [{ [`${stem}.py.txt`]: work(mark) }, mark],
  (stem, mark) => [{ 'werk.zip': { [`werk/${stem}.py`]: work(mark) } }, mark],
  (stem, mark) => [{ [`${stem}.py`]: work(mark), 'los.py': OTHER, 'info.csv': 'a,b' }, mark],
  (stem, mark) => [{ [`${stem}.py`]: `${GAME}${MEAN}# ${mark}`, 'spelers.py': PLAYERS }, mark],
  (stem, mark) => [{ [`${stem}.py`]: work(mark), 'oud.py': work('old') }, 'ambiguous-files'],
  (stem) => [{ [`${stem}.pdf`]: 'x' }, 'not-python'],
  (stem) => [{ [`${stem}.py`]: '' }, ''],
];

const pupil = fc.record({
  first: fc.constantFrom(...FIRST),
  last: fc.constantFrom(...LAST),
  stem: fc.constantFrom(...STEMS),
  kind: fc.nat(KINDS.length - 1),
  attempts: fc.nat(2),
});

const school = fc.record({
  layout: fc.constantFrom(...Object.keys(WRITERS)),
  style: fc.nat(STYLES.length - 1),
  wrapping: fc.constantFrom('', 'export/', 'Blauwe Zaal/', 'Downloads/Hoger lager/'),
  classes: fc.array(
    fc.uniqueArray(pupil, { minLength: 2, maxLength: 5, selector: ({ first }) => first }),
    { minLength: 1, maxLength: 2 },
  ),
  extras: fc.subarray(['Opgave.pdf', 'README.md']),
});

it('gives every student one row with their own work, and every file one place', () =>
  fc.assert(
    fc.asyncProperty(school, async ({ layout, style, wrapping, classes, extras }) => {
      const { shown = (name: string) => name, attempts: hasAttempts } = WRITERS[layout]!;
      const expected: string[][] = [];
      const tree: Tree = Object.fromEntries(extras.map((name) => [wrapping + name, 'x']));
      classes.forEach((pupils, room) => {
        const written = pupils.map(({ first, last, stem, kind, attempts }, index): Pupil => {
          const name = STYLES[style]!(first, last);
          // The first of each class did the work, so that there is something to check.
          const [files, outcome] = KINDS[index === 0 ? 0 : kind]!(stem, `${room}.${index}`);
          expected.push([shown(name), outcome]);
          const [old] = KINDS[0]!(stem, 'earlier');
          const again = hasAttempts && kind === 0 ? attempts : 0;
          return { name, files, earlier: Array.from({ length: again }, () => old) };
        });
        const folder = wrapping + (classes.length > 1 ? `Klas ${'AB'[room]}/` : '');
        Object.assign(tree, under(folder, exported(layout, written, 10 * room + 1)));
      });

      const roster = await read(tree);
      const names = roster.submissions.map(({ student }) => student);
      const found = roster.submissions.map((one) => [
        one.student.replace(/ \(.+\)$/, ''),
        outcomeOf(one),
      ]);
      expect(found.sort()).toEqual(expected.sort());
      expect(new Set(names).size).toBe(names.length);
      expect(accounted(roster)).toEqual(pathsIn(tree).sort());
      expect(roster.layout).toBe(layout);
    }),
    { numRuns: 200 },
  ));

it('accounts for every file once, whatever the paths and whichever layout is forced', () => {
  const step = fc.constantFrom(
    ...['Bo Claes', 'noor', '4A', '1001', 'spel', 'Submitted files', 'Version 2', 'submission_5'],
    ...[
      'Bo_1_assignsubmission_file',
      'bo_1_2_hl-1',
      'bo_1_2_hl',
      'T_bo_attempt_2026-10-09-22-10-00',
    ],
  );
  const file = fc.tuple(
    fc
      .tuple(fc.array(step, { minLength: 1, maxLength: 4 }), fc.constantFrom('.py', '.py', '.txt'))
      .map(([steps, end]) => steps.join('/') + end),
    fc.constantFrom(work('a'), work('b'), `import spel\n${GAME}`, PLAYERS, 'import noor', ''),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(file, { maxLength: 8 }), async (files) => {
      const tree = { 'Sem.py': OTHER, ...Object.fromEntries(files) };
      const roster = await read(tree);
      expect(accounted(roster)).toEqual(pathsIn(tree).sort());
      for (const { layout, students } of roster.otherLayouts) {
        const forced = await read(tree, { layout });
        expect(forced.submissions).toHaveLength(students);
        expect(accounted(forced)).toEqual(pathsIn(tree).sort());
      }
    }),
  );
});
