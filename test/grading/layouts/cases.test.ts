import { expect, it } from 'vitest';
import { accounted, outcomeOf, pathsIn, read, work, type Tree } from '../intake/classes.ts';
import CASES from './cases.json' with { type: 'json' };

const CONTENT: Record<string, string> = { right: work('pass'), wrong: work('fail') };

const filled = (files: object): Tree =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? (CONTENT[content] ?? content) : filled(content),
    ]),
  );

it.each(CASES)('reads $layout: $what', async ({ layout, files, students }) => {
  const tree = filled(files);
  const roster = await read(tree);
  const found = roster.submissions.map((one) => [
    one.student.replace(/ \(.*\)$/, ''),
    one.problem ? 'not judged' : outcomeOf(one),
  ]);
  expect(roster.layout).toBe(layout);
  expect(found.sort()).toEqual(students.toSorted());
  expect(accounted(roster)).toEqual(pathsIn(tree).sort());
});
