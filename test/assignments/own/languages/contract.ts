// What every language of own assignments must do. A test file calls it with that language's samples.

import { afterAll, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { ownAssignment, ownOf } from '../../../../src/assignments/own/assignment.ts';
import { readFolder } from '../../../../src/assignments/own/folder/folder.ts';
import type { CodeLanguage } from '../../../../src/assignments/own/languages/language.ts';
import { rehearse } from '../../../../src/assignments/own/rehearsal.ts';
import { LANGUAGES } from '../../../../src/i18n/language.ts';
import { NODE_RUNTIMES } from '../../../../src/node/runtimes.ts';
import type { Samples } from './samples.ts';

const PATIENCE_MS = 60_000;

export function keepsContract(language: CodeLanguage, samples: Samples): void {
  const { die, spin, greet } = samples.cases;
  const parts = Object.entries({
    die,
    spin,
    greet: { code: greet, input: ['Ada'], compare: 'output' },
  }).map(([part, one]) => ({ name: part, points: 1, cases: [one] }));
  const folderWith = (model: string) =>
    readFolder({
      path: '',
      texts: {
        'assignment.yaml': stringify({ title: 'Contract', parts }),
        'statement.md': 'Do it.',
        [language.files.model]: model,
      },
    });

  const folder = folderWith(samples.model);
  const assignment = ownAssignment(ownOf(folder));
  const judge = assignment.openJudge(NODE_RUNTIMES);
  const engine = language.start(NODE_RUNTIMES);
  afterAll(() => [judge, engine].forEach((one) => one.close()));
  const mark = (text: string) => {
    const file = language.files.work.en;
    return judge.judge([{ path: file, name: file, text }], PATIENCE_MS);
  };

  it('is known by its model file, and knows what students write', () => {
    expect(folder.language).toBe(language);
    expect(assignment.traits.names).toEqual(samples.names);
  });

  it('passes right work, exactly where the draws are whole and else by sampling', async () => {
    const { faults, notes, comparisons } = await mark(samples.right);
    expect([faults, notes]).toEqual([[], []]);
    expect(comparisons?.map(({ method }) => method)).toEqual(['exact', 'sampled', 'exact']);
  });

  it('fails wrong chances and wrong output, and the same way each time', async () => {
    const findings = await mark(samples.wrong);
    expect(findings.faults).toMatchObject([
      { code: 'wrong-chances', parts: ['die'], replay: [{ expected: 1 / 6, actual: 2 / 7 }] },
      { code: 'wrong-chances', parts: ['spin'], replay: [{ method: 'sampled' }] },
      { code: 'wrong-outcome', parts: ['greet'] },
    ]);
    expect(findings.faults[2]?.explanation.en.message).toMatch(/Hi Ada.*Hello Ada/);
    expect(await mark(samples.wrong)).toEqual(findings);
  });

  it.each([
    ['crashing', { code: 'crash', parts: ['die'] }],
    ['endless', { code: 'endless-loop', parts: ['die'] }],
    ['unreadable', { parts: ['die', 'spin', 'greet'] }],
  ] as const)('points at the line of %s work, in both languages', async (kind, fault) => {
    const [source, line] = samples[kind];
    const { faults } = await mark(source);
    expect(faults).toMatchObject([{ ...fault, place: { file: 0, line } }]);
    expect(faults[0]?.explanation.nl.message).not.toBe(faults[0]?.explanation.en.message);
  });

  it.each([
    ['the starter', samples.starter],
    ['an empty file', ''],
  ])('says once of %s what is not written', async (_what, source) => {
    const { faults } = await mark(source);
    expect(faults).toMatchObject([{ cause: 'not-written', parts: ['die', 'spin', 'greet'] }]);
    for (const one of samples.names) expect(faults[0]?.explanation.en.message).toContain(one);
  });

  it.each([
    ['endless', 'model-endless'],
    ['unreadable', 'model-fails'],
  ] as const)('refuses a model that is %s, at its line', async (kind, code) => {
    const [source, line] = samples[kind];
    await expect(rehearse(folderWith(source), engine.runner(PATIENCE_MS))).rejects.toMatchObject({
      code,
      values: { file: language.files.model, line },
    });
  });

  it.each(LANGUAGES)('has an example in %s that passes against itself', async (reader) => {
    const example = readFolder({ path: '', texts: language.example[reader] });
    const { key } = await rehearse(example, engine.runner(PATIENCE_MS));
    expect(key.language).toBe(language);
    expect(example.task[reader].starter).not.toBe('');
  });
}
