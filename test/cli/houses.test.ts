import { describe, expect, it, vi } from 'vitest';
import { decodeTraining, encodeTraining, shouldBuy, type Pitfall } from '../../src/index.ts';
import { fileWith, raadlab, start } from '../support/cli.ts';
import { rowsXml, utf16, workbook, xlsx, zip } from '../support/files.ts';
import { played } from '../support/trainings.ts';

const EXAMPLE = 'houses --seed 50 --difficulty 5 --no-bonus';
const HAND_OUT = 'RC22-2225-6222-39C6';
const ALL_YES = 'RC22-2225-6222-HZT9';

describe('houses', () => {
  it("holds the exercise's dialogue, and asks again after a wrong answer", async () => {
    const input = '10\n\nmisschien\n NEE \nj\n\nn\nJa\ny\n';
    const { stdout, code } = await raadlab('houses --seed 50 --lang nl', { input });
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /10 is te groot[^]*Antwoord met j[^]*startbudget is 4500 euro\.\nJe doel:/,
    );
    expect(stdout).toContain(`Aanbod 2 van 20. Je budget: 3260 euro.
Huis met 2 slaapkamers en geen terras: 1240 euro
Wil je dit huis kopen? (j/n) 
Antwoord met j voor ja of n voor nee.
Wil je dit huis kopen? (j/n) n
`);
    expect(stdout).toMatch(/2 +2 +nee +1240 +nee\n[^]*gekochte huizen is 1200 euro/);
    expect(stdout).toContain(
      'Aanbod 1 (1240 euro): je kocht het, maar wachten was beter. Dat scheelt gemiddeld 0,64 huizen.',
    );
  });

  it('takes the defaults on Enter, and writes a Dutch mean', async () => {
    const input = `\n\nj\nn\nj\nj\nn\nj\n${'n\n'.repeat(14)}`;
    expect((await raadlab('houses --seed 50 --lang nl', { input })).stdout).toMatch(
      /7000 euro[^]*is 1322,5 euro/,
    );
  });

  it('has no mean where nothing was bought', async () => {
    const { json, stderr } = await raadlab(`${EXAMPLE} --json`, { input: 'n\n'.repeat(20) });
    expect(stderr).toContain('no mean price');
    expect(json()).toMatchObject({
      finished: true,
      averagePrice: null,
      offers: { length: 20 },
      review: { score: 0 },
    });
  });

  it('asks nothing about a house that is too dear', async () => {
    const { stdout } = await raadlab('houses --seed 50 --difficulty 9 --no-bonus', {
      input: 'y\ny\nn\nn\nn\n',
    });
    expect(stdout).toContain('1690 euros\nThis house is too dear for your budget.\n\nOffer 7');
  });

  it('goes from a hand-out, through input that ends, to the same result', async () => {
    expect((await raadlab(`${EXAMPLE} --hand-out --json`)).json().code).toBe(HAND_OUT);
    const first = await raadlab(`houses --resume ${HAND_OUT} --json`, { input: 'y\n' });
    expect(first.code).toBe(2);
    expect(first.json()).toMatchObject({
      finished: false,
      startBudget: 4500,
      budgetLeft: 3260,
      review: null,
    });
    const rest = await raadlab(`houses --resume ${first.json().code.toLowerCase()} --json`, {
      input: 'y\ny\n',
    });
    expect(rest.json()).toEqual(
      (await raadlab(`${EXAMPLE} --json`, { input: 'y\ny\ny\n' })).json(),
    );
  });

  it('shows the code on Ctrl-C', async () => {
    const { child, written, ended } = start(EXAMPLE);
    child.stdin.write('n\ny\n');
    await vi.waitUntil(() => written.stdout.includes('Offer 3'), 20_000);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      code: 130,
      stdout: expect.stringContaining('RC22-2225-6222-7KED'),
    });
  });

  it.each([
    ['--seed -1', /-1 is too small/],
    ['--seed 4294967296', /too large/],
    ['--difficulty 0', /0 is too small/],
    ['--goal x', /houses, bedrooms/],
    ['--resume RC22', /Copy it again/],
    [`--resume ${HAND_OUT} --no-bonus`, /Choose either/],
  ])('refuses %s', async (flags, cause) =>
    expect(await raadlab(`houses ${flags}`)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(cause),
    }),
  );
});

describe('debrief', () => {
  it('ranks by mistakes within groups, with shared ranks and unfinished ones last', async () => {
    const patient = encodeTraining(played(decodeTraining(HAND_OUT), shouldBuy));
    const idle = encodeTraining(played(decodeTraining(HAND_OUT), () => false));
    const { json, code } = await raadlab([
      'debrief',
      HAND_OUT,
      idle,
      ALL_YES,
      'R522-2222-3222-2JX5',
      patient,
      ALL_YES,
      '--json',
    ]);
    expect(code).toBe(0);
    expect(json().trainees).toMatchObject([
      { group: 1, rank: 1, code: patient, name: null },
      { group: 1, rank: 2, code: ALL_YES },
      { group: 1, rank: 2, code: ALL_YES },
      { group: 1, rank: 4, code: idle },
      { group: 1, rank: null, finished: false },
      { group: 2, rank: 1 },
    ]);
    expect(json().pitfalls[0]).toMatchObject({
      number: 1,
      wronglyBought: 2,
      totalCost: expect.closeTo(1.2728, 3),
    });
  });

  it.each([
    ['no header', `Zoë ’t Hart,${ALL_YES}`],
    [
      'a title, semicolons and stray spaces',
      `Groep 3, maandag\r\r Naam ; Code \r "Zoë ’t Hart"; ${ALL_YES.toLowerCase()} \r;\r`,
    ],
    ['UTF-16 with tabs', utf16(`code\tname\r\n${ALL_YES}\tZoë ’t Hart\r\n`)],
    ['Windows-1252', Buffer.from(`Zo\xeb \x92t Hart;${ALL_YES}`, 'latin1')],
    [
      'a form',
      `\uFEFFID,Start time,Email,Name,Wat is je naam?,Je code\n1,3/2/25 9:01,z@example.org,,Zoë ’t Hart,${ALL_YES}`,
    ],
    ['a name in parts', `Voornaam;Tussenvoegsel;Achternaam;Trainingscode\nZoë;’t;Hart;${ALL_YES}`],
    ['the start code too', `Naam;Startcode;Eindcode\nZoë ’t Hart;${HAND_OUT};${ALL_YES}`],
    ['a link for a code', `Naam;Code\nZoë ’t Hart;https://example.org/#/houses?code=${ALL_YES}`],
    ['a workbook', xlsx([['Groep 3'], [], ['Nr', 'Naam', 'Code'], [1, 'Zoë ’t Hart', ALL_YES]])],
  ])('reads a table with %s', async (_, content) => {
    const { json } = await raadlab(['debrief', fileWith('codes', content), '--json']);
    expect(json()).toMatchObject({
      trainees: [{ name: 'Zoë ’t Hart', code: ALL_YES }],
      problems: [],
    });
  });

  it('reads pasted lines of any shape', async () => {
    const lines = [
      `An, ${ALL_YES}`,
      `${ALL_YES}.`,
      `Bo: ${ALL_YES}`,
      `Cy;${ALL_YES}`,
      `Dex ${ALL_YES} Eef ${ALL_YES}`,
    ];
    const { json } = await raadlab(['debrief', fileWith('codes.txt', lines.join('\n')), '--json']);
    expect(json().trainees.map(({ name }: never) => name)).toEqual([
      'An',
      null,
      'Bo',
      'Cy',
      'Dex',
      'Eef',
    ]);
  });

  it('reports damaged codes by row, reads the rest, and keeps names from becoming formulas', async () => {
    const file = fileWith(
      'codes.xlsx',
      xlsx([
        [],
        ['naam', 'code'],
        ['Ada', 'weet niet'],
        [],
        ['=1+1', ALL_YES],
        ['Bo', ALL_YES.replace('Z', 'Y')],
        ['Cas'],
      ]),
    );
    const { code, stdout, stderr } = await raadlab(['debrief', file, '--csv', '--lang', 'nl']);
    expect(code).toBe(2);
    expect(stderr).toMatch(
      /uit kolom A \(naam\)\.\nRij 3, Ada: .*\nRij 6, Bo: .*typefout.*\nRij 7, Cas: .*ontbreekt.*\n$/,
    );
    expect(stdout).toContain("\r\n1;1;'=1+1;0,636");
  });

  it.each([
    ['', /no training codes/],
    [`a,"${ALL_YES}\nb,${ALL_YES}\n`, /Row 1: a quote/],
    [zip({ 'content.xml': '' }), /cannot be read as a table/],
    [new Uint8Array(21 * 2 ** 20), /limit is 20 MB/],
  ])('refuses an unusable file: %#', async (content, cause) => {
    expect(await raadlab(['debrief', fileWith('codes.csv', content)])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(cause),
    });
  });

  it('says which columns it used, and gives purchases, mean price and review', async () => {
    const file = fileWith('form.csv', `Bedrijfsnaam;Naam;Code\nImmo Noord;Bram;${ALL_YES}`);
    const { stdout, stderr } = await raadlab(['debrief', file]);
    expect(stderr).toBe('');
    expect(stdout).toContain('form.csv: 1 code from column C (Code), names from column B (Naam).');
    expect(stdout).toMatch(
      /Bram\n +Bought offers 1 \(1240 euros\), 2 .*Mean price: .*\n +Scored 3\./,
    );
  });

  it('asks whose a code is, and takes the answer', async () => {
    const file = fileWith('form.csv', `Immo Noord;Bram;${ALL_YES}`);
    const unsure = await raadlab(['debrief', file, '--json']);
    expect(unsure.json().trainees).toMatchObject([{ name: null }]);
    expect(unsure.stderr).toMatch(/not clear whose code is in row 1.*--name-column/);
    const told = await raadlab(['debrief', file, '--json', '--name-column', 'b']);
    expect(told.json()).toMatchObject({
      trainees: [{ name: 'Bram' }],
      sources: [{ nameColumns: [{ letter: 'B' }], codeColumns: [{ letter: 'C' }] }],
    });
    expect(await raadlab(['debrief', file, '--code-column', 'Eindcode'])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/no column "Eindcode".*A, B, C/),
    });
  });

  it('counts the same name and code once, and flags a name with two codes', async () => {
    const file = fileWith(
      'codes.txt',
      `Bram ${ALL_YES}\nbram ${ALL_YES.toLowerCase()}\nBram ${HAND_OUT}`,
    );
    const { json, stderr, code } = await raadlab(['debrief', file, '--json']);
    expect(code).toBe(0);
    expect(json()).toMatchObject({
      trainees: { length: 2 },
      repeatedNames: [{ name: 'Bram', codes: [ALL_YES, HAND_OUT] }],
    });
    expect(stderr).toContain('Bram has 2 different codes');
  });

  it('gives equal play an equal rank, also for a code that the shell split', async () => {
    const { json } = await raadlab(`debrief ${ALL_YES} RC22 2225 6223 PETL --json`);
    expect(json().trainees).toMatchObject([{ rank: 1 }, { rank: 1 }]);
  });

  it('puts first the pitfall that most fell into', async () => {
    const idle = encodeTraining(played(decodeTraining(HAND_OUT), () => false));
    const { pitfalls } = (
      await raadlab(['debrief', idle, ALL_YES, ALL_YES, ALL_YES, '--json'])
    ).json();
    const fallen = pitfalls.map((one: Pitfall) => one.wronglyBought + one.wronglyPassed);
    expect(new Set(fallen).size).toBeGreaterThan(1);
    expect(fallen).toEqual(fallen.toSorted((a: number, b: number) => b - a));
  });

  it('reads every sheet that has codes', async () => {
    const sheets = [
      [
        ['Naam', 'Postcode'],
        ['Smit', 9000],
      ],
      [
        ['Naam', 'Code'],
        ['Bram', ALL_YES],
      ],
      [['Noor', HAND_OUT]],
    ];
    const { json } = await raadlab([
      'debrief',
      fileWith('codes.xlsx', workbook(sheets.map(rowsXml))),
      '--json',
    ]);
    expect(json()).toMatchObject({ trainees: [{ name: 'Bram' }, { name: 'Noor' }], problems: [] });
  });

  it.each([
    ['codes', `Bram ${ALL_YES}\n`.repeat(10_001)],
    ['lines', `${'hoi\n'.repeat(100_000)}${ALL_YES}`],
    ['characters', `${'hoi '.repeat(100)}\n`.repeat(8000)],
    ['columns', `${'x;'.repeat(1000)}${ALL_YES}`],
  ])('refuses too many %s', async (what, content) => {
    expect(await raadlab(['debrief', fileWith('codes.csv', content)])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(`more than [\\d,]+ ${what}`),
    });
  });

  it('names a file that does not exist', async () => {
    expect((await raadlab('debrief nowhere.csv')).stderr).toMatch(
      /^nowhere\.csv: there is no such file/,
    );
  });
});
