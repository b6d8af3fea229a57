// The shipped C# assignments. Their made-up submissions are model-labelled.

import { describe, expect, it } from 'vitest';
import { ownOf } from '../../src/assignments/own/assignment.ts';
import { fromStatement, IN_CSHARP, shippedFolder } from '../assignments/own/corpus.ts';
import { sharedCSharp } from './own-support.ts';

const { markerOf } = sharedCSharp();

describe.each(IN_CSHARP)('%s', async (assignment) => {
  const mark = markerOf(ownOf(await shippedFolder(assignment)));

  it.each(fromStatement(assignment))('$name fails $fails', async ({ source, fails }) => {
    const { failed, told } = await mark(source);
    expect(failed.toSorted(), told.join('\n')).toEqual(fails.toSorted());
  });
});
