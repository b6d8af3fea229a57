import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, raadlab } from '../support/cli.ts';
import { POINTS, zipOf } from './higher-lower.ts';
import { holdsThroughEvenings, WORKSHEET, type Driver, type Export } from './model.ts';

function terminal(): Driver {
  const folder = folderWith({ 'worksheet.csv': WORKSHEET });
  const at = (name: string) => join(folder, name);
  const put = (name: string, content: string | Uint8Array) => (
    writeFileSync(at(name), content),
    at(name)
  );
  const text = (name: string) => readFileSync(at(name), 'utf8');
  const saved = at('out/results.json');
  const check = (...more: string[]) =>
    raadlab(['check', ...[saved].filter(existsSync), ...more, '--out', at('out'), '--force']);
  const taken = async (...more: string[]) =>
    expect((await check(...more)).stdout).toContain('The grades and the feedback are in');
  const refused = async (...more: string[]) =>
    expect(await check(...more)).toMatchObject({ code: 2, stdout: '' });
  const adjust = (table: string) => taken('--adjust', put('own.csv', table));
  const read = (works: Export, ...flags: string[]) => taken(put('in.zip', zipOf(works)), ...flags);

  return {
    points: POINTS,
    takeIn: (works) => read(works),
    mark: (name, score) => adjust(`student,score\n${name},${score ?? '-'}`),
    comment: (name, words) => adjust(`leerling;opmerking\n${name};"${words.replace(/"/g, '""')}"`),
    weigh: (points) => taken('--points', `game=${points}`),
    raisePart: (name) =>
      adjust(text('out/grades.csv').replace(new RegExp(`(${name},\\d+,has faults),8,0`), '$1,9,1')),
    detours: {
      untouchedGrades: () => adjust(text('out/grades.csv')),
      mistypedMark: (name) => refused('--adjust', put('own.csv', `student,score\n${name},88`)),
      damagedExport: (_, latest) => refused(put('in.zip', zipOf(latest).subarray(0, 99))),
      async otherLayout(_, latest) {
        await read(latest, '--layout', 'folders');
        await read(latest);
      },
    },
    async look() {
      const { json } = await check('--gradebook', at('worksheet.csv'), '--json');
      return { report: json(), gradebook: text('out/gradebook.csv') };
    },
  };
}

it(
  'loses nothing that a teacher decided',
  () => holdsThroughEvenings(terminal, { runs: 2, steps: 22 }),
  1_800_000,
);
