// Every made-up submission for the four shipped assignments. Sampling them takes minutes.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ownOf } from '../../src/assignments/own/assignment.ts';
import { folderPath, SHIPPED, shippedFolder, submissionsFor } from '../assignments/own/corpus.ts';
import { sharedPython } from '../assignments/own/support.ts';

const { markerOf } = sharedPython();

it('has at least 40 submissions, half of them written from the statements alone', () => {
  const all = SHIPPED.flatMap(submissionsFor);
  expect(all.length).toBeGreaterThanOrEqual(40);
  expect(all.filter(({ name }) => name.endsWith('.py')).length).toBeGreaterThanOrEqual(
    all.length / 2,
  );
});

describe.each(SHIPPED)('%s', async (assignment) => {
  const folder = await shippedFolder(assignment);
  const own = ownOf(folder);
  const mark = markerOf(own);

  it.each(submissionsFor(assignment))('$name fails $fails', async ({ source, fails }) => {
    const { failed, told } = await mark(source);
    expect([...failed].sort(), told.join('\n')).toEqual([...fails].sort());
  });

  it.each(['one', 'two'])('passes its own model under the seed %s', async (seed) => {
    expect(await markerOf(own, seed)(folder.solution.text)).toMatchObject({
      failed: [],
      notes: [],
    });
  });

  it('tells someone with only the starter that nothing is written yet', async () => {
    const { faults } = await mark(readFileSync(join(folderPath(assignment), 'starter.py'), 'utf8'));
    expect(faults).toMatchObject([
      { cause: 'not-written', parts: own.parts.map(({ name }) => name) },
    ]);
  });
});
