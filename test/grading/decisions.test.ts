import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTable } from '../../src/formats/table.ts';
import { applyAdjustments } from '../../src/grading/decisions/adjustments.ts';
import { parseWorths, withPoints } from '../../src/grading/decisions/points.ts';
import { asHandedIn, withChoice, withMending } from '../../src/grading/decisions/revisions.ts';
import { concernsIn } from '../../src/grading/reports/attention.ts';
import { feedbackPages } from '../../src/grading/reports/feedback-pages.ts';
import { gradesFile } from '../../src/grading/reports/grades.ts';
import { classReport } from '../../src/grading/reports/json.ts';
import { withStudent, type Results } from '../../src/grading/results.ts';
import { openResults, saveResults } from '../../src/grading/saved-results.ts';
import { graded, judged, scoresOf, withAdjustment, work } from './made-up.ts';

const FILES = {
  'Ada Bos/a.py': work(),
  'Bo Claes/a.py': work('wrong two'),
  'Cas Dam/a.py': work('numpy'),
  'Dex Eck/a.py': work('wrong one'),
  'Dex Eck/b.py': work('newer'),
  'Zoë Öz/verslag.pdf': 'short',
};
const CLASS = await graded(FILES);

const worths = (typed: string, results = CLASS) =>
  withPoints(results, parseWorths('--points', typed, results));
const adjusted = (table: string, results = CLASS) =>
  applyAdjustments(results, 'own.csv', parseTable(table)).results;
const pageOf = (results: Results, index: number) => feedbackPages(results, 'en')[index]!.content;
const refusal = (code: string) => expect.objectContaining({ code });

describe('points', () => {
  it.each([
    ['one=4', 6, 4],
    ['one=0,5, Twee = 1.25', 1.75, 0.5],
    ['one=0.1;two=0.2', 0.3, 0.1],
  ])('%s', (typed, full, partial) => {
    expect(scoresOf(worths(typed))).toMatchObject({
      'Ada Bos': full,
      'Bo Claes': partial,
      'Cas Dam': null,
    });
  });

  it.each([
    ['three=1', 'unknown-choice'],
    ['one', 'not-worths'],
    ['one=-1', 'not-points'],
    ['one=1.005', 'not-points'],
    ['one=1,one=2', 'given-twice'],
    ['one=0,two=0', 'no-points'],
  ])('refuses %s', (typed, code) => expect(() => worths(typed)).toThrow(refusal(code)));

  it("keep the share of a teacher's mark, and point it out", () => {
    const marked = withAdjustment(CLASS, 'Bo Claes', 2.5, '');
    const more = worths('one=4', marked);
    expect(concernsIn(more)(more.submissions[1]!)).toEqual(['points-changed']);
    expect(scoresOf(more)['Bo Claes']).toBe(5);
    expect(scoresOf(worths('two=1', marked))['Bo Claes']).toBe(1.67);
    expect(scoresOf(worths('two=2', worths('two=1', marked)))['Bo Claes']).toBe(2.5);
  });
});

describe('adjustments', () => {
  it('replace a score, also of work that was not judged, and show in every report', () => {
    const results = adjusted(
      'Klas 4B\nLeerling;Opmerking;Punten\nzoe oz;;1\nCas Dam;=met de hand <b>;2,5\nAda Bos;Mooi!;',
    );
    expect(classReport(results, 'en').submissions).toMatchObject([
      { score: 3, computedScore: 3, comment: 'Mooi!' },
      { score: 1, comment: null },
      { score: 2.5, computedScore: null, judged: false },
      { score: null },
      { score: 1 },
    ]);
    expect(gradesFile(results, 'nl').content).toMatch(
      /\r\nCas Dam;;niet nagekeken;2,5;;;.*;;'=met de hand <b>;\r\n/,
    );
    expect(pageOf(results, 2)).toMatch(
      /2\.5 of 3 points[^]*=met de hand &#60;b&#62;[^]*Your teacher gave this mark\./,
    );
  });

  it.each([
    ['name,mark\nAda Bos,1', 'no-adjustments'],
    ['leerling;cijfer;opmerking\nAda Bos;2;Goed', 'unknown-marks'],
    ['student,score\nAda,1', 'unknown-student'],
    ['student,score\nAda Bos,4', 'not-points'],
    ['student,score\nAda Bos,goed', 'not-points'],
    ['student,score\nAda Bos,1\nada bos,2', 'given-twice'],
    ['student,score\nAda Bos,1,5', 'split-cell'],
    ['student,score,comment\nAda Bos,1,5', 'split-cell'],
  ])('refuse %j', (table, code) => expect(() => adjusted(table)).toThrow(refusal(code)));

  it('stay where a cell is empty, and go at a dash', () => {
    const own = adjusted('student,score,comment\nAda Bos,1,Late');
    const adaAfter = (row: string) =>
      adjusted(`student,score,comments\nAda Bos,${row}`, own).submissions[0]!.adjustment;
    expect(adaAfter(',Very late')).toMatchObject({ score: 1, comment: 'Very late' });
    expect(adaAfter('2,')).toMatchObject({ score: 2, comment: 'Late' });
    expect(adaAfter('-,-')).toBeNull();
  });

  it.each(['en', 'nl'] as const)(
    'are only the scores that were changed in our own grades, in %s',
    (language) => {
      const edited = gradesFile(CLASS, language).content.replace(/(Ada Bos\W+\w+\W)3/, '$12');
      const own = adjusted(edited).submissions.filter(({ adjustment }) => adjustment);
      expect(own).toMatchObject([{ student: 'Ada Bos', adjustment: { score: 2 } }]);
    },
  );

  describe('from our own grades', () => {
    const grades = gradesFile(CLASS, 'en').content;
    const withBo = (cells: string, table = grades) =>
      table.replace(/(Bo Claes,,has faults,)[\d.]+,[\d.]+,[\d.]+/, `$1${cells}`);
    const ownIn = ({ submissions }: Results) =>
      submissions.flatMap(({ student, adjustment }) =>
        [adjustment ?? [], adjustment?.parts ?? []]
          .flat()
          .filter(({ score }) => score !== null)
          .map(
            (own) => `${student} ${'name' in own ? own.name : 'total'} ${own.score}/${own.outOf}`,
          ),
      );

    it.each([
      ['a part and the total', '2,1,1', ['two 1/2']],
      ['a part alone', '1,1,1.5', ['two 1.5/2']],
      ['a right part, lowered with the total', '0.5,0.5,0', ['one 0.5/1']],
      ['a total that differs from the parts', '3,1,1', ['total 3/3', 'two 1/2']],
    ])('take %s', (_, cells, own) =>
      expect(ownIn(adjusted(withBo(cells)))).toEqual(own.map((one) => `Bo Claes ${one}`)),
    );

    it('go by the points under which the table was written', () => {
      expect(ownIn(adjusted(grades, worths('one=4')))).toEqual([]);
      expect(ownIn(adjusted(withBo('2,1,1'), worths('one=4')))).toEqual(['Bo Claes two 1/2']);
      expect(ownIn(adjusted(gradesFile(worths('one=4'), 'nl').content))).toEqual([]);
    });

    it('take a part that was lowered for everyone, and a row with a remark for its faults', () => {
      const lowered = grades
        .replace('correct,3,1,2', 'correct,2.5,0.5,2')
        .replace('faults,1,1,0', 'faults,0.5,0.5,0');
      expect(ownIn(adjusted(lowered))).toEqual(['Ada Bos one 0.5/1', 'Bo Claes one 0.5/1']);
      expect(ownIn(adjusted(withBo('2,1,1').replace('Wrong (en)', 'One bracket')))).toEqual([
        'Bo Claes two 1/2',
      ]);
    });

    it('know the points that a part had in between', () => {
      const between = worths('one=2');
      expect(ownIn(adjusted(gradesFile(between, 'en').content, worths('one=3', between)))).toEqual(
        [],
      );
    });

    it('leave an own mark that is newer than the table, and take it away in a later one', () => {
      const own = withAdjustment(CLASS, 'Bo Claes', 2, '');
      expect(applyAdjustments(own, '', parseTable(grades))).toEqual({
        results: own,
        outdated: ['Bo Claes'],
      });
      expect(ownIn(adjusted(withBo('1,1,0', gradesFile(own, 'en').content), own))).toEqual([]);
    });

    it('do not put the score of earlier work on later work', async () => {
      const newer = await graded({ ...FILES, 'Bo Claes/a.py': work() });
      expect(applyAdjustments(newer, '', parseTable(grades))).toEqual({
        results: newer,
        outdated: ['Bo Claes'],
      });
    });
  });

  it('ask which namesake is meant', async () => {
    const namesakes = await graded({
      '4A/Daan.py': work(),
      '4A/Noor.py': work(),
      '4B/Daan.py': work(),
    });
    expect(() => adjusted('student,score\nDaan,1', namesakes)).toThrow(
      /Daan \(4A\) or Daan \(4B\)/,
    );
    expect(scoresOf(adjusted('student,score\nDaan (4B),1', namesakes))).toMatchObject({
      'Daan (4A)': 3,
      'Daan (4B)': 1,
    });
  });
});

const chosen = await judged(withStudent(CLASS, 'Dex Eck', (one) => withChoice(one, 0)));
const mended = await judged(
  withStudent(chosen, 'Bo Claes', (one) => withMending(one, [work('mended')])),
);

describe('revisions', () => {
  it('judge the file that the teacher chose, or a mended copy, and say so', () => {
    expect(scoresOf(mended)).toMatchObject({ 'Bo Claes': 3, 'Dex Eck': 2 });
    expect(pageOf(mended, 1)).toContain('mended a copy of your work (line 2)');
    expect(pageOf(mended, 3)).toContain('Your teacher chose a.py');
  });

  it('can be taken back', () => {
    expect(mended.submissions.map(asHandedIn)).toEqual(CLASS.submissions);
    expect(withMending(mended.submissions[1]!, [FILES['Bo Claes/a.py']])).toEqual(
      CLASS.submissions[1],
    );
  });
});

describe('results.json', () => {
  const open = (text: string) => openResults('results.json', new TextEncoder().encode(text));

  it('gives back what was saved, whatever the teacher wrote', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'binary' }),
        fc.option(fc.integer({ min: 0, max: 300 })),
        (comment, hundredths) => {
          const results = withAdjustment(
            mended,
            'Cas Dam',
            hundredths && hundredths / 100,
            comment,
          );
          expect(open(saveResults(results).content)).toEqual(results);
        },
      ),
    );
  });

  // Teachers hold files like this one. Every later release must open it: add samples, never change one.
  it('opens a file of version 1', () => {
    const { submissions } = classReport(
      open(readFileSync('test/grading/results-1.json', 'utf8')),
      'en',
    );
    expect(submissions).toMatchObject([
      { student: 'Ada', score: 12, maxScore: 12 },
      { student: 'Bo', score: 10, faults: [{ code: 'bounds-not-moved', line: 59 }] },
      { student: 'Cas', score: 7.5, computedScore: 0, comment: 'One bracket' },
    ]);
  });

  const saved = saveResults(mended).content;
  it.each([
    [saved.slice(0, 900), /damaged or cut off/],
    [saved.replace('"points": 2', '"points": "2"'), /damaged, at parts\.1\.points/],
    [
      saved.replace('"missing-library"', '"no-such-code"'),
      /damaged, at submissions\.2\.verdict\.problem/,
    ],
    [saved.replace('"name": "one"', '"name": "other"'), /damaged, at submissions\.3/],
    [saved.replace('"points": 2', '"points": 1e308'), /damaged, at parts\.1\.points/],
    [saveResults(withAdjustment(mended, 'Ada Bos', 4, '')).content, /submissions\.0\.adjustment/],
    [saved.replace('"version": 2', '"version": 3'), /newer Raadlab/],
    [JSON.stringify(classReport(mended, 'en')), /does not hold results/],
  ])('refuses a file that is not sound: %#', (text, cause) =>
    expect(() => open(text)).toThrow(cause),
  );
});
