// Own assignments in C#: cases with code.

import fc from 'fast-check';
import { Fraction } from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { ownOf } from '../../src/assignments/own/assignment.ts';
import { CSHARP } from '../../src/assignments/own/languages/csharp/csharp.ts';
import { keyOf } from '../../src/assignments/own/model.ts';
import { handoutOf } from '../assignments/own/programs/support.ts';
import { folderIn } from '../assignments/own/support.ts';
import { sharedCSharp } from './own-support.ts';

const { marker, markerOf, runner } = sharedCSharp();

const ROLL = 'static int Roll() => Random.Shared.Next(1, 7);';
const DIE = `class Program { ${ROLL} }`;
const die = marker(DIE, 'Roll()', '(Roll(), Roll())');

async function lawsOf(model: string, ...cases: string[]) {
  const { parts } = await keyOf(folderIn(CSHARP, model, cases), runner);
  return parts.map(({ cases: [one] }) =>
    one!.law?.map(([outcome, chance]) => `${CSHARP.show(outcome)}: ${chance.toFraction()}`),
  );
}

describe('a method is found', () => {
  // prettier-ignore
  it.each([
    ['in the old skeleton', `using System; namespace App { internal class Program { static void Main(string[] args) { Console.ReadLine(); } private ${ROLL} } }`],
    ['in a namespace of its own name', `namespace Roll; static class Dice { public ${ROLL} }`],
    ['where it is protected', `public class A { protected enum E { } private protected static E Help() => 0; protected ${ROLL} }`],
    ['in a private class', `class A { private class B { ${ROLL} } }`],
    ['as the one that Main would call', `class Old { static int Roll() => 1; } class Program { ${ROLL} static void Main() { } } class Older { static int Roll() => 2; }`],
    ['beside another with its name', `class Program { static void Roll(int times) { } static void Main() { } } class Dice { ${ROLL} }`],
    ['at the top level', `Console.WriteLine(Roll()); ${ROLL}`],
    ['with the Random that it captures', 'var r = new Random(); while (true) Console.WriteLine(Roll()); int Roll() { return r.Next(6) + 1; }'],
    ['with a Random that is made later', 'Random r; r = new(); Roll(); int Roll() => r.Next(6) + 1;'],
    ['with constants, tables and helpers', 'const int N = 6; int one = 1; int[] all = { 0, 1, 2, 3, 4, 5 }; Console.Write(one); int Roll() => Pick() + one; int Pick() => all[new Random().Next(N)];'],
    ['beside functions that cannot be called', 'var all = new[] { new { N = 1 } }; Console.Write(Count()); int Count() => all.Length + args.Length; int Roll() => new Random().Next(1, 7);'],
    ['inside Main', 'class P { static void Main() { Random r = new(); int Roll() => r.Next(1, 7); } }'],
    ['with a Random that Main makes', 'class P { static Random r; static void Main() { r = new Random(); } static int Roll() => r.Next(1, 7); }'],
  ])('%s', async (_, work) => {
    expect(await die(work)).toMatchObject({ told: [], failed: [], notes: [], methods: ['exact', 'exact'] });
  });

  it('in any of the files', async () => {
    const work = {
      'AssemblyInfo.cs': '[assembly: System.Reflection.AssemblyVersion("1.0.0.0")]',
      'Program.cs': 'Console.WriteLine(Dice.Sides);',
      'Dice.cs': `class Dice { public const int Sides = 6; ${ROLL} }`,
    };
    expect((await die(work)).failed).toEqual([]);
  });
});

describe('a case that does not compile against the work fails alone', () => {
  const box = ({
    make = 'public Box(int size) { Size = size; }',
    size = 'public int Size { get; }',
  }) => `class Box {\n${make}\n${size}\npublic int One() => 1; }`;
  const mark = marker(`${DIE}\n${box({})}`, 'Roll() > 0', 'new Box(3).Size');

  // prettier-ignore
  it.each([
    [`class P {\nstatic int roll() => 1; } ${box({})}`, '1', 'missing-name', 2, /no Roll.*"static int Roll\(\)".*There is a roll/],
    [`class P { static int Throw() => 1; } ${box({})}`, '1', 'missing-name', undefined, /no Roll. The task needs "static int Roll\(\)".$/],
    [`class P {\nint Roll() => 1; } ${box({})}`, '1', 'wrong-header', 2, /"int Roll\(\)".*"static int Roll\(\)"/],
    [`class P {\nstatic int Roll(Random r) => 1; } ${box({})}`, '1', 'wrong-header', 2, /Roll\(Random r\)/],
    [`int n = int.Parse(Console.ReadLine());\nint Roll() => n; ${box({})}`, '1', 'wrong-header', 2, /Roll uses n/],
    [`int n = 0; n++;\nint Roll() => n; ${box({})}`, '1', 'wrong-header', 2, /Roll uses n/],
    [DIE + box({ size: 'int Size { get; }' }), '2', 'wrong-header', 3, /"int Size { get; }".*"public int Size { get; }"/],
    [DIE + box({ make: 'public Box() { }' }), '2', 'wrong-header', 2, /"public Box\(int size\)"/],
    [DIE + box({}).replaceAll('Size', 'Count'), '2', 'missing-name', undefined, /Box has no Size/],
    [DIE, '2', 'missing-name', undefined, /no Box.*"class Box"/],
    [`${DIE} class Box { }`, '2', 'missing-name', undefined, /Not written yet: Box/],
  ])('%s', async (work, part, code, line, message) => {
    const { faults, told } = await mark(work);
    expect(faults.map((one) => [one.parts, one.code, one.place?.line])).toEqual([[[part], code, line]]);
    expect(told[0]).toMatch(message);
  });

  it('also from a handout', async () => {
    const handed = markerOf(await handoutOf(folderIn(CSHARP, DIE, ['Roll()']), runner));
    expect((await handed(DIE)).failed).toEqual([]);
    expect((await handed('static int Roll(int n) => n;')).told[0]).toContain('"static int Roll()"');
  });

  it('and a method that prints its result is told its header once', async () => {
    const { told, failed } = await die('static void Roll() => Console.WriteLine(1);');
    expect([told, failed]).toEqual([[expect.stringContaining('"static void Roll()"')], ['1', '2']]);
  });
});

describe('outcomes', () => {
  it('are shown as C# writes them', async () => {
    const shown = {
      '(1, 2.5, true, \'a\', "b\\"")': '(1, 2.5, true, "a", "b\\"")',
      '(string)null': 'null',
      'new[] { 0.1f, 2 }': '[0.1, 2]',
      'new[,] { { 1, 2 }, { 3, 4 } }': '[[1, 2], [3, 4]]',
      'Enumerable.Range(1, 2).Select(n => n * 1.5m)': '[1.5, 3]',
      'new HashSet<long> { -1L << 60 }': '{ -1152921504606846976 }',
      'new Dictionary<string, Suit> { ["a"] = Suit.Red }': '{ ["a"] = Red }',
      'new Card(Suit.Red, 0.5)': 'Card { Suit = Red, Worth = 0.5 }',
      '0.0 / 0': 'NaN',
      'int a = 2, b = 3; a * b // six': '6',
      'var all = new List<int>(); foreach (var n in "ab") all.Add(n); all;': '[97, 98]',
      'int.Parse("x")': 'FormatException',
      'Console.ReadLine()': 'EndOfInput',
      'DateTime.Now.AddHours(1).ToString("s")': '"2027-01-15T09:00:00"',
      'Thread.Sleep(60_000); DateTime.Now.Minute': '1',
    };
    const model = 'enum Suit { Red } record Card(Suit Suit, double Worth);';
    expect(await lawsOf(model, ...Object.keys(shown))).toEqual(
      Object.values(shown).map((text) => [`${text}: 1`]),
    );
  });

  it('are the same in a list or an array, an enum by its name, an exception or its subclass', async () => {
    const model = `enum E { A, B } class P { static int[] L() => [1, 2]; static E M() => E.B; static int X() => throw new ArgumentException(); }`;
    const mark = marker(model, 'L()', 'M()', 'X()');
    const alike = `enum E { B = 7 } class P { static List<double> L() => [1, 2]; static E M() => E.B; static int X() => throw new Own(); } class Own : ArgumentException;`;
    const other = `class P { static HashSet<int> L() => [1, 2]; static int M() => 1; static int X() => throw new Exception(); }`;
    expect((await mark(alike)).failed).toEqual([]);
    expect((await mark(other)).failed).toEqual(['1', '2', '3']);
  });
});

it('takes an accent as one character or as two', async () => {
  const mark = marker('static string Word() => "caf\u00e9";', 'Word()');
  expect((await mark('static string Word() => "cafe\u0301";')).failed).toEqual([]);
  expect((await mark('static string Word() => "cafe";')).failed).toEqual(['1']);
});

/** An expression with draws, and each way in which it can go with its chance. */
interface Drawing {
  code: string;
  ways: [value: number, chance: Fraction][];
}

const { drawing } = fc.letrec<{ drawing: Drawing }>((tie) => ({
  drawing: fc.oneof(
    { maxDepth: 3 },
    fc.nat(3).map((n): Drawing => ({ code: `${n}`, ways: [[n, new Fraction(1)]] })),
    fc
      .tuple(
        fc.integer({ min: 1, max: 3 }),
        fc.integer({ min: 1, max: 4 }),
        tie('drawing'),
        tie('drawing'),
      )
      .map(([yes, no, a, b]): Drawing => ({
        code: `(Random.Shared.Next(${-yes}, ${no}) < 0 ? ${a.code} : 1 + ${b.code})`,
        ways: [
          ...a.ways.map(([n, chance]) => [n, chance.mul(yes, yes + no)] as [number, Fraction]),
          ...b.ways.map(([n, chance]) => [1 + n, chance.mul(no, yes + no)] as [number, Fraction]),
        ],
      })),
  ),
}));

describe('chance', () => {
  it('adds up as fractions over any tree of draws', async () => {
    const property = fc.asyncProperty(drawing, async ({ code, ways }) => {
      const sums = new Map<number, Fraction>();
      for (const [n, chance] of ways) sums.set(n, chance.add(sums.get(n) ?? 0));
      const [law] = await lawsOf(DIE, code);
      expect(law?.toSorted()).toEqual(
        [...sums].map(([n, sum]) => `${n}: ${sum.toFraction()}`).sort(),
      );
    });
    await fc.assert(property, { numRuns: 20 });
  });

  it('is counted exactly for Next, Shuffle and GetItems', async () => {
    const [sum, shuffled, items, uneven] = await lawsOf(
      DIE,
      'Roll() + Roll() == 7',
      'int[] a = [1, 2, 3]; new Random().Shuffle(a); string.Concat(a)',
      'Random.Shared.GetItems(new[] { 0, 1 }, 3).Sum()',
      'Roll() < 3 ? 0 : Roll() % 2',
    );
    expect(sum).toEqual(['false: 5/6', 'true: 1/6']);
    expect(shuffled?.toSorted()).toEqual(
      [123, 132, 213, 231, 312, 321].map((one) => `"${one}": 1/6`),
    );
    expect(items).toEqual(['0: 1/8', '1: 3/8', '2: 3/8', '3: 1/8']);
    expect(uneven).toEqual(['0: 2/3', '1: 1/3']);
  });

  // prettier-ignore
  it.each([
    ['(int)(new Random().NextDouble() * 6) + 1', []],
    ['new Random().Next() % 6 + 1', []],
    ['Enumerable.Range(1, 6).OrderBy(_ => Guid.NewGuid()).First()', []],
    ['new Random().Next(1, 9) is var n and < 7 ? n : Roll()', []],
    ['(int)Math.Round(new Random().NextDouble() * 5) + 1', ['1', '2']],
  ])('is sampled for %s', async (value, failed) => {
    expect(await die(`static int Roll() => ${value};`)).toMatchObject({ failed, methods: ['sampled', 'sampled'] });
  });

  it.each([
    ['5', ['seed-ignored 2']],
    ['DateTime.Now.Millisecond', []],
    ['Environment.TickCount', []],
  ])('ignores the seed %s', async (seed, notes) => {
    const work = `class P {\nstatic Random r = new Random(${seed});\nstatic int Roll() => r.Next(1, 7); }`;
    expect(await die(work)).toMatchObject({ failed: [], notes });
  });

  it('follows a seed where the case gives one', async () => {
    const mark = marker('static int Roll(Random r) => r.Next(1, 7);', 'Roll(new Random(42))');
    // .NET's first number for this seed is 0.668.
    expect((await mark('static int Roll(Random r) => 5;')).failed).toEqual([]);
    expect((await mark('static int Roll(Random r) => r.Next(6);')).failed).toEqual(['1']);
  });
});

describe('static fields start afresh in each run', () => {
  const mark = marker(
    `class P { static int n; static int Next() => ++n; ${ROLL} }`,
    '(Next(), Next(), Roll())',
  );

  // prettier-ignore
  it.each([
    ['a list', 'static readonly List<int> all = new(); static int Next() { all.Add(0); return all.Count; }'],
    ['an array', 'static int[] a = { 0 }, b = { 1 }; static int Next() => a[0] += b[0];'],
    ['a property', 'public static int N { get; private set; } = 1; static int Next() => N++;'],
    ['a reference', 'static (int N, int M) n; static void Up(ref int x) => x++; static int Next() { Up(ref n.N); return n.N; }'],
    ['a generic class', 'class C<T> { public static int N; } static int Next() => ++C<int>.N + C<string>.N;'],
    ['a static constructor', 'static int n = 5; static P() { n -= 5; } static int Next() => ++n;'],
    ['one that fills another class', 'class C { public static int N; } static P() { C.N = 1; } static int Next() => C.N++;'],
    ['a class that is read by another', 'static int n = C.One; class C { public static int One = 1; } static int Next() => n++;'],
    ['a class that is never used', 'class C { static int bad = int.Parse("x"); } static int n; static int Next() => ++n;'],
    ['an event', 'static event Action E; static int Next() { int n = 0; E += () => n++; E(); return ++count; } static int count;'],
    ['a partial class', 'static int a = 1; static int Next() => b++; } partial class P { static int b = a;'],
  ])('%s', async (_, members) => {
    expect(await mark(`partial class P { ${ROLL} ${members} }`)).toMatchObject({ told: [], failed: [] });
  });

  it('so a draw that is made once shows in the second call', async () => {
    const { failed } = await die(
      'class P { static int n = new Random().Next(1, 7); static int Roll() => n; }',
    );
    expect(failed).toEqual(['2']);
  });
});

describe('a run that goes wrong', () => {
  // prettier-ignore
  it.each([
    ['class P {\nstatic int[] a = new int[6];\nstatic int Roll() => At(6);\nstatic int At(int i) {\nreturn a[i]; } }', 'crash', 5],
    ['class P {\nstatic int n = int.Parse("x");\nstatic int Roll() => n; }', 'crash', 2],
    ['static int Roll() {\nreturn Roll(); }', 'crash', 1],
    ['static int Roll() {\nfor (int i = 0; i < 3; i++) { }\nwhile (true) {\nfor (int i = 0; i < 9; i++)\nHelp(); } }\nstatic void Help() { for (int i = 0; i < 9; i++) { } }', 'endless-loop', 3],
    ['static int Roll() {\nfor (int i = 0; i < 3; i++) {\nwhile (i < 1)\nConsole.Write(i); } return 1; }', 'endless-loop', 3],
    ['static int Roll() { int n;\ndo n = Random.Shared.Next(1, 6);\nwhile (n != 6); return n; }', 'endless-loop', 3],
    ['static int Roll() {\nreturn int.Parse(Console.ReadLine()); }', 'crash', 2],
  ])('%s', async (work, code, line) => {
    expect((await die(work)).faults).toMatchObject([{ code, parts: ['1', '2'], place: { line } }]);
  });

  it.each([
    ['throw new ArgumentException();', 'thrown'],
    ['ArgumentOutOfRangeException.ThrowIfZero(0); return "";', 'thrown'],
    ['return new[] { "a" }[1] ?? throw new ArgumentException();', 'array-index'],
    ['Environment.Exit(0); return "";', 'exits'],
    ['return null;', 'gives-null'],
  ])('is told by its cause: %s', async (body, cause) => {
    const mark = marker('static string Word() => "a";', 'Word().Length');
    const { faults } = await mark(`static string Word() { ${body} }`);
    expect(faults).toMatchObject([{ code: 'crash', cause }]);
  });

  it('is no fault where it is only long or deep', async () => {
    const mark = marker(
      'static long Sum(long n) => n * (n + 1) / 2;',
      'Sum(5_000_000)',
      'Sum(9000)',
    );
    const work =
      'static long Sum(long n) { if (n < 9999) return n == 0 ? 0 : n + Sum(n - 1); long sum = 0; while (n > 0) sum += n--; return sum; }';
    expect((await mark(work)).failed).toEqual([]);
  });

  it('is not judged where it may only be unlucky', async () => {
    const work =
      'static int Roll() { var r = new Random(); int n = r.Next(1, 7); if (n == 6) while (r.Next(1 << 30) > 0) { } return n; }';
    expect((await die(work)).reason).toBe('still-drawing');
  });
});

describe('other kinds of case', () => {
  it('holds an expression against a result of its own type', async () => {
    const word = (letter: string) =>
      `static string Word(int n) => string.Concat(Enumerable.Range(0, n).Select(_ => ${letter}));`;
    const holds =
      'result.Length == n && Regex.IsMatch(result, "^[a-z]+$") && 1 / (result[0] - \'z\') < 9';
    const mark = marker(word("(char)Random.Shared.Next('a', 'z')"), {
      code: 'int n = 8; Word(n)',
      holds,
    });
    const codesOf = async (letter: string) =>
      (await mark(word(letter))).faults.map(({ code }) => code);
    expect(await codesOf('"ab"[Random.Shared.Next(2)]')).toEqual([]);
    expect(await codesOf('"aB"[Random.Shared.Next(2)]')).toEqual(['does-not-hold']);
    expect(await codesOf('"az"[Random.Shared.Next(2)]')).toEqual(['does-not-hold']);
    expect(await codesOf("'a'")).toEqual(['never-varies']);
  });

  it('samples where only the expression draws a fraction', async () => {
    const mark = marker(DIE, { code: 'Roll()', holds: 'result > Random.Shared.NextDouble()' });
    expect(await mark(DIE)).toMatchObject({ failed: [], methods: ['sampled'] });
  });

  it('finds names in code, and not in comments or strings', async () => {
    const mark = marker('while (false) { }', { with: ['while'] }, { without: ['Sort'] });
    expect((await mark('// Sort\nwhile ("Sort" == "") { }')).failed).toEqual([]);
    const { faults } = await mark('// while\nvar text = $"{nameof(Array.Sort)}";');
    expect(faults).toMatchObject([
      { code: 'must-use' },
      { code: 'must-not-use', place: { line: 2 } },
    ]);
  });
});

it.each([
  ['a case that is no C#', DIE, 'var n = 1;\nRoll(n +)', 'case-unreadable', 'assignment.yaml', 8],
  ['a name that the model lacks', DIE, 'Rol()', 'case-unreadable', 'assignment.yaml', 6],
  ['a case that opens a file', DIE, 'File.Exists("x")', 'case-unreadable', 'assignment.yaml', 6],
  [
    'a case that calls the host',
    DIE,
    'RaadlabStandIns.Probe.Step(0)',
    'case-unreadable',
    'assignment.yaml',
    6,
  ],
  [
    'a holds of another type',
    DIE,
    { code: 'Roll()', holds: 'result.Length > 0' },
    'case-unreadable',
    'assignment.yaml',
    6,
  ],
  [
    'a reply that is no C#',
    'Console.ReadLine();',
    { input: [1], reply: 'len(numbers)' },
    'case-unreadable',
    'assignment.yaml',
    6,
  ],
  ['a program without Main', DIE, { input: [1] }, 'case-unreadable', 'assignment.yaml', 6],
  ['an object without a text', 'class Box { }', 'new Box()', 'outcome-unfit', 'assignment.yaml', 6],
  [
    'a model with a slip',
    'static int F() {\nstring s = null;\nreturn s.Length; }',
    'F()',
    'case-fails',
    'solution.cs',
    3,
  ],
  [
    'a model that opens a file',
    `${DIE}\nclass B { bool b = File.Exists("x"); }`,
    'Roll()',
    'model-not-run',
    'solution.cs',
    2,
  ],
])('refuses %s, at its line', async (_, model, one, code, file, line) => {
  await expect(ownOf(folderIn(CSHARP, model, [one])).key(runner)).rejects.toMatchObject({
    code,
    values: { file: `try/${file}`, line },
  });
});
