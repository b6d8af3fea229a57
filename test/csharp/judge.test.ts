import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checksIn, type PartName } from '../../src/assignments/houses/parts.ts';
import { feedbackOf } from '../../src/grading/reports/feedback.ts';
import { RIGHT, WRONG } from './edits.ts';
import { edited, housesJudge, lostIn, MODEL_SOURCE } from './judging.ts';

const judge = housesJudge();

/** A name without a full stop stands for all checks of that part. */
const spelledOut = (names: string) =>
  names
    .split(' ')
    .flatMap((name) => (/^\w+$/.test(name) ? checksIn(name as PartName) : name || []));

it('gives the model solution all 18 points', async () => {
  expect(await judge(MODEL_SOURCE)).toMatchObject({ score: 18, faults: [], notes: [] });
});

it.each(Object.entries(RIGHT))('passes %s', async (_, edits) => {
  expect(await judge(edited(edits))).toMatchObject({ score: 18, faults: [], reason: null });
});

describe('a fault', () => {
  const told = new Map<string, unknown>();

  it.each(Object.entries(WRONG))(
    'costs only its own check: %s',
    async (_, [edits, ...expected]) => {
      const source = edited(edits);
      const { faults, reason, results } = await judge(source);
      expect({
        reason,
        faults: faults.map(({ checks, code, line }) => [
          checks.map(({ part, check }) => `${part}.${check}`),
          code,
          line && source.split('\n')[line - 1],
        ]),
      }).toEqual({
        reason: null,
        faults: expected.map(([checks, code, line]) => [
          spelledOut(checks),
          code,
          line ? expect.stringContaining(line) : null,
        ]),
      });

      const feedback = (language: 'en' | 'nl') =>
        feedbackOf(results.submissions[0]!, results, language);
      const hints = [...feedback('en').cards, ...feedback('nl').cards].map(({ hint }) => hint);
      for (const number of hints.join(' ').match(/\d+/g) ?? []) expect(source).toContain(number);

      const code = faults[0]!.code;
      if (told.has(code)) return;
      const inLanguage = (language: 'en' | 'nl') => {
        const { cards, remarks } = feedback(language);
        const { title, message, hint, runs } = cards[0]!;
        const steps = runs.flatMap(({ setting, steps }) => [
          setting,
          ...steps.map(
            ({ text, correction }) => `  ${text}${correction ? ` ← ${correction}` : ''}`,
          ),
        ]);
        return [title, message, ...steps, hint, ...remarks];
      };
      told.set(code, [...inLanguage('en'), '', ...inLanguage('nl')].join('\n'));
    },
  );

  it('is told in both languages, with the smallest run that shows it', () => {
    expect(Object.fromEntries(told)).toMatchSnapshot();
  });
});

it('takes the checks of several slips together, and no others', async () => {
  // Each row edits other lines than the rest.
  const rows = [
    ['the bonus reversed', 'a lost budget', 'a crash in the set-up', 'no bonus question'],
    ['a wrong formula', 'a default left out', 'an int budget'],
    ['never three bedrooms', 'a terrace one time in two', 'a silent house', 'a terrace for free'],
    ['19 houses', '21 houses with room for them', 'going on at 0'],
    [
      'a budget that never goes down',
      'no budget shown',
      'waiting for ja',
      'refusing an exact price',
    ],
    ['the first house left out', 'only the bought', 'words swapped', 'no mean shown'],
    ['a mean over all 20 places', 'a mean with swapped parameters'],
  ];
  const slips = fc.tuple(...rows.map((row) => fc.option(fc.constantFrom(...row), { freq: 3 })));
  await fc.assert(
    fc.asyncProperty(slips, async (names) => {
      const chosen = names.flatMap((name) => (name ? [WRONG[name]!] : []));
      const expected = chosen.flatMap(([, ...faults]) =>
        faults.flatMap(([one]) => spelledOut(one)),
      );
      const report = await judge(edited(chosen.flatMap(([edits]) => edits)));
      expect(lostIn(report).toSorted()).toEqual(expected.toSorted());
    }),
    { numRuns: 12, endOnFailure: true },
  );
});

describe('made-up students, written from the statement alone and model-labelled', () => {
  const STUDENTS = 'test/csharp/students';
  const read = (path: string) => readFileSync(join(STUDENTS, path), 'utf8');
  const labels: Record<string, { fails: string[] }> = JSON.parse(read('expected.json'));

  it.each(Object.entries(labels))('%s', async (name, { fails }) => {
    const paths = existsSync(join(STUDENTS, name))
      ? readdirSync(join(STUDENTS, name), { recursive: true, encoding: 'utf8' })
          .filter((path) => path.endsWith('.cs'))
          .map((path) => join(name, path))
      : [`${name}.cs`];
    const { failedParts, reason } = await judge(
      Object.fromEntries(paths.map((path) => [path, read(path)])),
    );
    expect({ reason, fails: failedParts.toSorted() }).toEqual({
      reason: null,
      fails: fails.toSorted(),
    });
  });
});
