// Own assignments in C#: whole programs, and the isolation of all work.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ownOf } from '../../src/assignments/own/assignment.ts';
import { CSHARP } from '../../src/assignments/own/languages/csharp/csharp.ts';
import { folderIn } from '../assignments/own/support.ts';
import { folderWith } from '../support/cli.ts';
import { sharedCSharp } from './own-support.ts';

const { marker, markerOf } = sharedCSharp();

const guessing = ({
  before = '',
  secret = 'new Random().Next(1, top + 1)',
  ask = 'Console.Write("Guess: "); return int.Parse(Console.ReadLine());',
  hint = 'guess < secret ? "Higher!" : "Lower!"',
  right = '$"Right, in {count}."',
  after = '',
}) => `${before}
int top = int.Parse(Console.ReadLine()), secret = ${secret}, count = 1;
for (int guess; (guess = Ask()) != secret; count++) Console.WriteLine(${hint});
Console.WriteLine(${right});
${after}
int Ask() { ${ask} }`;

describe('guess the number', () => {
  const words = {
    higher: ['higher', 'te laag'],
    lower: ['lower', 'te hoog'],
    right: ['right', 'juist'],
  };
  const cases = [{ input: [3, 2, 1, 3] }, { input: [4, 3, 4, 1, 2] }, { input: [4, 2] }];
  const mark = markerOf(ownOf(folderIn(CSHARP, guessing({}), cases, { words })));

  // prettier-ignore
  it.each([
    [{ hint: '$"{guess} is te {(guess < secret ? "laag" : "hoog")}"', right: '$"Juist: {secret}, na {count} van de 10 beurten"' }, []],
    [{ before: 'Console.Clear(); Console.ForegroundColor = ConsoleColor.Red; Console.WriteLine("\\u001b[1mWelcome"); await Task.Delay(900);' }, []],
    [{ before: 'Console.WriteLine("Press Enter"); Console.ReadLine();', after: 'Console.ReadKey();' }, ['idle-question 1', 'idle-question 5']],
    [{ after: 'Environment.Exit(0); Console.WriteLine("Higher");' }, []],
    [{ ask: 'return Console.ReadKey().KeyChar - 48;' }, []],
    [{ ask: 'while (true) try { return int.Parse(Console.ReadLine()); } catch { }' }, []],
    [{ before: 'string name = Console.ReadLine();', after: 'if (Console.ReadKey().Key == ConsoleKey.Y) Ask();' }, ['idle-question 1', 'idle-question 5']],
    [{ secret: 'new Random(1).Next(top) + 1' }, ['seed-ignored 2']],
  ])('passes %o', async (pieces, notes) => {
    expect(await mark(guessing(pieces))).toMatchObject({ told: [], failed: [], notes });
  });

  it.each([
    [{ hint: 'guess > secret ? "Higher!" : "Lower!"' }, 'wrong-outcome'],
    [{ right: '$"Right, in {count - 1}."' }, 'wrong-outcome'],
    [{ secret: 'new Random().Next(1, top)' }, 'wrong-chances'],
    [{ after: 'Console.Write(top / (top - top));' }, 'crash'],
    [{ after: 'while (top > 0) Console.WriteLine("Well done");' }, 'endless-loop'],
  ])('fails %o', async (pieces, code) => {
    expect((await mark(guessing(pieces))).faults[0]?.code).toBe(code);
  });

  it('says what was drawn in the run that it shows', async () => {
    const { told } = await mark(guessing({ hint: 'guess > secret ? "Higher!" : "Lower!"' }));
    const [, guess, secret, hint] = /"(\d)" \(with secret = (\d)\).*?says "(\w+)!"/.exec(told[0]!)!;
    expect(hint).toBe(Number(guess) > Number(secret) ? 'Higher' : 'Lower');
  });

  it('leaves unknown wording to the teacher', async () => {
    const { reason } = await mark(guessing({ hint: 'guess < secret ? "Up" : "Down"' }));
    expect(reason).toBe('unknown-wording');
  });

  it('needs a program to start', async () => {
    expect((await mark('class Game { }')).faults).toMatchObject([{ cause: 'no-main' }]);
  });
});

it('replies with the numbers that stand for the model’s', async () => {
  const quiz = (question: string, test = '==') => `var r = new Random(); int score = 0;
for (int i = 1; i <= 2; i++) { int a = r.Next(2, 5), b = r.Next(2, 5);
  Console.Write(${question});
  if (int.Parse(Console.ReadLine()) ${test} a * b) score++; }
Console.WriteLine($"Score {score}");`;
  const mark = marker(quiz('$"{a} x {b}? "'), { input: [], reply: 'numbers[^2] * numbers[^1]' });
  expect((await mark(quiz('$"Sum {i}: {a}x{b} (score {score})"'))).failed).toEqual([]);
  expect((await mark(quiz('$"{a} x {b}? "', '>'))).failed).toEqual(['1']);
});

it('holds an expression against the last screen', async () => {
  const mean = (draw: string) =>
    `int n = int.Parse(Console.ReadLine()); Console.WriteLine($"Mean of {n}: {Enumerable.Range(0, n).Average(_ => ${draw})}");`;
  const holds = 'result.Contains(":") && numbers.Any(x => Math.Abs(x - 0.5) < 0.3)';
  const mark = marker(mean('Random.Shared.NextDouble()'), { input: [200], holds });
  expect((await mark(mean('Random.Shared.Next(2)'))).failed).toEqual([]);
  expect((await mark(mean('Random.Shared.Next(1, 3)'))).failed).toEqual(['1']);
});

describe('exact text', () => {
  const greeting = (ask: string, word = 'Hello', after = '') =>
    `${ask} Console.WriteLine("${word} " + Console.ReadLine()); ${after}`;
  const model = greeting('Console.Write("Name? ");', 'Hello', 'Console.ReadKey();');
  const mark = marker(
    model,
    { input: ['Ada'], compare: 'text' },
    { input: ['Ada'], compare: 'output' },
  );

  it.each([
    [greeting('Console.Clear(); Console.Write("Name? ");'), []],
    [
      greeting(
        'Console.WriteLine("Name?");',
        'Hello',
        'Console.WriteLine("\\nDruk op Enter"); Console.ReadLine();',
      ),
      [],
    ],
    [greeting('Console.Write("Who ");'), ['1']],
    [greeting('Console.Write("NAME?");', 'hello'), ['2']],
    [greeting('Console.Write("Name? ");', 'Hello', '\nConsole.ReadLine().Trim();'), ['2']],
  ])('%s fails %o', async (work, failed) => {
    expect((await mark(work)).failed).toEqual(failed);
  });

  it('gives a pause an answer where the model has one', async () => {
    const skipping = marker('Console.ReadLine(); Console.Write(Console.ReadLine());', {
      input: [1, 2],
    });
    const read = 'Console.Write(Console.ReadLine()); Console.ReadKey();';
    expect((await skipping(`var title = Console.ReadLine(); ${read}`)).failed).toEqual([]);
    expect((await skipping(read)).failed).toEqual(['1']);
  });
});

describe('isolation', () => {
  const MODEL = 'static int One() => 1;';
  const mark = marker(`${MODEL} static int Two() => 2;`, 'One()', 'Two()');
  const starting = (code: string, beside = '') =>
    `static int One() { ${code} return 1; } static int Two() => 2; ${beside}`;

  it('runs nothing of work that could write a file, even where no case comes', async () => {
    const path = join(folderWith(), 'made.txt');
    const write = `File.WriteAllText(@"${path}", "");`;
    for (const work of [
      starting(write),
      starting('', `class Unused { static Unused() { ${write} } }`),
    ])
      expect((await mark(work)).reason).toBe('unsafe-code');
    expect(existsSync(path)).toBe(false);
  });

  it.each([
    ['Environment.GetEnvironmentVariable("HOME");', 'unsafe-code'],
    ['"".GetType().GetMethods();', 'unsafe-code'],
    ['Task.Run(() => 1);', 'unsafe-code'],
    ['var many = new long[200_000_000];', 'out-of-memory'],
    ['Func<int, int> f = null; f = n => f(n) + 1; f(0);', 'runtime-died'],
  ])('does not judge %s, and goes on with the next', async (code, reason) => {
    expect((await mark(starting(code))).reason).toBe(reason);
    expect((await mark(starting(''))).failed).toEqual([]);
  });

  it.each([
    ['for (;;) try { while (true) ; } catch (Exception) { continue; }', 'endless-loop'],
    ['again: goto again;', 'endless-loop'],
    ["while (true) Console.Write(new string('x', 999));", 'endless-loop'],
    ['for (var text = ""; ; text += "ab") ;', 'endless-loop'],
    ['One();', 'crash'],
    ['Environment.Exit(1);', 'crash'],
  ])('costs %s only its own case', async (code, fault) => {
    expect((await mark(starting(code))).faults).toMatchObject([{ code: fault, parts: ['1'] }]);
  });

  it('counts the steps of what turns a result into an outcome', async () => {
    const work =
      'static Box One() => new(); static int Two() => 2; class Box { public override string ToString() { for (;;) ; } }';
    expect((await mark(work)).faults).toMatchObject([{ code: 'endless-loop', parts: ['1'] }]);
  });

  it('keeps the probes out of reach', async () => {
    const { faults } = await mark(starting('RaadlabStandIns.Probe.Step(0);'));
    expect(faults).toMatchObject([{ code: 'compile-error' }]);
  });
});
