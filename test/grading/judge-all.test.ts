// The pool, with judges that do as a program's text tells them.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { RaadlabError } from '../../src/errors/error.ts';
import type { Judge } from '../../src/grading/assignment.ts';
import { judgeAll, PATIENCE_MS } from '../../src/grading/judge-all.ts';
import { CouldNotRun } from '../../src/runtimes/could-not-run.ts';
import { programOf } from '../support/judging.ts';
import { graded, MADE_UP, work } from './made-up.ts';

async function judged(works: (string | Record<string, string>)[], startable = Infinity) {
  const tries: { text: string; patienceMs: number; isAlone: boolean }[] = [];
  const open = new Set<Judge>();
  const verdicts: string[] = [];
  const problems: unknown[] = [];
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
        if (text === 'opens itself')
          throw new CouldNotRun({ code: 'not-allowed', values: { action: `open ${file!.name}` } });
        return { faults: [], notes: [] };
      },
      run: () => expect.unreachable(),
      close: () => void open.delete(judge),
    };
    open.add(judge);
    return judge;
  };
  await judgeAll(works.map(programOf), {
    openJudge,
    cores: 2,
    onVersion: () => undefined,
    onVerdict(index, verdict) {
      verdicts[index] = verdict.kind === 'not-judged' ? verdict.problem.code : verdict.kind;
      if (verdict.kind === 'not-judged') problems[index] = verdict.problem.values;
    },
  });
  expect(open.size).toBe(0);
  return { verdicts, problems, tries };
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

it('judges copies once, whoever they are named after', async () => {
  const { verdicts, tries } = await judged([
    { 'Ada.py': 'a' },
    { 'Bo.py': 'hangs' },
    { 'Cas (2).py': 'a' },
    { 'Dex.py': 'hangs' },
  ]);
  expect(verdicts).toEqual(['judged', 'timeout', 'judged', 'timeout']);
  expect(tries.map(({ text }) => text)).toEqual(['a', 'hangs', 'hangs']);
});

it.each([
  ['code that names its own file', { 'random.py': 'import random' }, { 'Bo.py': 'import random' }],
  ['code that names its folder', { 'Bo.py': 'import spel' }, { 'spel/Bo.py': 'import spel' }],
  ['modules of other names', { 'a.py': 'x', 'b.py': 'y' }, { 'a.py': 'x', 'c.py': 'y' }],
  ['another kind of file', { 'Bo.py': 'x' }, { 'Bo.ipynb': 'x' }],
])('takes %s for no copy', async (_, one, other) => {
  expect((await judged([one, other, one, other])).tries).toHaveLength(2);
});

it("gives nobody a verdict that quotes another's file", async () => {
  const names = ['Ada.py', 'Bo.py', 'Ada.py'];
  const { problems, tries } = await judged(names.map((name) => ({ [name]: 'opens itself' })));
  expect(problems).toEqual(names.map((name) => ({ action: `open ${name}` })));
  expect(tries).toHaveLength(2);
});

it.each([
  [{}, 5],
  [{ mostAtOnce: 3 }, 3],
])('opens no more judges than a runtime with %o allows', async (limit, most) => {
  const openJudge = vi.fn(MADE_UP.openJudge.bind(MADE_UP));
  const assignment = { ...MADE_UP, runtime: { ...MADE_UP.runtime, ...limit }, openJudge };
  const files = Object.fromEntries(
    [...'abcdefghijklmnopqrstuvwxyz'].map((name) => [`${name}.py`, work(name)]),
  );
  await graded(files, { assignment, cores: 5 });
  expect(openJudge).toHaveBeenCalledTimes(most);
});
