// What a teacher does with a folder: testing it, handing it out, and marking by it.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ownOf } from '../../../src/assignments/own/assignment.ts';
import type { Folder } from '../../../src/assignments/own/folder/folder.ts';
import { openHandout, writeHandout } from '../../../src/assignments/own/handout.ts';
import { packed, unpacked } from '../../../src/assignments/own/link.ts';
import { keyOf } from '../../../src/assignments/own/model.ts';
import { rehearsalReport, rehearse } from '../../../src/assignments/own/rehearsal.ts';
import { shippedFolder, submissionsFor } from './corpus.ts';
import { folderOf, sharedPython } from './support.ts';

const { runner, markerOf } = sharedPython();

describe('testing a folder', () => {
  it.each([
    ['x = 1\ndef f(:', 'f()', /solution\.py, line 2: the model cannot be loaded/],
    ['x = 1\nx / 0', 'x', /solution\.py, line 2: the model cannot be loaded/],
    ['def f():\n  return y', 'f()', /solution\.py, line 2: the model crashes on f\(\)/],
    // Printing counts for many steps, so this reaches the limit soon.
    [
      'def f():\n  while True: print("x" * 99999)',
      'f()',
      /solution\.py, line 2: the model never ends on f/,
    ],
    ['def f():\n  import numpy', 'f()', /the model cannot be run to its end here.*numpy/],
    ['def f(): pass', 'f(1', /assignment\.yaml, line 6: the case f\(1 is not valid Python/],
    ['def f(): pass', 'f()\ng()', /assignment\.yaml, line 8: the model crashes on f\(\); g\(\)/],
    ['def f(): pass', 'f(1)', /assignment\.yaml, line 6: the model crashes on f\(1\)/],
    [
      'class C: pass',
      '[C()]',
      /assignment\.yaml, line 6: .* <C object> is known only by its address/,
    ],
    ['from itertools import count', 'count()', /assignment\.yaml, line 6: .* has no end/],
  ])('refuses the model %j with the case %j', async (model, code, message) => {
    await expect(rehearse(folderOf(model, code), runner)).rejects.toThrow(message);
  });

  it('warns of cases that may not mean what they seem to', async () => {
    const model =
      'import random\ndef f(n): return 1 // n\ndef g(): pass\ndef h(): return random.randrange(2)';
    const folder = folderOf(
      model,
      'f(1)',
      'f(0)',
      'g()',
      '1 + 1',
      'random.seed(1); h()',
      'f(1)\n- f(1)',
    );
    const { parts } = rehearsalReport(await rehearse(folder, runner), 'en');
    expect(parts.map(({ cases }) => cases[0]!.warnings.map(({ code }) => code))).toEqual([
      [],
      ['raises'],
      ['blank'],
      ['no-work'],
      ['seeds'],
      ['stray-dash'],
    ]);
  });

  it('says what a case that is too slow can still see', async () => {
    const slow = 'import random\ndef f():\n  print("x" * 600000)\n  return random.randrange(2)';
    const { parts } = rehearsalReport(await rehearse(folderOf(slow, 'f()'), runner), 'en');
    expect(parts[0]!.cases[0]).toMatchObject({ warnings: [{ code: 'too-slow' }] });
    // Forty times fewer runs see a bias that is √40 times as large.
    expect(parts[0]!.cases[0]!.reach).toBeCloseTo(0.025 * Math.sqrt(40), 3);
  });
});

describe('a handout', () => {
  const handoutOf = async (folder: Folder) =>
    writeHandout({ folder, key: await keyOf(folder, runner) }, runner);

  it.each(['cards', 'report-card'] as const)(
    'of %s comes back from its link, without the model or a hidden case',
    async (assignment) => {
      const folder = await shippedFolder(assignment);
      const handout = await handoutOf(folder);
      expect(unpacked(packed(handout)!)).toBe(handout);

      const holds = (text: string, piece: string) =>
        text.includes(JSON.stringify(piece).slice(1, -1));
      const cases = folder.parts.flatMap(({ cases }) => cases);
      const given = JSON.stringify([folder.task, cases.filter(({ isHidden }) => !isHidden)]);
      const lines = folder.solution.text.split('\n').map((line) => line.trim());
      const secrets = [...lines, ...cases.map(({ code }) => code)].filter(
        (one) => !holds(given, one),
      );
      expect(secrets.length).toBeGreaterThan(10);
      expect(secrets.filter((one) => holds(handout, one))).toEqual([]);

      const mark = markerOf(openHandout('a.raadlab', handout));
      expect(await mark(folder.solution.text)).toMatchObject({
        failed: [],
        notes: ['hidden-cases'],
      });
      const { source, fails } = submissionsFor(assignment).find(({ name }) =>
        /^(in place|no check)$/.test(name),
      )!;
      expect((await mark(source)).failed).toEqual(fails);
    },
  );

  it("gives the folder's own verdicts where the model is sampled", async () => {
    // Its length makes the case slow by our count, which keeps the model's sample small.
    const giving = (draw: string) => `import random\ndef f(): print("x" * 400000); return ${draw}`;
    const folder = folderOf(giving('random.random()'), 'f()');
    const opened = openHandout('a.raadlab', await handoutOf(folder));
    const [byHandout, byFolder] = [markerOf(opened), markerOf(ownOf(folder))];
    for (const [draw, failed] of [
      ['1 - random.random()', []],
      ['random.random() ** 2', ['1']],
    ] as const) {
      const verdict = await byHandout(giving(draw));
      expect(verdict).toMatchObject({ failed, methods: ['sampled'] });
      expect(verdict).toEqual(await byFolder(giving(draw)));
    }
  });

  it('of version 1 keeps opening, as a file and as a link', async () => {
    const stored = (kind: string) =>
      readFileSync(`${import.meta.dirname}/handout-1.${kind}`, 'utf8');
    expect(unpacked(stored('link').trim())).toBe(stored('raadlab'));
    const mark = markerOf(openHandout('a.raadlab', stored('raadlab')));
    const work = (sides: string, chance: string) =>
      [
        'import random',
        `def flip(): return random.choice(${sides})`,
        `def bent(p): return random.random() < ${chance}`,
        'def greet(): print("Hello, " + input("Name? "))',
      ].join('\n');
    expect(await mark(work('["tails", "heads"]', 'p'))).toMatchObject({
      failed: [],
      methods: ['exact', 'sampled', 'exact'],
    });
    expect((await mark(work('["heads"]', '2 * p'))).failed).toEqual(['fair', 'bent']);
  });

  it.each([
    ['points', /"points":[\d.]+/, '"points":1e308'],
    ['points', /"points":[\d.]+/g, '"points":0'],
    ['limit', /"limit":\d+/, '"limit":1e15'],
    ['limit', /"limit":\d+/, '"limit":0'],
    ['mostRuns', /"mostRuns":\d+/, '"mostRuns":1e9'],
    ['hidden', /"hidden":\d+/, '"hidden":1e9'],
    ['outcomes', /"law":.*?\]\]/, '"law":[]'],
    ['outcomes', /"1\/\d+"/, '"3/2"'],
    ['outcomes', /"1\/\d+"/, `"${'7'.repeat(99_999)}/${'3'.repeat(99_999)}"`],
    ['runs', /"runs":\d+/, '"runs":0'],
    ['total', /"total":\d+/, '"total":1e15'],
    ['counts', /"counts":\[\[(.*?),\d+/, '"counts":[[$1,-5'],
    ['spreads', /"counts":\[.*?\]\]/, '"counts":[]'],
    ['stages', /"spreads":.*?\}\]/, '"spreads":[]'],
  ])('is refused with impossible %s (%#)', (field, from, to) => {
    const stored = readFileSync(`${import.meta.dirname}/handout-1.raadlab`, 'utf8');
    expect(() => openHandout('a.raadlab', stored.replace(from, to))).toThrow(
      new RegExp(`a.raadlab is damaged: "(${field}|outcomes|law)"`),
    );
  });

  it('is refused with more cases than a folder can have', () => {
    const handout = JSON.parse(readFileSync(`${import.meta.dirname}/handout-1.raadlab`, 'utf8'));
    handout.parts[0].cases = Array(201).fill(handout.parts[0].cases[0]);
    expect(() => openHandout('a.raadlab', JSON.stringify(handout))).toThrow('"cases"');
  });

  it('is refused where it is cut off, changed or too new', async () => {
    const handout = await handoutOf(folderOf('def f(): return 1', 'f()'));
    const opening = (text: string) => () => openHandout('a.raadlab', text);
    expect(opening(handout.slice(0, -9))).toThrow('a.raadlab is damaged');
    expect(opening(handout.replace('"law"', '"low"'))).toThrow('a.raadlab is damaged');
    expect(opening(handout.replace('"version":2', '"version":3'))).toThrow('a newer Raadlab');
    expect(() => unpacked(packed(handout)!.slice(0, -9))).toThrow('incomplete');
  });
});

// test/slow has the submissions for all four.
describe('marking the report card', async () => {
  const mark = markerOf(ownOf(await shippedFolder('report-card')));

  it.each(submissionsFor('report-card'))('$name fails $fails', async ({ source, fails }) => {
    expect((await mark(source)).failed.toSorted()).toEqual(fails.toSorted());
  });
});
