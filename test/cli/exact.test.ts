import { describe, expect, it } from 'vitest';
import { fileWith, raadlab } from '../support/cli.ts';
import { utf16, xlsx } from '../support/files.ts';

it('analyses, and says where there is no fraction', async () => {
  expect((await raadlab('analyse --low 1 --high 3 --player slim --json')).json().players).toEqual([
    {
      name: 'halving',
      mean: { value: 5 / 3, fraction: '5/3' },
      worstCase: 2,
      winChance: 1,
      distribution: [
        { turns: 1, probability: 1 / 3 },
        { turns: 2, probability: 2 / 3 },
      ],
    },
  ]);
  expect((await raadlab('analyse --high 1e15 --lang nl')).stdout).toMatch(
    /^SpelerRandom .* niet berekend/m,
  );
});

it('beats halving on the easy numbers', async () => {
  expect((await raadlab('solve --easy 50% --json')).json()).toMatchObject({
    mean: { fraction: '165353/19998' },
    halvingMean: { value: expect.closeTo(12.45, 2) },
  });
});

it.each([
  ['--high 10001', /limit for this strategy is 10,000/],
  ['--adversary --high 301', /limit for this strategy is 300/],
  ['--easy 1/2 --high 9998', /must hold all the easy numbers/],
  ['--column gok', /Give that with --picks/],
  ['--easy 50', /not a share/],
  ['--easy 1/0', /not a share/],
  ['--easy 0,5 --adversary', /Choose either/],
])('refuses solve %s', async (flags, cause) => {
  expect(await raadlab(`solve ${flags}`)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(cause),
  });
});

describe('a table of picks', () => {
  const solve = (content: string | Uint8Array) =>
    raadlab(['solve', '--high', '2000', '--picks', fileWith('picks', content), '--json']);

  it.each([
    ['one a row', '7\n7\n1000\n7\n'],
    [
      'a title, a header and typed numbers',
      'Klas 4b, week 2\r\n\r\nGetal\r\n7\r\n 7 \r\n1,000\r\n"7"',
    ],
    ['counts', '7,3\n1000,1\n12,0'],
    ['counts first', utf16('aantal\tgetal\n3\t7\n1\t1.000')],
    ['a class list', 'Nummer;Naam;Antwoord\n1;Ada;7\n2;Bo;7\n3;Cas;7\n4;Dex;1000'],
    ['a number in its title', 'Klas 3B;2024\n\ngetal;aantal\n7;3\n1000;1'],
    ['names', 'Ada;7\nBo;7\nCas;7\nDex;1000'],
    [
      'a form',
      'ID,Timestamp,Age,Your number\n1,1/2/25 9:00,15,7\n2,1/2/25 9:01,15,7\n3,1/2/25 9:01,16,7\n4,1/2/25 9:02,15,1000',
    ],
    [
      'a workbook',
      xlsx([
        ['number', 'count'],
        [7, 3],
        [1000, 1],
      ]),
    ],
  ])('is read with %s', async (_, content) => {
    expect((await solve(content)).json()).toMatchObject({
      mean: { fraction: '5/4' },
      secrets: [{ number: 7, chance: { fraction: '3/4' } }, { number: 1000 }],
    });
  });

  it('says when a first row is not counted', async () => {
    expect((await solve('zeven\n8\n9')).stderr).toMatch(
      /^Row 1 \("zeven"\) was taken for a heading.*\n2 picks/,
    );
  });

  it.each([
    ['7\n\n2,5\n8', /^Row 3: 2,5 is not a whole number/],
    ['getal\n2,5\n3,5', /^Row 2: 2,5 is not a whole number/],
    [xlsx([[7], [1.234]]), /^Row 2: 1.2340 is not a whole number/],
    ['7\n2001', /^Row 2: 2001 is too large/],
    ['7\nzeven', /^Row 2: "zeven" is not a number/],
    ['7;1\n8;-1', /^Row 2: -1 is too small/],
    ['7,1\n8,2\n9', /^Row 3: column 2 is empty/],
    ['1,200\n1,500', /^Row 1: 1,200 may be one number/],
    ['1;2;3\n4;5;6', /^Row 1: it is not clear which column/],
    ['Ada;15;7\nBo;16;8', /^Row 1: it is not clear which column/],
    ['getal\n', /no picks/],
    ['7;0', /no picks/],
  ])('is refused with its row: %#', async (content, cause) => {
    expect(await solve(content)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
  });
});
