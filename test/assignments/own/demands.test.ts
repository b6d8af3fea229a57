import { describe, expect, it } from 'vitest';
import { openHandout, writeHandout } from '../../../src/assignments/own/handout.ts';
import { rehearsalReport, rehearse } from '../../../src/assignments/own/rehearsal.ts';
import { folderOf, sharedPython } from './support.ts';

const { marker, markerOf, runner } = sharedPython();
const codesOf = ({ faults }: { faults: readonly { code: string }[] }) =>
  faults.map(({ code }) => code);

const LEAST = 'def least(xs):\n  while xs[1:]: xs.remove(max(xs))\n  return xs[0]';
const PASSWORD = `import random
def password(n): return "".join(random.choices("abcdef", k=n - 1)) + random.choice("123")`;
const HAS_DIGIT = 'len(result) == 8 and any(c in string.digits for c in result)';

describe('with and without', () => {
  const mark = marker(LEAST, { without: ['sorted', 'sort'] }, { with: 'while' });

  it.each([
    [
      'a function',
      marker(LEAST, 'least([2, 1])', { without: ['sorted'] }),
      'def least(x):\n  pass',
    ],
    ['a program', marker('print(3)', { input: [] }, { without: ['sorted'] }), '# to do'],
  ])('earns nothing in %s that is not written', async (_, markBoth, blank) => {
    expect(await markBoth(blank)).toMatchObject({ failed: ['1', '2'], faults: { length: 1 } });
    expect((await markBoth('def least(x):\n  return 7\nprint(4)')).failed).toEqual(['1']);
  });

  it.each([
    ['# sorted\nresorted = "sort"\nsort_key = f"sorted {1}"', undefined],
    ['x = []\nx.sort()', 5],
    ['from builtins import sorted as s', 4],
    ['def f(x):\n  return f"""\n{sorted(x)}"""', 6],
  ])('finds whole names in code only: %j', async (more, line) => {
    const { faults } = await mark(`${LEAST}\n${more}`);
    expect(faults.map(({ code, place }) => [code, place?.line])).toEqual(
      line ? [['must-not-use', line]] : [],
    );
  });

  it('misses a keyword that stands in a comment', async () => {
    expect((await mark('least = min # while')).told).toEqual([
      'The code must use while, and does not.',
    ]);
  });

  it('fails work that cannot be read', async () => {
    expect((await mark('while while')).failed).toEqual(['1', '2']);
  });

  it.each([
    [{ without: ['random.shuffle'] }, /single names/],
    [{ without: [] }, /is empty/],
    [{ code: 'least([1])', without: ['min'] }, /a case of its own/],
    [{ without: ['max'] }, /model itself fails.*Line 2 uses max/],
  ])('refuses %j', async (one, message) => {
    await expect(async () => rehearse(folderOf(LEAST, one), runner)).rejects.toThrow(message);
  });
});

describe('holds, of a value', () => {
  const mark = marker(PASSWORD, { code: 'password(8)', holds: HAS_DIGIT });

  it.each([
    ['str(random.randrange(10**7, 10**8))', []],
    ['"abcdefg" + random.choice("12")', []],
    ['"abcdefg1"', ['never-varies']],
    ['"abcdefg" + ("h" if random.randrange(5000) == 0 else "1")', ['does-not-hold']],
    ['"abcdefg" + ("h" if random.random() < 0.005 else "1")', ['does-not-hold']],
    ['n', ['does-not-hold']],
    ['n / 0', ['crash']],
  ])('judges %s', async (result, codes) => {
    expect(codesOf(await mark(`import random\ndef password(n): return ${result}`))).toEqual(codes);
  });

  it('shows a result for which it is false', async () => {
    expect((await mark('def password(n): return "abc"')).told).toEqual([
      `password(8): One run gives 'abc', and for that result this is not true: ${HAS_DIGIT}`,
    ]);
  });

  it('gives work that is far slower than the model a few runs', async () => {
    const slow = `${PASSWORD}\nquick = password\ndef password(n):\n  random.random()\n  for _ in range(4_000_000): pass\n  return quick(n)`;
    const { failed, runs } = await mark(slow);
    expect(failed).toEqual([]);
    expect(runs[0]).toBeGreaterThanOrEqual(3);
    expect(runs[0]).toBeLessThan(10);
  });

  it.each([
    ['len(result) == 9', /model itself fails the case password\(8\)/],
    ['len(reslt) == 8', /NameError/],
    ['len(result) ==', /not valid Python/],
  ])('refuses %s', async (holds, message) => {
    const folder = folderOf(PASSWORD, { code: 'password(8)', holds });
    await expect(rehearse(folder, runner)).rejects.toThrow(message);
  });
});

describe('holds, of a program', () => {
  const THROW =
    'import random\nn = int(input("Sides? "))\nprint("You threw", random.randint(1, n))';
  const mark = marker(THROW, {
    input: [6],
    holds: '1 <= numbers[-1] <= 6 and "Sides" not in result',
  });

  it.each([
    [`${THROW}\nexit()`, [], []],
    [`input("Name? ")\n${THROW}`, [], ['idle-question 1']],
    [`${THROW}\ninput("Again? (1 or 0) ")`, [], ['idle-question 4']],
    [THROW.replace('(1, n)', '(0, n)'), ['does-not-hold'], []],
    [THROW.replace('(1, n)', '(4, 4)'), ['never-varies'], []],
    [THROW.replace('int(input("Sides? "))', 'input()'), ['crash'], []],
  ])('judges %j', async (work, codes, notes) => {
    const marked = await mark(work);
    expect([codesOf(marked), marked.notes]).toEqual([codes, notes]);
  });
});

it('rehearses both without a warning, and hands them out', async () => {
  const folder = folderOf(
    PASSWORD,
    { code: 'password(8)', holds: HAS_DIGIT },
    { with: ['random'] },
  );
  const rehearsal = await rehearse(folder, runner);
  expect(rehearsalReport(rehearsal, 'en').parts.flatMap(({ cases }) => cases)).toMatchObject([
    { method: 'sampled', warnings: [] },
    { code: 'with: [random]', warnings: [] },
  ]);
  const mark = markerOf(openHandout('it', await writeHandout(rehearsal, runner)));
  expect(codesOf(await mark(PASSWORD))).toEqual([]);
  expect(codesOf(await mark('def password(n): return "abcdefg1"'))).toEqual([
    'never-varies',
    'must-use',
  ]);
});
