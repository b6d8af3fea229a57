import { describe, expect, it } from 'vitest';
import { ownOf } from '../../../src/assignments/own/assignment.ts';
import { keyOf } from '../../../src/assignments/own/model.ts';
import { folderOf, sharedPython } from './support.ts';

const { marker, markerOf, runner } = sharedPython();

/** A file whose function `f` has this body, from line 3 on. */
const f = (body: string) => `import random\ndef f(*a):\n${body.replace(/^/gm, '    ')}\n`;

describe('a run that passes its steps', () => {
  const DIE = f('return random.randint(1, 6)');
  const die = marker(DIE, 'f()');

  it.each([
    ['never draws', 'while True: pass'],
    ['has stopped drawing', 'x = random.random()\nwhile x < 0.01: pass\nreturn int(x * 6) + 1'],
    [
      'draws from one result',
      'x = random.random()\nwhile random.choice([x]) < 0.01: pass\nreturn int(x * 6) + 1',
    ],
    ['draws whole numbers in vain', 'while random.randint(1, 6) != 7: pass'],
    ['draws fractions in vain', 'while random.random() < 1: pass'],
  ])('is an endless loop if it %s', async (_, body) => {
    const line = 3 + body.split('\n').findIndex((one) => one.startsWith('while'));
    expect((await die(f(body))).faults).toMatchObject([{ code: 'endless-loop', place: { line } }]);
  });

  it.each([
    ['in a later run', 'if random.random() < 0.01:', 'pass'],
    ['in the first run', 'if random.random() < 0.9:', 'pass'],
    ['on the first path', 'if random.randrange(2) == 0:', 'for _ in range(100000): pass'],
  ])('proves nothing %s, while it draws and other runs end', async (_, test, round) => {
    const wait = `while random.randrange(2) or random.random() > 1e-12:\n    ${round}`;
    const work = f(`${test}\n  ${wait}\nreturn random.randint(1, 6)`);
    expect((await die(work)).reason).toBe('still-drawing');
  });

  it('does not fail correct work whose waits have a heavy tail', async () => {
    const wait = (draw: string, test: string) =>
      f(`first, n = ${draw}, 1\nwhile ${draw} ${test} first: n += 1\nreturn n`);
    const mark = marker(f('return int(1 / (1 - random.random()))'), 'f()');
    expect([[], ['still-drawing']]).toContainEqual(
      (await mark(wait('random.gauss(0, 1)', '>='))).failed,
    );
  });

  it('needs fewer steps at a loop that has failed already, and at no other', async () => {
    const mark = marker(f('return 1'), 'f(-1)', 'f(-2)', 'f(5)', 'f(0)');
    const work = f('n, = a\nwhile n: n -= 1\nfor _ in range(300000 * (a == (0,))): pass\nreturn 1');
    expect((await mark(work)).failed).toEqual(['1', '2']);
  });

  it('is told apart in the model too', async () => {
    const stuck = (chance: number) =>
      keyOf(
        folderOf(f(`if random.random() < ${chance}:\n  while random.random() < 1: pass`), 'f()'),
        runner,
      );
    await expect(stuck(0.01)).rejects.toMatchObject({ code: 'model-still-drawing' });
    await expect(stuck(1)).rejects.toMatchObject({ code: 'model-endless' });
  });
});

describe('a model that seldom crashes', () => {
  const folder = (oneIn: number) =>
    folderOf(
      [
        'import random',
        'def share():',
        '    heads = random.random() < 0.5',
        `    if random.randint(1, ${oneIn}) == 13:`,
        '        return haeds',
        '    return heads',
      ].join('\n'),
      'share()',
    );
  const coin = (chance: number) => `import random\ndef share(): return random.random() < ${chance}`;

  it('costs only the verdict of work that needs more of its runs, in any order', async () => {
    const expected = new Map([
      [0.485, ['model-trouble']],
      [0.5, []],
      [0.2, ['1']],
    ]);
    for (const order of [
      [0.485, 0.5, 0.485, 0.2],
      [0.2, 0.5, 0.485],
    ]) {
      const mark = markerOf(ownOf(folder(20_000)));
      for (const chance of order)
        expect((await mark(coin(chance))).failed).toEqual(expected.get(chance));
    }
  });

  it('is an error where that shows before any work is judged', async () => {
    await expect(keyOf(folder(200), runner)).rejects.toMatchObject({
      code: 'case-fails',
      values: { line: 5 },
    });
  });
});
