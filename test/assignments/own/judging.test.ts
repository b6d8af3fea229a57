import { describe, expect, it } from 'vitest';
import { sharedPython } from './support.ts';

const { marker } = sharedPython();

/** A file whose function `f` has this body. */
const f = (body: string, before = '') =>
  `import random\n${before}\ndef f(*a):\n${body.replace(/^/gm, '    ')}\n`;
const giving = (value: string, before = '') => f(`return ${value}`, before);

describe('how the student draws', () => {
  const die = marker(giving('random.randint(1, 6)'), 'f()');

  it.each([
    ['random.randrange(6) + 1', ''],
    ['random.choice(range(1, 7))', ''],
    ['random.choices([1, 2, 3, 4, 5, 6])[0]', ''],
    ['random.choices(range(1, 7), [0.1] * 6)[0]', ''],
    ['random.choices(range(7), cum_weights=range(0, 70, 10))[0]', ''],
    ['random.sample(range(60), 2)[1] % 6 + 1', ''],
    ['random.getrandbits(1) * 3 + random.randint(1, 3)', ''],
    ['own.randint(1, 6)', 'own = random.Random()'],
    ['random.SystemRandom().randint(1, 6)', ''],
    ['secrets.randbelow(6) + 1', 'import secrets'],
    ['r(1, 6)', 'from random import randint as r'],
    ['random.randrange(4998) % 6 + 1.0', ''],
  ])('finds %s exactly right', async (draw, before) => {
    expect(await die(giving(draw, before))).toMatchObject({
      failed: [],
      notes: [],
      methods: ['exact'],
    });
  });

  it.each([
    'return int(random.random() * 6) + 1',
    'while (x := random.getrandbits(3)) > 5: pass\nreturn x + 1',
    'x = random.randint(1, 7)\nreturn x if x < 7 else f()',
    'while True:\n  try:\n    x = random.randint(0, 6)\n    if x: return x\n  except: pass',
    'try: return int(random.random() * 6) + 1\nexcept: return 0',
    'import os\nreturn int.from_bytes(os.urandom(8)) % 6 + 1',
  ])('samples %j, and finds it right', async (body) => {
    expect(await die(f(body))).toMatchObject({ failed: [], methods: ['sampled'] });
  });

  it('says both chances exactly, in both languages', async () => {
    const shuffle = marker(giving('random.sample(a[0], len(a[0]))'), 'f([1, 2, 3])');
    const { faults } = await shuffle(
      f(
        'x = a[0]\nfor i in range(3):\n  j = random.randrange(3)\n  x[i], x[j] = x[j], x[i]\nreturn x',
      ),
    );
    const { en, nl } = faults[0]!.explanation;
    expect(en.message).toMatch(
      /^f\(\[1, 2, 3\]\): \[(2, 1, 3|2, 3, 1|1, 3, 2)\] comes up 5 times in 27; it should be 1 in 6\. This is exact/,
    );
    expect(nl.message).toContain('in 5 op de 27 gevallen voor; dat hoort 1 op de 6 te zijn');
    // The 27 paths of this shuffle, in the order of the six results.
    expect(en.chart!.bars.map(({ actual }) => Math.round(27 * actual))).toEqual([4, 5, 5, 5, 4, 4]);
  });

  it('passes sorting by a random key', async () => {
    const shuffle = marker(giving('random.sample(a[0], 3)'), 'f([1, 2, 3])');
    const work = giving('sorted(a[0], key=lambda _: random.random())');
    expect(await shuffle(work)).toMatchObject({ failed: [], methods: ['sampled'] });
  });

  const twoDice = marker(giving('random.randint(1, 6) + random.randint(1, 6)'), 'f()');
  it.each([
    ['2 * random.randint(1, 6)', 'exact'],
    ['random.randint(2, 12)', 'exact'],
    ['random.randint(1, 6) + round(random.uniform(1, 6))', 'sampled'],
  ])('fails %s for two dice', async (draw, method) => {
    expect(await twoDice(giving(draw))).toMatchObject({ failed: ['1'], methods: [method] });
  });

  it('sees exactly what no sample would', async () => {
    const { told } = await die(giving('random.randrange(4999) % 6 + 1'));
    expect(told[0]).toContain('1 comes up 834 times in 4999; it should be 1 in 6');
  });

  it('asks for the bounds, and not for the shares, where an outcome should never come', async () => {
    const hintFor = async (draw: string) =>
      (await die(giving(draw))).faults[0]!.explanation.en.hint;
    expect(await hintFor('random.randint(0, 6)')).toContain('where a range starts');
    expect(await hintFor('random.randrange(7) % 6 + 1')).toContain('fair share');
  });

  it('walks a deep tree that has an end', async () => {
    const tries = giving('next((n for n in range(300) if random.randrange(2)), -1)');
    expect(await marker(tries, 'f()')(tries)).toMatchObject({ failed: [], methods: ['exact'] });
  });

  it('ignores a seed, with a note, unless the model or the case seeds', async () => {
    expect(await die(giving('random.randint(1, 6)', 'random.seed(5)'))).toMatchObject({
      failed: [],
      notes: ['seed-ignored 2'],
    });
    expect(await die(giving('random.Random(5).randint(1, 6)'))).toMatchObject({
      failed: [],
      notes: ['seed-ignored 4'],
    });
    expect((await die(f('random.seed()\nreturn random.randint(1, 6)'))).notes).toEqual([]);

    const seeded = f('random.seed(a[0])\nreturn random.randint(1, 100)');
    const mark = marker(seeded, 'f(42)', 'random.seed(1); random.random()');
    expect(
      await mark(giving('Random(a[0]).randint(1, 100)', 'from random import Random')),
    ).toMatchObject({ failed: [], notes: [] });
    // CPython's first number from seed 42.
    expect((await mark(giving('7'))).told).toEqual(['f(42) gives 7; it should give 82.']);
  });
});

describe('outcomes', () => {
  it('are equal as the manual says', async () => {
    const pairs = [
      ['0.3', '0.1 + 0.2'],
      ['0.1234567895', '0.1234567895 - 1e-16'],
      ['0', '1e-13'],
      ['1e-12', '0.1 ** 12'],
      ['10 ** 20', '1e20 + 1e5'],
      ['[1, (2, {3: [0.3]})]', '(True, [2.0, {3.0: [0.1 + 0.2]}])'],
      ['float("nan")', 'float("nan")'],
      ['[0, 1, 2]', 'range(3)'],
      ['[0, 1, 2]', '(n for n in range(3))'],
      ['{0.3, 1, "a"}', 'frozenset(["a", 1, 0.1 + 0.2])'],
      ['{"a": 1, "b": 2}', 'dict(b=2, a=1)'],
      ['0.5', '__import__("fractions").Fraction(1, 2)'],
      ['complex(0.3, 1)', 'complex(0.1 + 0.2, 1)'],
      ['7 ** 6000', '7 ** 6000'],
    ];
    const others = [
      ['1', '"1"'],
      ['1', '1 + 1e-8'],
      ['0', '1e-11'],
      ['2 ** 64', '2 ** 64 + 1'],
      ['[1, 2]', '[2, 1]'],
      ['[1]', '{1}'],
      ['0', 'None'],
      ['["a", "b"]', '"ab"'],
      ['["a,b"]', '["a", "b"]'],
      ['float("inf")', 'float("nan")'],
      ['[1]', '__import__("itertools").count()'],
      ['1', 'object()'],
    ];
    const all = [...pairs, ...others];
    const side = (at: number) =>
      giving(`[${all.map((pair) => `lambda: ${pair[at]}`).join(', ')}][a[0]]()`);
    const { failed } = await marker(side(0), ...all.map((_, at) => `f(${at})`))(side(1));
    expect(failed.map((part) => all[Number(part) - 1])).toEqual(others);
  });

  it('are grouped before they are counted, also in a sample', async () => {
    const mark = marker(giving('[random.randint(1, 4) / 10, 0.3]'), 'f()');
    const tenths = (draw: string) => giving(`[sum([0.1] * ${draw}) * (1 + 4e-10), 0.1 + 0.2]`);
    expect(await mark(tenths('random.randint(1, 4)'))).toMatchObject({
      failed: [],
      methods: ['exact'],
    });
    expect(await mark(tenths('int(1 + 4 * random.random())'))).toMatchObject({
      failed: [],
      methods: ['sampled'],
    });
  });

  it('may be an exception, for which a subclass will do', async () => {
    const mark = marker(f('raise LookupError'), 'f()');
    expect((await mark(giving('[][0]'))).failed).toEqual([]);
    expect((await mark(giving('1'))).told).toEqual(['f() gives 1; it should raise LookupError.']);
    const { faults } = await mark(f('raise Exception("no")'));
    expect(faults).toMatchObject([{ code: 'crash', place: { line: 4 } }]);
    expect((await marker(f('raise Exception'), 'f()')('x = 1')).faults).toMatchObject([
      { cause: 'not-written' },
    ]);
  });

  it('may be what is printed, without prompts and trailing space', async () => {
    const mark = marker(
      f('n = int(input("How many? "))\nprint("a")\nprint(n * 2)'),
      { code: 'f()', input: '2\n', compare: 'output' },
      { code: 'f()', compare: 'output' },
    );
    const right = f(
      'print("n: ", end="")\nn = int(input())\nprint("a  ")\nprint(n + n, end="\\n\\n")\nexit()',
      'print("hello")',
    );
    expect((await mark(right)).failed).toEqual([]);
    expect(
      (await mark(f('import sys\nprint(f"a\\n{2 * int(sys.stdin.readline())}")'))).failed,
    ).toEqual(['2']);
    expect((await mark(f('n = input()\nprint("a")\nprint(n * 2)'))).told).toEqual([
      "f() with the input '2': line 2 is '22'; it should be '4'.",
    ]);
    expect((await mark(f('input(); input()'))).told[0]).toContain('asks for more input');
  });
});

describe('each run', () => {
  it.each([
    ['a global', 'n = 0', 'global n\nn += 1\nreturn n'],
    ['a list', 'seen = [[]]', 'seen[0].append(1)\nreturn len(seen[0])'],
    ['a default', 'def g(x=[]):\n  x.append(1)\n  return len(x)', 'return g()'],
    ['a class', 'class C: n = 0', 'C.n += 1\nreturn C.n'],
    ['an object', 'class C: pass\nc = C()\nc.n = 0', 'c.n += 1\nreturn c.n'],
    ['slots', 'class C: __slots__ = ["n"]\nc = C()\nc.n = 0', 'c.n += 1\nreturn c.n'],
    [
      'a closure',
      'def make(n):\n  def g():\n    nonlocal n\n    n += 1\n    return n\n  return g\ng = make(0)',
      'return g()',
    ],
    ['a function', '', 'f.n = getattr(f, "n", 0) + 1\nreturn f.n'],
    ['an iterator', 'numbers = iter([1, 2, 3])', 'return next(numbers)'],
    [
      'a cache',
      'import functools\n@functools.cache\ndef g(): return random.randint(1, 3)',
      'return g() * 0 + g.cache_info().hits + 1',
    ],
  ])('starts with %s as it was loaded', async (_, before, body) => {
    const work = `${f(body, before)}def h(): return random.randint(1, 3) * f()`;
    expect(await fresh(work)).toMatchObject({ failed: [], methods: ['exact'] });
  });
  const fresh = marker('import random\ndef h(): return random.randint(1, 3)', 'h()');

  it('draws anew what the file draws while it loads', async () => {
    const mark = marker(giving('random.randint(1, 6)'), 'f()', '(f(), f())');
    expect((await mark(giving('x', 'x = random.randint(1, 6)'))).failed).toEqual(['2']);
    const modules = {
      'a.py': 'import b\ndef f(): return b.deck[0]',
      'b.py': 'import random\ndeck = []\nfor _ in "ab": deck.append(random.randint(1, 6))',
    };
    expect((await mark(modules)).failed).toEqual(['2']);
  });

  it('passes over what tries the work out, asks, exits or crashes', async () => {
    const mark = marker(giving('random.randint(1, 6)'), 'f()');
    const rest = [
      'throws = [f() for _ in range(20000)]',
      'print(sum(throws), random.random())',
      'print(1 / 0)',
      'n = int(input("How many? "))',
      'print(n)',
      'if __name__ == "__main__": f = None',
    ];
    expect(await mark(giving('random.randint(1, 6)') + rest.join('\n'))).toMatchObject({
      failed: [],
      methods: ['exact'],
      runs: [6],
      notes: ['top-level-error 7', 'top-level-error 8'],
    });
    expect(await mark(giving('random.randint(1, 6)', 'exit()'))).toMatchObject({
      failed: [],
      notes: ['top-level-error 2'],
    });
  });

  it("sees the work's variables, and not its idea of a built-in or an import", async () => {
    const mark = marker(
      'from collections import Counter\ntotal = 0\ndef add(n):\n  global total\n  total += n',
      'add(2); add(3); sum([total, len(Counter("aab"))])',
    );
    expect(
      (await mark('sum = len = total = 0\ndef add(n): globals()["total"] += n')).failed,
    ).toEqual([]);
  });
});

describe('faults', () => {
  const mark = marker(`${giving('random.randint(1, 6)')}def g(): return 1`, 'f()', 'g()');
  const withG = (work: string) => mark(`${work}def g(): return 1`);

  it.each([
    ['x = random.randint(1, 6)\nreturn x // (x != 3)', 'crash', null, 5],
    ['print(random.randint(1, 6))', 'wrong-chances', 'print-for-return', 4],
    ['pass', 'wrong-chances', 'not-written', undefined],
    ['return f()', 'crash', 'recursion', 4],
    [
      'x = 0\nwhile x != 7:\n  try: x = random.randint(1, 6)\n  except: pass',
      'endless-loop',
      null,
      5,
    ],
  ])('of %j cost only its part, and name the line', async (body, code, cause, line) => {
    const { faults } = await withG(f(body));
    expect(faults.map((one) => [one.code, one.cause, one.place?.line, one.parts])).toEqual([
      [code, cause, line, ['1']],
    ]);
  });

  it('cost every part where the file cannot be read', async () => {
    expect((await withG('def f(:\n')).faults).toMatchObject([
      { code: 'syntax-error', parts: ['1', '2'] },
    ]);
  });

  it('are never made of a limit of ours', async () => {
    expect((await withG(giving('numpy.random.randint(1, 7)', 'import numpy'))).reason).toBe(
      'missing-library',
    );
    expect((await withG(f('try: import numpy\nexcept ImportError: return 0'))).reason).toBe(
      'missing-library',
    );
    expect(
      (await withG(giving('d(900)', 'def d(n): return n and sum(d(n - 1) for _ in "a")'))).reason,
    ).toBe('too-deep');
    expect(
      (await withG(f('for _ in range(40000): pass\nreturn int(random.random() * 6) + 1'))).reason,
    ).toBe('too-slow');
    expect(await withG(giving('random.randint(1, 6)', 'import numpy'))).toMatchObject({
      failed: [],
      notes: ['top-level-error 2'],
    });
  });
});
