// Marking a class in C#, beside building its programs one by one.

import { equal } from 'node:assert';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dotnetEnv } from '../scripts/dotnet.ts';
import { MODEL } from '../src/assignments/houses/assignment.ts';
import { EXIT } from '../src/cli/exit.ts';
import type { ClassReport } from '../src/grading/reports/json.ts';
import { IN_CSHARP } from '../test/assignments/own/corpus.ts';
import { cost, figure, raadlab, report, run } from './measure.ts';

const BUILDS = 10;
const CLASSES = [
  { name: 'houses', assignment: 'houses', students: 'test/csharp/students', size: 100 },
  ...IN_CSHARP.map((name) => ({
    name,
    assignment: `examples/assignments/${name}`,
    students: `test/assignments/own/students/${name}`,
    size: 30,
  })),
];

export async function markingCSharp(scratch: string): Promise<void> {
  const env = ['env', ...Object.entries(dotnetEnv()).map((pair) => pair.join('='))];
  const project = join(scratch, 'project');
  mkdirSync(project);
  copyFileSync(join('src', MODEL, '../Model.csproj'), join(project, 'Model.csproj'));
  copyFileSync(join('src', MODEL), join(project, 'Program.cs'));
  const build = ['dotnet', 'build', project, '--source', project, '-p:OutputType=Exe'];
  const building = { seconds: 0, waited: 0 };
  for (let round = 0; round < BUILDS; round++) {
    for (const made of ['bin', 'obj'])
      rmSync(join(project, made), { recursive: true, force: true });
    const { seconds, waited } = await run([...env, ...build, '--disable-build-servers']);
    building.seconds += seconds;
    building.waited += waited;
  }
  report(
    `${BUILDS} times \`dotnet build\``,
    `${figure(building.seconds)} s, ${figure(building.waited)} s on the clock`,
  );

  for (const { name, assignment, students, size } of CLASSES) {
    // The cache starts empty, so the time includes building our host.
    const cache = `XDG_CACHE_HOME=${join(scratch, `${name}-cache`)}`;
    const folder = classOf(students, size, join(scratch, name));
    const command = raadlab('check --json', folder, '--assignment', assignment);
    const marking = await run([...env, cache, ...command], [EXIT.faults, EXIT.badInput]);
    const { submissions } = JSON.parse(marking.output) as ClassReport;
    // Unknown wording is only found once all the work of judging is done.
    const tried = submissions.filter(
      ({ judged, reason }) => judged || reason === 'unknown-wording',
    );
    equal(tried.length, size);
    report(
      `\`check\`, ${size} submissions for \`${name}\``,
      `${cost(marking)}: ${figure(marking.seconds / building.seconds)} times the builds, ${figure(marking.waited / building.waited)} on the clock`,
    );
  }
}

/** The made-up students, right and wrong, each with a comment that keeps it from counting as a copy. */
function classOf(students: string, size: number, folder: string): string {
  const programs = readdirSync(students).filter((name) => name.endsWith('.cs'));
  mkdirSync(folder);
  for (let student = 0; student < size; student++) {
    const source = readFileSync(join(students, programs[student % programs.length] ?? ''), 'utf8');
    writeFileSync(join(folder, `s${student}.cs`), `${source}\n// ${student}\n`);
  }
  return folder;
}
