// With an assignment that needs no runtime, so that it can afford many runs.

import { it } from 'vitest';
import { parseTable } from '../../src/formats/table.ts';
import { applyAdjustments } from '../../src/grading/decisions/adjustments.ts';
import { withPoints } from '../../src/grading/decisions/points.ts';
import { withMending } from '../../src/grading/decisions/revisions.ts';
import { fillGradebook } from '../../src/grading/gradebooks/fill.ts';
import { gradesFile } from '../../src/grading/reports/grades.ts';
import { classReport } from '../../src/grading/reports/json.ts';
import { withStudent, type Results } from '../../src/grading/results.ts';
import { openResults, saveResults } from '../../src/grading/saved-results.ts';
import { graded, judged, MADE_UP, withAdjustment, work } from '../grading/made-up.ts';
import { filesOf, holdsThroughEvenings, WORKSHEET, type Driver, type Export } from './model.ts';

const TEXTS = { right: work(), wrong: work('wrong one'), pdf: 'text' };
const bytesOf = (text: string) => new TextEncoder().encode(text);

function library(): Driver {
  let results: Results;
  const change = async (edit: () => Results | Promise<Results>) => void (results = await edit());
  const read = (works: Export, intake = {}) =>
    change(() => graded(filesOf(works, TEXTS), { earlier: results, ...intake }));
  const adjust = (table: string) =>
    change(() => applyAdjustments(results, '', parseTable(table)).results);
  const andBack = (intake: object) => async (_: string, latest: Export) => {
    await read(latest, intake);
    await read(latest);
  };
  return {
    points: [1, 2],
    takeIn: (works) => read(works),
    mark: (name, score) => change(() => withAdjustment(results, name, score)),
    comment: (name, text) => change(() => withAdjustment(results, name, undefined, text)),
    weigh: (points) => change(() => withPoints(results, [{ part: 'one', points }])),
    mend: (name) =>
      change(() => judged(withStudent(results, name, (one) => withMending(one, [work('ok')])))),
    raisePart: (name) =>
      adjust(
        gradesFile(results, 'en').content.replace(
          new RegExp(`(${name},\\d+,has faults),2,0`),
          '$1,3,1',
        ),
      ),
    detours: {
      reopen: () => change(() => openResults('', bytesOf(saveResults(results).content))),
      untouchedGrades: () => adjust(gradesFile(results, 'nl').content),
      folders: andBack({ layout: 'folders' }),
      files: andBack({ layout: 'files' }),
      async stoppedHalfway(_, latest) {
        const stop = new AbortController();
        const assignment = { ...MADE_UP, edition: `after ${results.edition}` };
        let calls = 0;
        const onProgress = () => calls++ > 0 && stop.abort();
        await read(latest, { assignment, signal: stop.signal, onProgress });
      },
    },
    look: async () => ({
      report: classReport(results, 'en'),
      gradebook: fillGradebook(results, { name: '', bytes: bytesOf(WORKSHEET) }, 'en').file.content,
    }),
  };
}

it('loses nothing that a teacher decided', () =>
  holdsThroughEvenings(library, { runs: 60, steps: 30 }));
