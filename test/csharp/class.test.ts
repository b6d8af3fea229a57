import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { folderWith, MAIN, raadlab } from '../support/cli.ts';
import { edited, MODEL_SOURCE } from './judging.ts';

const moodle = (name: string, id: number) => `${name}_${id}_assignsubmission_file`;
const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
const PRICE = /private static int HuisPrijs[^]*?\n {4}\}/;
const SPLIT = {
  'Program.cs': edited([
    [PRICE, ''],
    ['= HuisPrijs()', '= Markt.HuisPrijs()'],
  ]),
  'Markt.cs': `static class Markt { static Random Toeval = new();\n${PRICE.exec(MODEL_SOURCE)![0].replace('private', 'public')} }`,
};

const CLASS = {
  [`${moodle('Bo Claes', 1)}/Program.cs`]: windows(edited([['Next(1, 4)', 'Next(1, 3)']])),
  [`${moodle('Noor Aerts', 2)}/Examen.zip`]: zipSync({
    'Examen.sln': Buffer.from('x'),
    'Examen/Examen.csproj': Buffer.from('x'),
    'Examen/Program.cs': Buffer.from(SPLIT['Program.cs']),
    'Examen/Markt.cs': Buffer.from(SPLIT['Markt.cs']),
    'Examen/obj/Debug/Examen.AssemblyInfo.cs': Buffer.from('no C#'),
  }),
  [`${moodle('Sem Vos', 3)}/Program.cs`]: edited([
    ['int aantal = 0;', 'int aantal = File.ReadAllText("x").Length;'],
  ]),
  [`${moodle('An Cox', 4)}/examen.pdf`]: 'x',
};
const WORKSHEET = `Identifier,Full name,Grade,Maximum grade
Participant 1,Bo Claes,,9.00
Participant 2,Noor Aerts,,9.00
Participant 3,Sem Vos,,9.00
`;

it('takes a made-up Moodle class to its gradebook, on a Dutch machine with nothing cached', () => {
  const desk = folderWith({ 'worksheet.csv': WORKSHEET, 'own.csv': 'student,score\nSem Vos,10' });
  const line = '--gradebook worksheet.csv --adjust own.csv --out results --json'.split(' ');
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [MAIN, 'check', folderWith(CLASS), ...line],
    {
      cwd: desk,
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'nl_NL.UTF-8', XDG_CACHE_HOME: join(desk, 'cache') },
    },
  );
  expect(JSON.parse(stdout)).toMatchObject({
    assignment: 'houses',
    layout: 'moodle',
    submissions: [
      { student: 'An Cox', score: null, reason: 'not-python' },
      {
        student: 'Bo Claes',
        score: 17.5,
        faults: [{ message: 'Next(1, 3) geeft nooit 3 slaapkamers.', line: 72 }],
      },
      { student: 'Noor Aerts', score: 18, maxScore: 18 },
      { student: 'Sem Vos', score: 10, computedScore: null, reason: 'unsafe-code' },
    ],
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Er is geen .cs-bestand')]);
  expect(readFileSync(join(desk, 'results/gradebook.csv'), 'utf8')).toMatch(
    /Claes,8[.,]75.*\n.*Aerts,9.*\n.*Vos,5/,
  );
  expect(readdirSync(join(desk, 'results/feedback'))).toContain('Bo-Claes.html');
});

it('finds the classes beside a file that is given by itself', async () => {
  const { code, stdout } = await raadlab(['check', join(folderWith(SPLIT), 'Program.cs')]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('18 of 18 points')]);
});
