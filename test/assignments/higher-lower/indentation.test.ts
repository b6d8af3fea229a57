// The slips are made in correct programs, so the line to change is known.

import { describe, expect, it } from 'vitest';
import { judgeForFile } from '../../support/judging.ts';
import { slipsOf } from '../slips.ts';
import { program } from './programs.ts';

const judge = judgeForFile();

const faultsIn = async (work: Parameters<typeof judge>[0]) =>
  (await judge(work)).faults.map(({ cause, line, parts }) => [cause, line, ...parts].join(' '));

describe.each([
  ['plain', 7],
  ['inherited', 3],
  ['lists', 5],
  ['stepwise', 14],
] as const)('%s', (style, failing) => {
  it(`tells each of the ${failing} slips that parse and fail at its own line`, async () => {
    const told = [];
    for (const { source, line, name } of slipsOf(program(style))) {
      const { faults } = await judge(source);
      if (faults.length === 0 || faults[0]!.code === 'syntax-error') continue;
      expect(faults, name).toMatchObject([{ cause: 'indentation', line }]);
      told.push(name);
    }
    expect(told).toHaveLength(failing);
  });
});

const RETURN_IN_LOOP = ['return beurten', '    return beurten'];

it('tells two slips in two parts, beside a fault of another kind', async () => {
  const edits = [...RETURN_IN_LOOP, 'return totaal', '    return totaal', '// 2', '/ 2'];
  expect(await faultsIn(program('plain', ...edits))).toEqual([
    'indentation 20 game',
    'true-division 50 halving',
    'indentation 66 average',
  ]);
});

it('tells a slip in a base class once', async () => {
  const edits = ['self._b = self._gok - 1', 'self._b = self._gok - 1\n            self.g = 1'];
  const source = program(
    'inherited',
    ...edits,
    'self.leer(hint)',
    'self.g = 0; self.leer(hint); 1 / self.g',
  );
  expect(await faultsIn(source.replace('        pass', '        self.g = 1'))).toEqual([
    'indentation 40 random halving',
  ]);
});

it('says nothing of a move that leaves the part wrong', async () => {
  const source = program('plain', ...RETURN_IN_LOOP, 'beurten = 1', 'beurten = 0');
  expect((await faultsIn(source)).join()).not.toContain('indentation');
});

it('follows tabs, and keeps to the right file', async () => {
  const source = program('plain', 'return totaal', '    return totaal').replaceAll('    ', '\t');
  const [classes = '', mean = ''] = source.split(/(?=def gemiddeld)/);
  const { faults } = await judge({ 'spel.py': classes, 'meten.py': mean });
  expect(faults).toMatchObject([{ cause: 'indentation', file: 'meten.py', line: 5 }]);
});

it('keeps the mark where a moved program meets a limit of ours', async () => {
  const source = program('plain', 'return totaal / aantal', '    return totaal / aantal');
  const reading = source.replace(
    '    return totaal / aantal',
    '    return totaal / aantal if i == 0 else open("x")',
  );
  expect(await judge(reading)).toMatchObject({ judged: true, failedParts: ['average'] });
});
