// An assignment that needs no runtime: a file says itself which parts are wrong.

import { HIGHER_LOWER } from '../../src/assignments/higher-lower/assignment.ts';
import type { Assignment } from '../../src/grading/assignment.ts';
import {
  gradeClass,
  judgeWaiting,
  type Intake,
  type Judging,
} from '../../src/grading/grade-class.ts';
import { adjusted } from '../../src/grading/decisions/own-marks.ts';
import { folderHandIn } from '../../src/grading/intake/hand-in.ts';
import { markOf } from '../../src/grading/mark.ts';
import { withStudent, type Results } from '../../src/grading/results.ts';
import { totalOf } from '../../src/grading/scheme.ts';
import { inEachLanguage } from '../../src/i18n/translated.ts';
import { CouldNotRun } from '../../src/runtimes/could-not-run.ts';

const PARTS = [
  { name: 'one', label: 'een', points: 1 },
  { name: 'two', label: 'twee', points: 2 },
];

export const MADE_UP: Assignment = {
  name: 'made-up',
  task: inEachLanguage(() => ({ title: '', statement: '', starter: '', fileName: 'a.py' })),
  parts: PARTS,
  credit: 'parts',
  traits: { language: HIGHER_LOWER.traits.language, names: ['een'], words: ['werk'] },
  runtime: { name: 'None', runsInBrowser: false },
  openJudge: () => ({
    version: async () => '1',
    async judge([file]) {
      if (file!.text.includes('numpy'))
        throw new CouldNotRun({ code: 'missing-library', values: { library: 'numpy' } });
      const faults = PARTS.filter(({ name }) => file!.text.includes(`wrong ${name}`)).map(
        ({ name }) => ({
          code: 'wrong',
          cause: null,
          parts: [name],
          place: { file: 0, line: 2 },
          replay: [{ any: 'thing' }],
          explanation: inEachLanguage((language) => ({
            title: `Wrong (${language})`,
            message: 'm',
            hint: 'h',
            runs: [{ setting: 's', steps: [{ text: 't', correction: 'c' }] }],
          })),
        }),
      );
      return { faults, notes: [] };
    },
    run: () => Promise.reject(new Error('not run')),
    close: () => undefined,
  }),
};

const JUDGING = { assignment: MADE_UP, cores: 1, runtimes: { python: () => undefined as never } };

export const work = (remark = '') => `def een(): pass\n# ${remark}\n`;

export const graded = (files: Record<string, string>, intake: Partial<Intake & Judging> = {}) =>
  gradeClass(
    [
      folderHandIn(
        'class',
        Object.entries(files).map(([path, text]) => [path, new Blob([text])]),
      ),
    ],
    { ...JUDGING, ...intake },
  );

export const judged = (results: Results, judging: Partial<Judging> = {}) =>
  judgeWaiting(results, { ...JUDGING, ...judging });

export const scoresOf = (results: Results) =>
  Object.fromEntries(results.submissions.map((one) => [one.student, markOf(one, results).score]));

export function withAdjustment(
  results: Results,
  student: string,
  score: number | null | undefined,
  comment?: string,
) {
  const outOf = totalOf(results.parts);
  const change = {
    ...(score !== undefined && { score, outOf }),
    ...(comment !== undefined && { comment }),
  };
  return withStudent(results, student, (one) => adjusted(one, change, outOf));
}
