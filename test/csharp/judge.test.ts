import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { feedbackOf } from '../../src/grading/reports/feedback.ts';
import { RIGHT, WRONG } from './edits.ts';
import { edited, housesJudge, MODEL_SOURCE } from './judging.ts';

const judge = housesJudge();

it('gives the model solution all 18 points', async () => {
  expect(await judge(MODEL_SOURCE)).toMatchObject({ score: 18, faults: [], notes: [] });
});

it.each(Object.entries(RIGHT))('passes %s', async (_, edits) => {
  expect(await judge(edited(edits))).toMatchObject({ score: 18, faults: [], reason: null });
});

describe('a fault', () => {
  const told = new Map<string, unknown>();

  it.each(Object.entries(WRONG))('costs only its own part: %s', async (_, [edits, ...expected]) => {
    const source = edited(edits);
    const { faults, reason, results } = await judge(source);
    expect({
      reason,
      faults: faults.map(({ parts, code, line }) => [
        parts.join(' '),
        code,
        line && source.split('\n')[line - 1],
      ]),
    }).toEqual({
      reason: null,
      faults: expected.map(([parts, code, line]) => [
        parts,
        code,
        line ? expect.stringContaining(line) : null,
      ]),
    });

    const code = faults[0]!.code;
    if (told.has(code)) return;
    const inLanguage = (language: 'en' | 'nl') => {
      const { title, message, hint, runs } = feedbackOf(results.submissions[0]!, results, language)
        .cards[0]!;
      const steps = runs.flatMap(({ setting, steps }) => [
        setting,
        ...steps.map(({ text, correction }) => `  ${text}${correction ? ` ← ${correction}` : ''}`),
      ]);
      return [title, message, ...steps, hint];
    };
    told.set(code, [...inLanguage('en'), '', ...inLanguage('nl')].join('\n'));
  });

  it('is told in both languages, with the smallest run that shows it', () => {
    expect(Object.fromEntries(told)).toMatchSnapshot();
  });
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
