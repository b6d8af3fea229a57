import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { ownAssignment, ownOf } from '../../../src/assignments/own/assignment.ts';
import { readFolder, textsIn, type Folder } from '../../../src/assignments/own/folder/folder.ts';
import { openHandout, writeHandout } from '../../../src/assignments/own/handout.ts';
import { rehearse } from '../../../src/assignments/own/rehearsal.ts';
import type { Bundle } from '../../../src/grading/intake/hand-in.ts';
import { bytesOf, carried } from '../../../src/runtimes/data-files.ts';
import { programOf } from '../../support/judging.ts';
import { sharedPython } from './support.ts';

const { markerOf, runtimes } = sharedPython();
const LATIN = Uint8Array.of(0x63, 0x61, 0x66, 0xe9, 0, 0xff);

function folderWith(solution: string, ...cases: unknown[]) {
  const parts = cases.map((one, at) => ({ name: `${at + 1}`, points: 1, cases: [one] }));
  const texts = {
    'assignment.yaml': stringify({ title: 'Try', parts }),
    'solution.py': solution,
    'statement.md': 'Do it.',
    'files/log.txt': 'a\nb\n',
    'files/deep/raw.bin': carried(LATIN),
  };
  return readFolder({ path: '', texts });
}

async function handoutOf(folder: Folder) {
  const runner = folder.language.start(runtimes).runner(60_000);
  return writeHandout(await rehearse(folder, runner), runner);
}

it.each([LATIN, new TextEncoder().encode('\ufeffé 💀\r\n'), new Uint8Array()])(
  'carries bytes through JSON without loss (%#)',
  (bytes) => {
    expect(bytesOf(JSON.parse(JSON.stringify(carried(bytes))) as string)).toEqual(bytes);
  },
);

describe('the working folder', () => {
  const ADD = `import os, random
def add():
  with open("log.txt", "a") as f: f.write(random.choice("xy"))
  os.mkdir("new")
  return open("log.txt").read()
def raw(): return list(open("deep/raw.bin", "rb").read())`;
  const folder = folderWith(ADD, 'add()', 'raw()');

  it('is fresh in each run, also from a handout', async () => {
    const mark = markerOf(openHandout('it', await handoutOf(folder)));
    const known = `import random
def add(): return "a\\nb\\n" + random.choice("xy")
def raw(): return [${LATIN.join()}]`;
    expect((await mark(known)).failed).toEqual([]);
    expect((await mark(`${ADD}\nadd()`)).failed).toEqual([]);
    expect((await mark(ADD.replace('"a")', '"w")'))).failed).toEqual(['1']);
  });

  it('does not leave a file open at where the last run stopped', async () => {
    const model =
      'import random\ndef first(): return open("log.txt").readline() * random.randint(1, 3)';
    const work = `f = open("log.txt")\n${model.replace('open("log.txt")', 'f')}`;
    expect((await markerOf(ownOf(folderWith(model, 'first()')))(work)).failed).toEqual([]);
  });

  it('blames the work for a file that is not there', async () => {
    const { faults, told } = await markerOf(ownOf(folder))(ADD.replace('deep/raw', 'raw'));
    expect(faults).toMatchObject([{ code: 'crash', parts: ['2'], place: { line: 6 } }]);
    expect(told[0]).toContain('raw.bin');
    expect(faults[0]!.explanation.nl.message).toContain('het bestand raw.bin bestaat niet');
  });

  it('is there for Run, afresh', async () => {
    const judge = ownAssignment(ownOf(folder)).openJudge(runtimes);
    const program = programOf('print("c", file=open("log.txt", "a"))\nprint(*open("log.txt"))');
    for (const seed of [1, 2])
      expect(await judge.run!(program, { answers: [], seed }, 60_000)).toMatchObject({
        output: 'a\n b\n c\n\n',
        error: null,
      });
  });

  it('cannot be left by the files of a handout', async () => {
    const handout = (await handoutOf(folder)).replace('"deep/raw.bin":', '"../raw.bin":');
    expect(() => openHandout('it', handout)).toThrow(/"files"/);
  });
});

it.each([
  [101, 1, /100 files at most/],
  [3, 2 ** 20, /2 MB/],
])('refuses %i files of %i bytes', async (length, size, message) => {
  const paths = ['assignment.yaml', ...Array.from({ length }, (_, at) => `files/${at}`)];
  const files = paths.map((path) => ({ path, size, read: () => Promise.resolve(LATIN) }));
  const bundle = { path: 'it', list: () => Promise.resolve(files) } as unknown as Bundle;
  await expect(textsIn(bundle)).rejects.toThrow(message);
});
