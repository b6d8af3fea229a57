import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HIGHER_LOWER } from '../../src/assignments/higher-lower/assignment.ts';
import { HOUSES } from '../../src/assignments/houses/assignment.ts';
import { withPoints } from '../../src/grading/decisions/points.ts';
import { withoutStudent } from '../../src/grading/decisions/removal.ts';
import { fillGradebook } from '../../src/grading/gradebooks/fill.ts';
import { takeIn } from '../../src/grading/grade-class.ts';
import { withRealNames } from '../../src/grading/gradebooks/real-names.ts';
import { isPlausible } from '../../src/grading/intake/choose-assignment.ts';
import { folderHandIn } from '../../src/grading/intake/hand-in.ts';
import { changeLists } from '../../src/grading/reports/changes.ts';
import { classReport } from '../../src/grading/reports/json.ts';
import { isDue, type Results } from '../../src/grading/results.ts';
import { openResults } from '../../src/grading/saved-results.ts';
import { programOf } from '../support/judging.ts';
import { graded, MADE_UP, scoresOf, withAdjustment, work } from './made-up.ts';

const classOf = (paths: string[], remark: string, earlier?: Results) =>
  graded(Object.fromEntries(paths.map((path) => [path, work(remark)])), { earlier });
const moodle = (name: string, id: number) => `${name}_${id}_assignsubmission_file/a.py`;

describe('whose late work it is', () => {
  const NAMESAKES = ['4A/Daan.py', '4A/Noor.py', '4B/Daan.py'];
  it.each([
    [NAMESAKES, ['4B/Daan.py'], { changed: ['Daan (4B)'], added: [] }],
    [NAMESAKES, ['Klas 4A/Daan.py'], { changed: ['Daan (4A)'], added: [] }],
    [NAMESAKES, ['Daan.py'], { changed: [], added: ['Daan'] }],
    [['4A/Daan.py', '4A/Noor.py'], ['4B/Daan.py'], { changed: [], added: ['Daan (2)'] }],
    [['4A/Daan.py', '4A/Noor.py'], NAMESAKES, { added: ['Daan (4B)'], absent: [] }],
    [[moodle('Bo Claes', 1)], [moodle('Bo Claes', 2)], { changed: [], added: ['Bo Claes (2)'] }],
    [[moodle('Participant', 1)], [moodle('Bo Claes', 1)], { changed: ['Bo Claes'], added: [] }],
    [[moodle('Bo Claes', 1)], ['claes_bo.py'], { changed: ['Bo Claes'], added: [] }],
    [[moodle('Bo Claes', 1)], ['Claes Bo - werk.py'], { changed: ['Bo Claes'], added: [] }],
  ])('%j and then %j', async (first, late, changes) => {
    const results = await classOf(late, 'wrong one', await classOf(first, ''));
    expect(classReport(results, 'en').changes).toMatchObject(changes);
  });

  it('leaves a class from Moodle its ids, and each student their key', async () => {
    const earlier = await classOf([moodle('Ada Berg', 1), moodle('Bo Claes', 2)], '');
    const results = await classOf(['Bo Claes.py', 'Aafke Aa.py'], 'wrong one', earlier);
    expect(results).toMatchObject({
      layout: 'moodle',
      submissions: [{ id: null }, ...earlier.submissions.map(({ id, key }) => ({ id, key }))],
    });
    expect(changeLists(results, 'en').map(([, names]) => names)).toEqual([
      ['Aafke Aa (2)'],
      ['Bo Claes (3 → 2)'],
      ['Ada Berg'],
    ]);
  });

  it('gives mailed work its row in the worksheet, unless two rows have that name', async () => {
    const results = await classOf(
      ['Lot Smit.py', 'Sem Dam.py'],
      '',
      await classOf([moodle('Bo Claes', 1)], ''),
    );
    const rows = ['Bo Claes', 'Smit Lot', 'Sem Dam', 'Sem Dam'].map(
      (name, at) => `Participant ${at + 1},${name},,3`,
    );
    const bytes = new TextEncoder().encode(
      ['Identifier,Full name,Grade,Maximum grade', ...rows].join('\n'),
    );
    expect(fillGradebook(results, { name: '', bytes }, 'en').report).toMatchObject({
      filled: ['Bo Claes', 'Smit Lot'],
      onlyInClass: ['Sem Dam'],
    });
  });

  it('gives a removed student who returns their mark back', async () => {
    const names = ['Ada Berg.py', 'Bo Claes.py'];
    const earlier = withoutStudent(
      withAdjustment(await classOf(names, ''), 'Bo Claes', 1),
      'Bo Claes',
    );
    expect(scoresOf(await classOf(names, '', earlier))['Bo Claes']).toBe(1);
  });

  it('does not let an empty file replace work', async () => {
    const earlier = await classOf(['Ada Berg.py', 'Bo Claes.py'], '');
    const results = await graded({ 'Ada Berg.py': '', 'Cas Dam.py': work() }, { earlier });
    expect(scoresOf(results)).toEqual({ 'Ada Berg': 3, 'Bo Claes': 3, 'Cas Dam': 3 });
  });

  it('keeps the real names that Canvas’s gradebook gave', async () => {
    const book = 'Student,ID,HL (6)\nPoints Possible,,5\n"Aerts, Noor",12,\n';
    const earlier = withRealNames(await classOf(['aertsnoor_12_901_a.py'], ''), {
      name: '',
      bytes: new TextEncoder().encode(book),
    });
    const results = await classOf(['aertsnoor_LATE_12_902_a-1.py'], 'wrong one', earlier);
    expect(classReport(results, 'en')).toMatchObject({
      submissions: [{ student: 'aertsnoor', name: 'Noor Aerts', late: true, score: 2 }],
      changes: { changed: ['aertsnoor'] },
    });
  });
});

describe('unchanged work', () => {
  const FILES = Object.fromEntries(['Ada', 'Bo', 'Cas'].map((name) => [`${name}.py`, work(name)]));
  const takenIn = (earlier: Results, assignment = MADE_UP) =>
    takeIn([folderHandIn('late', [['Dex.py', new Blob([work()])]])], { assignment, earlier });
  const dueIn = ({ submissions }: Results) => submissions.filter(isDue).map((one) => one.student);

  it('is not judged again', async () => {
    expect(dueIn(await takenIn(await graded(FILES)))).toEqual(['Dex']);
  });

  it('keeps its verdict until a changed assignment has given a new one', async () => {
    const results = await takenIn(await graded(FILES), { ...MADE_UP, edition: 'newer' });
    expect(dueIn(results)).toEqual(['Ada', 'Bo', 'Cas', 'Dex']);
    expect(scoresOf(results)).toEqual({ Ada: 3, Bo: 3, Cas: 3, Dex: null });
  });

  it('earns nothing unseen for a part that is new', async () => {
    const parts = [...MADE_UP.parts, { name: 'three', label: 'drie', points: 1 }];
    const results = await takenIn(await graded(FILES), { ...MADE_UP, edition: 'newer', parts });
    expect(scoresOf(results).Ada).toBeNull();
  });

  it('has the points of whoever changed them last: the teacher, or the assignment', async () => {
    const earlier = withPoints(
      await graded(FILES),
      ['one', 'two'].map((part) => ({ part, points: 5 })),
    );
    const parts = MADE_UP.parts.with(1, { ...MADE_UP.parts[1]!, points: 4 });
    expect(scoresOf(await takenIn(earlier, { ...MADE_UP, parts })).Ada).toBe(9);
  });

  it('gets its decision back after a round under another assignment', async () => {
    const earlier = withAdjustment(await graded(FILES), 'Bo', 1, '');
    const other = await graded(FILES, { earlier, assignment: { ...MADE_UP, name: 'other' } });
    expect(classReport(other, 'en').lapsed).toMatchObject([{ student: 'Bo' }]);
    expect(scoresOf(other).Bo).toBe(3);
    expect(scoresOf(await graded(FILES, { earlier: other })).Bo).toBe(1);
  });

  it('stays in results of version 1, with its points and marks', async () => {
    const earlier = openResults('', readFileSync('test/grading/results-1.json'));
    expect(scoresOf(await takenIn(earlier, HIGHER_LOWER))).toEqual({
      Ada: 12,
      Bo: 10,
      Cas: 7.5,
      Dex: null,
    });
  });
});

it.each([
  [HIGHER_LOWER, 'class HogerLager(:', true],
  [HIGHER_LOWER, 'class Hogerlager: pass\nclass Spelerdom: pass', true],
  [HIGHER_LOWER, 'class Game:\n  p.eerste_poging(1, 2)\n  p.nieuwe_poging(1)', true],
  [HIGHER_LOWER, 'def hoger_lager():\n  print("Hoger! Lager!")', false],
  [HOUSES, 'int budget = 0; bool terras = true;', true],
  [HOUSES, 'Console.WriteLine(gewicht / lengte);', false],
])('knows what is plausibly for an assignment: %#', ({ traits }, text, is) =>
  expect(isPlausible(programOf(text), traits)).toBe(is),
);
