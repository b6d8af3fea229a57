// Marking a class in C#, beside building its programs one by one.

import { equal } from 'node:assert';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dotnetEnv } from '../scripts/dotnet.ts';
import { MODEL } from '../src/assignments/houses/assignment.ts';
import { EXIT } from '../src/cli/exit.ts';
import type { ClassReport } from '../src/grading/reports/json.ts';
import { figure, raadlab, report, run } from './measure.ts';

const STUDENTS = 'test/csharp/students';
const [SIZE, BUILDS] = [100, 10];

export async function markingCSharp(scratch: string): Promise<void> {
  const variables = { ...dotnetEnv(), XDG_CACHE_HOME: join(scratch, 'cache') };
  const env = ['env', ...Object.entries(variables).map((pair) => pair.join('='))];

  // The cache starts empty, so the time includes building our host.
  const marking = await run([...env, ...raadlab('check --json', classIn(scratch))], EXIT.faults);
  const { submissions } = JSON.parse(marking.output) as ClassReport;
  equal(submissions.filter(({ judged }) => judged).length, SIZE);

  const project = join(scratch, 'project');
  mkdirSync(project);
  copyFileSync(join('src', MODEL, '../Model.csproj'), join(project, 'Model.csproj'));
  copyFileSync(join('src', MODEL), join(project, 'Program.cs'));
  const build = ['dotnet', 'build', project, '--source', project, '-p:OutputType=Exe'];
  let building = 0;
  for (let round = 0; round < BUILDS; round++) {
    for (const made of ['bin', 'obj'])
      rmSync(join(project, made), { recursive: true, force: true });
    building += (await run([...env, ...build, '--disable-build-servers'])).waited;
  }
  report(
    `\`check\`, ${SIZE} submissions in C#, on the clock`,
    `${figure(marking.waited)} s, ${figure(marking.megabytes)} MB; ${BUILDS} times \`dotnet build\` ${figure(building)} s: ${figure(marking.waited / building)} times`,
  );
}

/** The made-up students, right and wrong, each with a comment that keeps it from counting as a copy. */
function classIn(scratch: string): string {
  const folder = join(scratch, 'csharp-class');
  const programs = readdirSync(STUDENTS).filter((name) => name.endsWith('.cs'));
  mkdirSync(folder);
  for (let student = 0; student < SIZE; student++) {
    const source = readFileSync(join(STUDENTS, programs[student % programs.length] ?? ''), 'utf8');
    writeFileSync(join(folder, `s${student}.cs`), `${source}\n// ${student}\n`);
  }
  return folder;
}
