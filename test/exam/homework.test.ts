// The classes here are made up.

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SLIPS } from '../../src/exam/homework/code.ts';
import { POINTS, STEP_SLIPS, STEPS } from '../../src/exam/steps/scheme.ts';
import * as lab from '../../src/index.ts';
import { numbersFrom } from '../support/arbitraries.ts';

const { debrief, decodeHomework, encodeHomework, entriesOf, homeworkTask, parseTable } = lab;
const HOMEWORK = { setCode: 'K77' };
const [A, B] = ['H79Y-NWV5-P8L7-YLFE', 'H7AB-4SD3-UV6J-94SP'];
const TRAINING = 'RC22-2225-6222-HZT9';

const mark = fc.stringMatching(/^[BCDFGHJKLMNPQRSTVWXZ]{2}$/);
const help = fc.constantFrom('none', 'hint', 'answer');

const results = fc.record({
  mark,
  pupil: fc.nat(9999),
  questions: fc.tuple(
    ...[4, 4, 2, 4].map((most, question) =>
      fc.record({
        points: fc.nat(most),
        tries: fc.nat(7),
        help,
        slip: fc.constantFrom(...SLIPS[question]!),
      }),
    ),
  ),
}) as unknown as fc.Arbitrary<lab.HomeworkResult>;

const endings = (step: lab.StepName) =>
  fc
    .oneof(
      fc.record({ points: fc.constantFrom(0, POINTS[step]), slip: fc.constant(null) }),
      fc.record({ points: fc.nat(POINTS[step] - 1), slip: fc.constantFrom(...STEP_SLIPS[step]) }),
    )
    .map((ending) => ({ step, ...ending }));

const resultsWithSteps = fc.record({
  mark,
  pupil: fc.nat(1249),
  questions: fc.tuple(
    ...STEPS.map((names) =>
      fc.record({ tries: fc.nat(5), help, steps: fc.tuple(...names.map(endings)) }).map((one) => ({
        ...one,
        points: one.steps.reduce((sum, { points }) => sum + points, 0),
        slip: one.steps.find(({ slip }) => slip)?.slip ?? null,
      })),
    ),
  ),
}) as unknown as fc.Arbitrary<lab.HomeworkResult>;

describe('the homework code', () => {
  // Users hold codes like these. Every later release must open them: add rows, never change one.
  it.each([
    [
      A,
      '3 1 none misses-final-zero, 1 1 none ruled-out, 1 1 answer exponent-for-m, 3 1 hint misrounds',
    ],
    [B, '4 2 hint misses-final-zero, 4 1 none , 0 0 answer , 4 7 none wrong-start'],
  ])('opens %s, of format 1', (code, expected) => {
    const { mark, questions } = decodeHomework(code);
    expect(mark).toBe('JB');
    expect(questions.map((one) => Object.values(one).join(' ')).join(', ')).toBe(expected);
  });

  it('opens J8TA-ZJ96-VNCK-8LD8, of format 2', () => {
    const { mark, pupil, questions } = decodeHomework('J8TA-ZJ96-VNCK-8LD8');
    const lines = questions.map(({ tries, help, steps }) =>
      [
        tries,
        help,
        ...steps!.map(({ points, slip }) => (slip ? `${points}:${slip}` : points)),
      ].join(' '),
    );
    expect([mark, pupil, ...lines]).toEqual([
      'JB',
      706,
      '2 hint 1 0:rises-through-zero 0:misses-final-zero 1',
      '5 none 2:wrong-end 0:other-turn-counts',
      '0 answer 0 0',
      '1 none 1:misrounds 1 0:other-reason',
    ]);
  });

  it('has room in format 2 for the largest result', () => {
    const questions = STEPS.map((names) => {
      const steps = names.map((step) => ({
        step,
        points: POINTS[step] - 1,
        slip: STEP_SLIPS[step].at(-1),
      }));
      const points = steps.reduce((sum, one) => sum + one.points, 0);
      return { points, tries: 5, help: 'answer', slip: steps[0]!.slip, steps };
    });
    const result = { mark: 'ZZ', pupil: 1249, questions } as never;
    expect(decodeHomework(encodeHomework(result))).toEqual(result);
  });

  it.each([
    ['H', results],
    ['J', resultsWithSteps],
  ])('reads back what it writes with %s, however it is typed', (letter, results) => {
    fc.assert(
      fc.property(results, fc.constantFrom('-', '', ' ', '–'), (result, dash) => {
        const code = encodeHomework(result);
        expect(code).toMatch(new RegExp(`^${letter}\\w{3}(-\\w{4}){3}$`));
        const typed = code.toLowerCase().replaceAll('-', dash);
        expect(decodeHomework(` ${typed}\n`)).toEqual(result);
        expect(entriesOf(parseTable(`Hugo: ${typed}`))).toMatchObject([
          { name: 'Hugo', code: typed },
        ]);
      }),
      { numRuns: 500 },
    );
  });

  it('refuses every code with one symbol replaced, or two neighbours swapped', () => {
    const code = A.replaceAll('-', '');
    const slips = [...code].flatMap((symbol, at) => [
      ...[...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map(
        (other) => code.slice(0, at) + other + code.slice(at + 1),
      ),
      code.slice(0, at) + code.charAt(at + 1) + symbol + code.slice(at + 2),
    ]);
    for (const slip of slips.filter((one) => one !== code))
      expect(() => decodeHomework(slip)).toThrow(/Copy it again/);
  });

  it('is told from a training code, and holds only what can happen', () => {
    expect(() => decodeHomework(TRAINING)).toThrow('is a training code');
    expect(() => lab.decodeTraining(A)).toThrow('is a homework code');
    const result = decodeHomework(A);
    const withFirst = (change: object) =>
      encodeHomework({
        ...result,
        questions: result.questions.with(0, { ...result.questions[0], ...change }) as never,
      });
    expect(decodeHomework(withFirst({ tries: 30 })).questions[0].tries).toBe(7);
    expect(() => withFirst({ points: 5 })).toThrow('points: 5 is too large');
    expect(() => withFirst({ slip: 'ruled-out' })).toThrow('slip: "ruled-out" is unknown');
  });
});

it('gives each name a version of its own, however it is typed', () => {
  const task = homeworkTask(HOMEWORK, 'Zoë de Wit');
  expect(task).toEqual({ digits: 4, high: 10, secret: 9, n: 204 });
  expect(homeworkTask({ setCode: 'k-77' }, '  ZOE  de-wit ')).toEqual(task);
  expect(homeworkTask({ setCode: 'K78' }, 'Zoë de Wit')).not.toEqual(task);
  expect(homeworkTask({ ...HOMEWORK, own: { n: 26 } }, 'Zoë de Wit')).toEqual({ ...task, n: 26 });
  const names = ['李明', '李华', ...numbersFrom(1, 28).map((number) => `Pupil ${number}`)];
  expect(new Set(names.map((name) => JSON.stringify(homeworkTask(HOMEWORK, name)))).size).toBe(30);
  expect(() => homeworkTask(HOMEWORK, ' ? ')).toThrow('Type your name');
});

describe('collected codes', () => {
  const read = (text: string) =>
    entriesOf(parseTable(text)).map(({ name, code }) => `${name} ${code}`);
  const swapped = (text: string) =>
    text.replace(/RC22[- \w]{15}/gi, (code) =>
      /9N2G$/i.test(code) ? B : /HZT9$/i.test(code) ? A : code,
    );

  it.each(readdirSync('test/houses/collected'))(
    'are read from %s as training codes are',
    (file) => {
      const text = readFileSync(`test/houses/collected/${file}`, 'utf8');
      expect(read(swapped(text))).toEqual(read(text).map(swapped));
      expect(read(swapped(text)).join()).toContain(B);
    },
  );

  it('keep the name that the page copies with them, where there is no better one', () => {
    const [zoe, bram] = [`Zoë de Wit: ${A}`, `Bram: ${B}`];
    const both = [`Zoë de Wit ${A}`, `Bram ${B}`];
    expect(read(`Tijdstempel;Code\n25-12-2026 10:00;${zoe}\n25-12-2026 10:01;${bram}`)).toEqual(
      both,
    );
    expect(read(`[14:01, 25-12-2026] +31 6 00000000: ${zoe}\n[14:02, 25-12-2026] ${bram}`)).toEqual(
      both,
    );
    expect(read(`Naam;Code\nZoë;${zoe}`)).toEqual([`Zoë ${A}`]);
    expect(read(`[14:01, 25-12-2026] +31 6 00000000: Yesss ${A}`)).toEqual([`+31 6 00000000 ${A}`]);
  });

  it('are told from the names of classes, also where they are damaged', () => {
    const rows = [`Bram;havo-4a;${A}`, `Noor;H4b-groep2;${B.slice(0, 9)}`, `Cas;havo4-2026-2027;`];
    expect(read(['Naam;Klas;Huiswerk', ...rows].join('\n'))).toEqual([
      `Bram ${A}`,
      'Noor H7AB-4SD3',
      'Cas ',
    ]);
    expect(read(`Klas H4A2\nBram: ${A}\nNoor: ${B.replace('4', 'O')}`)).toHaveLength(2);
    expect(read(`Naam;Klas;Code\nBram;H4A2-2627;${TRAINING}`)).toEqual([`Bram ${TRAINING}`]);
  });

  it('are missed as the kind that the others handed in', () => {
    const kindMissed = (sound: string, typed: string) =>
      debrief([{ code: sound }, { code: typed }]).unreadable[0]!.problem.values;
    expect(kindMissed(A, 'raar, lukte niet')).toMatchObject({ kind: 'homework' });
    expect(kindMissed(TRAINING, 'heb ik niet')).toMatchObject({ kind: 'training' });
  });

  it('make a table for each homework, next to the trainings', () => {
    const other = encodeHomework({ ...decodeHomework(A), mark: 'BB' });
    const lines = [
      `Zoë: ${A}`,
      `Noor: ${B}`,
      `Bram: ${B}`,
      `zoë: ${A}`,
      `Zoë: ${other}`,
      `Zoë: ${TRAINING}`,
    ];
    const result = debrief([...entriesOf(parseTable(lines.join('\n'))), { code: A }]);
    expect(result).toMatchObject({ unreadable: [], repeatedNames: [], groups: [{ number: 1 }] });
    expect(result.homework.map(({ mark }) => mark)).toEqual(['JB', 'BB']);
    const { pupils, slips, sharedCodes } = result.homework[0]!;
    expect(pupils.map(({ name }) => name)).toEqual(['Bram', 'Noor', 'Zoë']);
    expect(sharedCodes).toEqual([{ code: B, names: ['Noor', 'Bram'] }]);
    expect(slips.slice(0, 2)).toEqual([
      { question: 0, slip: 'misses-final-zero', pupils: 3, names: ['Bram', 'Noor', 'Zoë'] },
      { question: 3, slip: 'wrong-start', pupils: 2, names: ['Bram', 'Noor'] },
    ]);
  });
});
