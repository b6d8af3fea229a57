// The pool, with judges that do as a program's text tells them.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { RaadlabError } from '../../src/errors/error.ts';
import type { Judge } from '../../src/grading/assignment.ts';
import { judgeAll, PATIENCE_MS } from '../../src/grading/judge-all.ts';
import { CouldNotRun } from '../../src/runtimes/could-not-run.ts';
import { programOf } from '../support/judging.ts';

async function judged(texts: string[], startable = Infinity) {
  const tries: { text: string; patienceMs: number; isAlone: boolean }[] = [];
  const open = new Set<Judge>();
  const verdicts: string[] = [];
  const openJudge = () => {
    const canStart = startable-- > 0;
    const judge: Judge = {
      version: async () =>
        canStart ? '1' : Promise.reject(new RaadlabError('no-python', { reason: 'x' })),
      async judge([file], patienceMs) {
        const text = file!.text;
        tries.push({ text, patienceMs, isAlone: open.size === 1 });
        await nextTurn();
        if (text === 'hangs' || (text === 'slow' && patienceMs === PATIENCE_MS.first))
          throw new CouldNotRun({ code: 'timeout', values: {} });
        if (text === 'numpy')
          throw new CouldNotRun({ code: 'missing-library', values: { library: text } });
        return { faults: [], notes: [] };
      },
      run: () => expect.unreachable(),
      close: () => void open.delete(judge),
    };
    open.add(judge);
    return judge;
  };
  await judgeAll(texts.map(programOf), {
    openJudge,
    cores: 2,
    onVersion: () => undefined,
    onVerdict: (index, verdict) =>
      (verdicts[index] = verdict.kind === 'not-judged' ? verdict.problem.code : verdict.kind),
  });
  expect(open.size).toBe(0);
  return { verdicts, tries };
}

it('tries again when the clock fires, alone and with more time, and then gives no mark', async () => {
  const { verdicts, tries } = await judged(['slow', 'a', 'hangs', 'numpy', 'b']);
  expect(verdicts).toEqual(['judged', 'judged', 'timeout', 'missing-library', 'judged']);
  expect(tries.slice(0, 5).map(({ isAlone }) => isAlone)).not.toContain(true);
  expect(tries.slice(5)).toEqual(
    ['slow', 'hangs'].map((text) => ({ text, patienceMs: PATIENCE_MS.alone, isAlone: true })),
  );
});

it('goes on with the runtimes that start, and refuses if none does', async () => {
  const texts = ['a', 'b', 'c', 'd', 'e'];
  expect((await judged(texts, 1)).verdicts).toEqual(texts.map(() => 'judged'));
  await expect(judged(texts, 0)).rejects.toMatchObject({ code: 'no-python' });
});
