import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { HOUSES } from '../../src/assignments/houses/assignment.ts';
import { NODE_RUNTIMES } from '../../src/node/runtimes.ts';
import { folderWith } from '../support/cli.ts';
import { programOf } from '../support/judging.ts';
import { edited, housesJudge, MODEL_SOURCE } from './judging.ts';

const judge = housesJudge();

const START = 'double budget = Voorbereiding();';
const LINE = MODEL_SOURCE.split('\n').findIndex((line) => line.includes(START)) + 1;
const starting = (code: string, beside = '') => edited([[START, `${code} ${START}`]]) + beside;

// prettier-ignore
it.each([
  ['File.Exists("x");', 'File.Exists'],
  ['StreamReader lezer = new("x");', 'new StreamReader'],
  ['Func<string, bool> f = Directory.Exists;', 'Directory.Exists'],
  ['var t = $"{System.Diagnostics.Process.GetCurrentProcess()}";', 'Process.GetCurrentProcess'],
  ['new HttpClient();', 'new HttpClient'],
  ['"".GetType().GetMethods();', 'Type.GetMethods'],
  ['Activator.CreateInstance<object>();', 'Activator.CreateInstance'],
  ['Action a = Main; _ = a.Method;', 'Delegate.Method'],
  ['dynamic d = 1;', 'dynamic'],
  ['unsafe { int x; int* p = &x; }', 'unsafe'],
  ['Span<int> s = stackalloc int[1];', 'stackalloc'],
  ['[System.Runtime.InteropServices.DllImport("none")] static extern void F();', 'new DllImportAttribute'],
  ['Environment.GetEnvironmentVariable("HOME");', 'Environment.GetEnvironmentVariable'],
  ['Environment.FailFast("");', 'Environment.FailFast'],
  ['Console.OpenStandardOutput();', 'Console.OpenStandardOutput'],
  ['Task.Run(() => 1);', 'Task.Run'],
  ['new[] { 1 }.AsParallel();', 'ParallelEnumerable.AsParallel'],
])('does not run %s, and names its line', async (code, use) => {
  expect(await judge(starting(code))).toMatchObject({
    score: null,
    reason: 'unsafe-code',
    notes: [{ message: expect.stringContaining(`${use} (Program.cs, line ${LINE})`) }],
  });
});

it('writes no file, also through a base class', async () => {
  const path = join(folderWith(), 'made.txt');
  const work = starting('new Pen();', `class Pen() : StreamWriter(@"${path}");`);
  expect((await judge(work)).reason).toBe('unsafe-code');
  expect(existsSync(path)).toBe(false);
});

it('goes by what the code does, and not by its words', async () => {
  const words = 'string File = "Process.Start"; /* unsafe */ _ = Enum.GetNames(typeof(DayOfWeek));';
  const info = 'using System.Reflection;\n[assembly: AssemblyTitle("Examen")]';
  const work = { 'Program.cs': `using System.Net;\n${starting(words)}`, 'AssemblyInfo.cs': info };
  expect((await judge(work)).score).toBe(18);
});

it('keeps the probes out of reach', async () => {
  const { faults } = await judge(starting('RaadlabStandIns.Probe.Step(0);'));
  expect(faults).toMatchObject([{ code: 'compile-error', line: LINE }]);
});

it.each([
  ['a package', `using Spectre.Console;\n${MODEL_SOURCE}`, 'unknown-namespace'],
  ['too much memory', starting('var veel = new long[200_000_000];'), 'out-of-memory'],
  [
    'chance from the clock',
    edited([['Toeval.Next(1, 4)', 'DateTime.Now.Year % 3 + 1']]),
    'cannot-observe',
  ],
  [
    'a stack that the steps do not see',
    starting('Func<int, int> f = null; f = n => f(n) + 1; f(0);'),
    'runtime-died',
  ],
])('does not judge %s, and goes on with the next', async (_, work, reason) => {
  expect(await judge(work)).toMatchObject({ score: null, reason });
  expect((await judge(MODEL_SOURCE)).score).toBe(18);
});

it.each([
  ['while (true) try { } catch { }', 'endless-loop'],
  ['for (;;) try { while (true) ; } catch (Exception) { continue; }', 'endless-loop'],
  ['weer: goto weer;', 'endless-loop'],
  ['Main();', 'stack-overflow'],
  ["while (true) Console.Write(new string('x', 999));", 'output-flood'],
])('costs %s only the phases', async (code, fault) => {
  const { faults, failedParts } = await judge(starting(code));
  expect(faults[0]).toMatchObject({ code: fault, part: 'setup' });
  expect(failedParts).toEqual(expect.not.arrayContaining(['budget', 'price', 'average']));
});

it('gives up on one operation that takes for ever', async () => {
  const own = HOUSES.openJudge(NODE_RUNTIMES);
  const work = starting(
    'Enumerable.Range(0, int.MaxValue).Any(a => Enumerable.Range(0, a).Any(b => b < 0));',
  );
  await expect(
    own.judge(programOf({ 'a.cs': work.replace('b < 0', 'b == -1') }), 2000),
  ).rejects.toMatchObject({
    problem: { code: 'timeout' },
  });
  own.close();
});

it('starts each run afresh', async () => {
  const counted =
    'if (Teller.Lijst.Count + Teller.Aantal++ + Teller<int>.Aantal++ != 0) return; Teller.Lijst.Add(1);';
  const beside =
    'static class Teller { public static int Aantal; public static readonly List<int> Lijst = []; }';
  for (const generic of ['static class Teller<T> { public static int Aantal; }', '']) {
    const code = generic ? counted : counted.replace(' + Teller<int>.Aantal++', '');
    const { failedParts } = await judge(starting(code, beside + generic));
    expect(failedParts).toEqual(['structure']);
  }
});
