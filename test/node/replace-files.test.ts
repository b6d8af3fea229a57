// The file system is real, but each call that changes it can be made to fail. When all calls fail
// from some point on, the folder is left as a kill would leave it.

import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { requireWritable, writeFiles } from '../../src/node/files.ts';
import { mendFolder, replaceFiles } from '../../src/node/replace-files.ts';
import { folderWith, raadlab } from '../support/cli.ts';

const disk = vi.hoisted(() => ({
  calls: 0,
  fails: (() => false) as (call: number) => boolean,
  hasLinks: true,
}));

vi.mock('node:fs', async (original) => {
  const real = await original<Record<string, (...args: unknown[]) => unknown>>();
  const refusal = (code: string, syscall: string) =>
    Object.assign(new Error(code), { code, syscall });
  const faulty = 'chmod copyFile link mkdir open rename rm unlink writeFile'
    .split(' ')
    .map((name) => [
      `${name}Sync`,
      (...args: unknown[]) => {
        if (name === 'link' && !disk.hasLinks) throw refusal('EPERM', name);
        const call = ++disk.calls;
        if (!disk.fails(call)) return real[`${name}Sync`]!(...args);
        // The call during which it goes wrong is left half done.
        if (!disk.fails(call - 1) && name === 'writeFile') real.writeFileSync!(args[0], '[[');
        if (!disk.fails(call - 1) && name === 'copyFile') real.writeFileSync!(args[1], '');
        throw refusal('ENOSPC', name);
      },
    ]);
  return { ...real, ...Object.fromEntries(faulty) };
});

afterEach(() => {
  disk.hasLinks = true;
  vi.restoreAllMocks();
});

/** Makes `act` meet the first failure at call 1, 2, 3 and so on, until it ends before that. */
async function atEachCall(
  fault: 'failure' | 'kill',
  setUp: () => string | Promise<string>,
  act: (folder: string) => unknown,
  inspect: (folder: string, outcome: unknown) => unknown,
) {
  for (let first = 1; ; first++) {
    const folder = await setUp();
    disk.calls = 0;
    disk.fails = (call) => (fault === 'kill' ? call >= first : call === first);
    const outcome = await (async () => act(folder))().catch((error: unknown) => error);
    disk.fails = () => false;
    if (disk.calls < first) return expect(first).toBeGreaterThan(5);
    await inspect(folder, outcome);
  }
}

const contentsOf = (folder: string, { hidden = true } = {}): Record<string, string> =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => name.replaceAll('\\', '/'))
      .filter((name) => fs.statSync(join(folder, name)).isFile())
      .filter((name) => hidden || !/(^|\/)\./.test(name))
      .map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]),
  );

const MINE = { 'notes.txt': 'mine', 'pages/mine': 'mine too' };
const EARLIER = { 'pages/gone': 'old 1', 'pages/same': 'same', grades: 'old 2', last: 'old 3' };
const LATER = { 'pages/same': 'same', 'pages/added': 'new 1', grades: 'new 2', last: 'new 3' };
const [OLD, NEW] = [EARLIER, LATER].map((files) => ({ ...MINE, ...files }));
const FILES = Object.entries(LATER).map(([name, content]) => ({ name, content }));

const replace = (folder: string) => replaceFiles(folder, FILES, Object.keys(EARLIER));
const withOld = () => folderWith(OLD);

/** What is left by a kill just before the last rename. */
async function mixed() {
  let found = {};
  await atEachCall('kill', withOld, replace, (folder) => {
    const contents = contentsOf(folder);
    if (contents.grades === LATER.grades && contents.last === EARLIER.last) found = contents;
  });
  expect(found).toMatchObject({ grades: LATER.grades });
  return found;
}

describe.each([true, false])('hard links: %s', (hasLinks) => {
  it('leaves the old set whole at a failure, and nothing else', async () => {
    disk.hasLinks = hasLinks;
    await atEachCall('failure', withOld, replace, (folder, error) => {
      if (error) expect(error).toMatchObject({ code: 'file-trouble' });
      else mendFolder(folder);
      expect(contentsOf(folder)).toEqual(error ? OLD : NEW);
    });
  });

  it('leaves each file whole at a kill, and the next run makes the set whole', async () => {
    disk.hasLinks = hasLinks;
    await atEachCall('kill', withOld, replace, (folder) => {
      const seen = contentsOf(folder, { hidden: false });
      for (const name of Object.keys({ ...OLD, ...NEW, ...seen }))
        expect([OLD, NEW].map((set) => Reflect.get(set!, name) as unknown)).toContain(seen[name]);
      mendFolder(folder);
      expect(contentsOf(folder)).toEqual(seen.last === LATER.last ? NEW : OLD);
    });
  });
});

it('survives a kill while it mends', async () => {
  const left = await mixed();
  await atEachCall(
    'kill',
    () => folderWith(left),
    mendFolder,
    (folder) => {
      mendFolder(folder);
      expect(contentsOf(folder)).toEqual(OLD);
    },
  );
});

it('keeps what was edited between the kill and the mending', async () => {
  const edits = { grades: 'edited', 'pages/added': 'edited', 'pages/gone': 'edited' };
  const folder = folderWith({ ...(await mixed()), ...edits });
  mendFolder(folder);
  expect(contentsOf(folder)).toEqual({ ...OLD, ...edits });
});

it('leaves alone the plan of a process that lives, and later does not undo a newer set', async () => {
  const left = Object.entries(await mixed()).map(([name, content]) => [
    name.replace(String(process.pid), String(process.ppid)),
    content,
  ]);
  const folder = folderWith(Object.fromEntries(left));
  mendFolder(folder);
  expect(contentsOf(folder)).toEqual(Object.fromEntries(left));
  replace(folder);
  vi.spyOn(process, 'kill').mockImplementation(() => {
    throw Object.assign(new Error('gone'), { code: 'ESRCH' });
  });
  mendFolder(folder);
  expect(contentsOf(folder)).toEqual(NEW);
});

it('needs no --force after a first run that was killed', async () => {
  const write = (folder: string) => writeFiles(folder, FILES);
  await atEachCall('kill', folderWith, write, (folder) => {
    if (fs.existsSync(join(folder, 'last'))) mendFolder(folder);
    else write(folder);
    expect(contentsOf(folder)).toEqual(LATER);
  });
});

it('changes nothing by trying a folder out, wherever that is killed', async () => {
  const tryOut = (folder: string) => requireWritable(folder, Object.keys(LATER));
  await atEachCall('kill', withOld, tryOut, (folder) => {
    expect(contentsOf(folder, { hidden: false })).toEqual(OLD);
    tryOut(folder);
    expect(contentsOf(folder)).toEqual(OLD);
  });
});

it.runIf(process.platform !== 'win32')('keeps permissions, and writes through a link', () => {
  const [folder, elsewhere] = [folderWith({ last: 'old' }), folderWith({ marks: 'old' })];
  fs.chmodSync(join(folder, 'last'), 0o600);
  fs.symlinkSync(join(elsewhere, 'marks'), join(folder, 'grades'));
  writeFiles(folder, FILES, true);
  expect(fs.statSync(join(folder, 'last')).mode & 0o777).toBe(0o600);
  expect(contentsOf(elsewhere)).toEqual({ marks: LATER.grades });
});

it('holds for check, also in the folder of the class, where leftovers are not taken for work', async () => {
  const check = (input: string, out: string) =>
    raadlab(['check', input, '--out', out, '--force', '--json']);
  const [earlier, later] = [
    folderWith({ 'Ada.py': '', 'Bo.py': '' }),
    folderWith({ 'Ada.py': '', 'Cas.py': '' }),
  ];
  await Promise.all([earlier, later].map((folder) => check(folder, folder)));
  await check(join(later, 'results.json'), later);
  const [before, after] = [earlier, later].map((folder) => contentsOf(folder));
  const renewed = { ...after, 'Cas.py': undefined, 'Bo.py': '' };

  let littered = {};
  await atEachCall(
    'kill',
    () => folderWith(before),
    (folder) => check(join(later, 'results.json'), folder),
    (folder) => {
      const left = contentsOf(folder);
      if (Object.keys(left).length > Object.keys(littered).length) littered = left;
      mendFolder(folder);
      expect(contentsOf(folder)).toEqual(
        left['results.json'] === before!['results.json'] ? before : renewed,
      );
    },
  );

  const folder = folderWith(littered);
  expect((await check(folder, folder)).json()).toMatchObject({
    submissions: [{ student: 'Ada' }, { student: 'Bo' }],
  });
  expect(Object.keys(contentsOf(folder))).toEqual(Object.keys(before!));
});
