import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { TRAITS } from '../../../src/assignments/higher-lower/traits.ts';
import { describeProblem } from '../../../src/errors/error.ts';
import { readClass } from '../../../src/grading/intake/read-class.ts';
import { accounted, outcomes, read, taken, work, zipOf, type Tree } from './classes.ts';

const replaced = (archive: Uint8Array, from: string, to: string) =>
  Buffer.from(Buffer.from(archive).toString('latin1').replaceAll(from, to), 'latin1');

/** An archive whose first entry is changed, given the offsets of its two headers' flags. */
function edited(tree: Tree, edit: (copy: Buffer, flags: number[]) => unknown) {
  const copy = Buffer.from(zipOf(tree));
  edit(copy, [6, copy.indexOf('PK\x01\x02') + 8]);
  return copy;
}
const withMethod = (method: number) => (copy: Buffer, flags: number[]) =>
  flags.map((at) => copy.writeUInt16LE(method, at + 2));

it.each([
  ['Zoë', 'Zo\xc3\xab'],
  ['Zoë', 'Zoe\xcc\x88'],
  ['Zoë', 'Zo\x89'],
  ['Søren', 'S\x9bren'],
  ['Ángel', '\xb5ngel'],
])('reads %s from the unmarked bytes %j', async (name, bytes) => {
  const stand = '#'.repeat(bytes.length);
  const archive = replaced(zipOf({ [`${stand}.py`]: work('a') }), stand, bytes);
  expect(outcomes(await read(archive))).toEqual({ [name]: 'a' });
});

describe.each<[string, Parameters<typeof edited>[1], RegExp]>([
  ['a flipped bit', (copy) => (copy[45]! ^= 1), /class\.zip is damaged/],
  [
    'more than it says',
    (copy, flags) => copy.writeUInt32LE(5, flags[1]! + 16),
    /class\.zip is damaged/,
  ],
  ['a password', (copy, flags) => flags.map((at) => (copy[at]! |= 1)), /password/],
  ['bzip2', withMethod(12), /compression.*bzip2/],
  ['LZMA', withMethod(14), /compression.*LZMA/],
])('an entry with %s', (_, edit, message) => {
  it('costs only its student', async () => {
    const { submissions } = await read(edited({ 'Ada.py': work('a'), 'Bo.py': work('b') }, edit));
    expect(describeProblem(submissions[0]!.problem!, 'en')).toMatch(message);
    expect(submissions[1]).toMatchObject({ problem: null, program: [{ text: work('b') }] });
  });

  it('is an error where there is no other', () =>
    expect(read(edited({ 'Ada.py': work('a') }, edit))).rejects.toThrow(message));
});

it('unpacks Deflate64', async () =>
  // Without long matches, a Deflate stream is a Deflate64 stream too.
  expect(outcomes(await read(edited({ 'Ada.py': work('a') }, withMethod(9))))).toEqual({
    Ada: 'a',
  }));

it('refuses an archive that is cut off, also where a whole ZIP lies inside it', async () => {
  const stored = zipSync(
    { 'Bo.zip': zipOf({ 'hl.py': work('b') }), 'Sem.py': strToU8(work('s')) },
    { level: 0 },
  );
  for (let length = 0; length < stored.length; length += 7) {
    await expect(read(stored.subarray(0, length))).rejects.toThrow(/class\.zip is damaged/);
  }
});

it('counts a path that an archive repeats twice', async () => {
  const roster = await read(
    replaced(zipOf({ 'Bo.py': work('a'), 'B#.py': work('b') }), 'B#', 'Bo'),
  );
  expect(outcomes(roster)).toEqual({ Bo: 'ambiguous-files' });
  expect(accounted(roster)).toEqual(['Bo.py', 'Bo.py (2)']);
});

it('lets a bomb cost only its student', async () => {
  const copies = (count: number, end: string, content: Tree[string]) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [n + end, content]));
  const wide = edited({ 'x.zip': 'x' }, (copy, flags) =>
    copy.writeUInt32LE(2 ** 31, flags[1]! + 16),
  );
  const many = copies(40, '.zip', zipOf(copies(40, '.zip', zipOf({ 'hl.py': 'x' }))));
  const deep = [1, 2, 3, 4].reduce<Tree>((inside) => ({ 'x.zip': inside }), { 'hl.py': 'x' });
  expect(
    await taken({ 'Ada.zip': wide, 'Bo.zip': many, 'Cas.zip': deep, 'Dex.py': work('d') }),
  ).toEqual({
    Ada: 'too-large',
    Bo: 'too-large',
    Cas: 'nested-zip',
    Dex: 'd',
  });
});

describe('refuses', () => {
  const unread = (count: number, pathOf: (n: number) => string, size = 1) => {
    const files = Array.from({ length: count }, (_, n) => ({
      path: pathOf(n),
      size,
      read: () => expect.unreachable(),
    }));
    return readClass(
      [{ kind: 'bundle', path: 'class', name: 'class', list: async () => files }],
      TRAITS,
      {},
    );
  };

  it.each(['s#.py', 'Klas A/#/hl.py', 'Leerling #.zip', 'Bo_#_assignsubmission_file/hl.py'])(
    '5001 times %s, before reading any',
    (path) =>
      expect(unread(5001, (n) => path.replace('#', `${n}`))).rejects.toThrow(/limit is 5000/),
  );

  it('more than 500 MB, before reading any', () =>
    expect(unread(501, (n) => `${n}.py`, 2 ** 20)).rejects.toThrow(/limit is 500 MB/));

  it('an archive without code', () =>
    expect(read({ 'a.txt': '' })).rejects.toThrow(/no \.py files/));

  it('to go on after it is stopped', () =>
    expect(read({ 'a.py': '' }, { signal: AbortSignal.abort() })).rejects.toThrow(/aborted/));
});
