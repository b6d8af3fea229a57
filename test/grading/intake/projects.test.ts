import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { HIGHER_LOWER } from '../../../src/assignments/higher-lower/assignment.ts';
import { TRAITS } from '../../../src/assignments/houses/traits.ts';
import { chooseAssignment } from '../../../src/grading/intake/choose-assignment.ts';
import { folderHandIn } from '../../../src/grading/intake/hand-in.ts';
import { readClass } from '../../../src/grading/intake/read-class.ts';
import { handInsAt } from '../../../src/node/hand-ins.ts';
import { folderWith } from '../../support/cli.ts';

type Files = Record<string, string | Uint8Array<ArrayBuffer>>;

const WHOLE = 'class Program { static void Main() { } static int HuisPrijs() { return 1; } }';
const MAIN =
  'using System;\nnamespace Examen;\nclass Program { static void Main() { Huis.HuisPrijs(); } }';
const TOP_LEVEL = 'using System;\nSpel.Start();';
const HOUSE =
  'namespace Examen { internal static class Huis { public static int HuisPrijs() => 1; } }';
const OTHER = 'Console.WriteLine("static int HuisPrijs() {"); // int HuisPrijs() {';

const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const zipped = (files: Files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );
const handIn = (files: Files, name = '4B') => [
  folderHandIn(
    name,
    Object.entries(files).map(([path, text]) => [path, new Blob([text])] as const),
  ),
];

const solution = (name: string, code: Files): Files => ({
  [`${name}.sln`]: 'x',
  [`.vs/${name}/v17/.suo`]: 'x',
  ...under(name, {
    [`${name}.csproj`]: 'x',
    [`bin/Debug/net8.0/${name}.dll`]: 'x',
    [`obj/Debug/net8.0/${name}.GlobalUsings.g.cs`]: 'global using System;',
    ...code,
  }),
});

async function read(files: Files, name?: string, traits = TRAITS) {
  const { submissions } = await readClass(handIn(files, name), traits);
  return Object.fromEntries(
    submissions.map(({ student, program, problem }) => [
      student,
      problem?.code ?? program.map((file) => file.name).join(' '),
    ]),
  );
}

describe("a student's C#", () => {
  const SPLIT = { 'Program.cs': MAIN, 'Huis.cs': HOUSE };
  const ASSEMBLY_INFO = 'using System.Reflection;\n[assembly: AssemblyTitle("Examen")]';

  it.each<[string, Files, string]>([
    ['one file', { 'Program.cs': WHOLE }, 'Program.cs'],
    ['a solution', solution('Examen', SPLIT), 'Program.cs Huis.cs'],
    [
      'a zipped solution',
      { 'Examen.zip': zipped(solution('Examen', SPLIT)) },
      'Program.cs Huis.cs',
    ],
    [
      'top-level statements and a folder',
      solution('ConsoleApp1', { 'Program.cs': TOP_LEVEL, 'Models/Huis.cs': HOUSE }),
      'Program.cs Models/Huis.cs',
    ],
    [
      'an old project',
      solution('Examen', { 'Program.cs': WHOLE, 'Properties/AssemblyInfo.cs': ASSEMBLY_INFO }),
      'Program.cs Properties/AssemblyInfo.cs',
    ],
    [
      'a solution with another exercise',
      { ...solution('Examen', SPLIT), 'Oef1/Program.cs': OTHER, 'Oef1/Auto.cs': 'class Auto {}' },
      'Program.cs Huis.cs',
    ],
    [
      'a project with none of the work',
      solution('Examen', { 'Program.cs': 'Console.Beep();' }),
      'Program.cs',
    ],
    ['a project without code', solution('Examen', {}), 'not-python'],
    [
      'two versions',
      { 'Program.cs': WHOLE, 'Program - kopie.cs': `${WHOLE} // oud` },
      'ambiguous-files',
    ],
    ['two versions of a class', { ...SPLIT, 'oud/Huis.cs': `${HOUSE} // oud` }, 'ambiguous-files'],
    ['an exact copy', { ...SPLIT, 'oud/Huis.cs': HOUSE }, 'Program.cs Huis.cs'],
  ])('may be %s', async (_, files, expected) => {
    const others = { 'Bin Wang/Program.cs': WHOLE, ...under('Noor', solution('Huizen', SPLIT)) };
    expect(await read({ ...others, ...under('Bo Claes', files) })).toEqual({
      'Bin Wang': 'Program.cs',
      'Bo Claes': expected,
      Noor: 'Program.cs Huis.cs',
    });
  });

  it.each<[string, Files]>([
    ['solution', solution('Examen', SPLIT)],
    [
      'solution with a name of its own',
      solution('ZoekEenThuis', { ...SPLIT, 'Scherm.cs': 'class Scherm {}' }),
    ],
    ['project', { ...SPLIT, 'Examen.csproj': 'x', 'Scherm.cs': 'class Scherm {}' }],
    [
      'project with folders',
      {
        'Program.cs': TOP_LEVEL,
        'Domein/Markt.cs': HOUSE,
        'Ui/Scherm.cs': 'class Scherm {}',
        'App.csproj': 'x',
      },
    ],
  ])('is one submission where the %s is given by itself', async (_, files) => {
    const programs = Object.values(await read(files, 'Bo Claes'));
    const code = Object.keys(files).filter((path) => /(?<!\.g)\.cs$/.test(path));
    expect(programs.map((names) => names.split(' ').length)).toEqual([code.length]);
  });

  it('is one of a class where each has a file of their own', async () => {
    expect(
      await read({ 'Bo.cs': WHOLE, 'Noor.cs': `${WHOLE} `, 'Sem.cs': 'class Leeg {}' }),
    ).toEqual({
      Bo: 'Bo.cs',
      Noor: 'Noor.cs',
      Sem: 'Sem.cs',
    });
  });
});

describe('C# that needs no place to start', () => {
  const traits = { language: TRAITS.language, names: ['Card', 'Deck'], words: [] };
  const [CARD, DECK, HELLO] = ['class Card {}', 'class Deck {}', 'Console.Beep();'];
  const PROJECT = { 'Program.cs': HELLO, 'Card.cs': CARD, 'Deck.cs': DECK };

  it('stays apart from the one classmate who has a Main', async () => {
    const files = { 'Ada.cs': CARD + DECK, 'Bo.cs': CARD, 'Cas.cs': HELLO + CARD + DECK };
    expect(await read(files, '4B', traits)).toEqual({ Ada: 'Ada.cs', Bo: 'Bo.cs', Cas: 'Cas.cs' });
  });

  it('leaves the choice between two versions to the teacher', async () => {
    const files = { 'Ada/v1.cs': CARD, 'Ada/v2.cs': `${CARD} // new`, 'Bo/Card.cs': CARD };
    expect(await read(files, '4B', traits)).toEqual({ Ada: 'ambiguous-files', Bo: 'Card.cs' });
  });

  it('makes no student of the name of a solution', async () => {
    expect(Object.values(await read(solution('Kaarten', PROJECT), 'Kaarten', traits))).toEqual([
      'Program.cs Card.cs Deck.cs',
    ]);
  });

  it('keeps a row for someone who handed in only the solution file', async () => {
    const files = { 'Ada.cs': CARD, 'Bo.cs': `${CARD} `, 'Cas.sln': 'x' };
    expect(await read(files, '4B', traits)).toMatchObject({ Cas: 'not-python' });
  });

  it('is found beside a Program.cs that does not use it', async () => {
    const given = await handInsAt([`${folderWith(PROJECT)}/Program.cs`]);
    const [{ program } = { program: [] }] = (await readClass(given, traits)).submissions;
    expect(program.map(({ name }) => name)).toEqual(Object.keys(PROJECT));
  });
});

describe('the assignment of a class', () => {
  const HOUSES = { ...HIGHER_LOWER, name: 'houses', traits: TRAITS };
  const PYTHON = 'class HogerLager: pass';

  it.each<[string, Files, string]>([
    ['C#', { 'Bo.cs': 'class Leeg {}' }, 'houses'],
    ['zipped C#', { 'Bo.zip': zipped(solution('Examen', { 'Program.cs': WHOLE })) }, 'houses'],
    ['C# beside stray Python', { 'Bo.cs': WHOLE, 'a.py': 'x', 'b.py': 'x' }, 'houses'],
    ['Python beside stray C#', { 'Bo.py': PYTHON, 'a.cs': 'x', 'b.cs': 'x' }, 'higher-lower'],
    ['no code', { 'Bo.pdf': 'x' }, 'higher-lower'],
  ])('follows from %s', async (_, files, name) => {
    expect((await chooseAssignment(handIn(files), [HIGHER_LOWER, HOUSES])).name).toBe(name);
  });
});
