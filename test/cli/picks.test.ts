import { expect, it } from 'vitest';
import { fileWith, raadlab } from '../support/cli.ts';
import { rowsXml, workbook } from '../support/files.ts';

const solve = (content: string | Uint8Array, flags = '') =>
  raadlab([
    'solve',
    '--picks',
    fileWith('picks', content),
    '--json',
    ...flags.split(' ').filter(Boolean),
  ]);

const STRAY = '<row r="1048576"><c r="XFD1048576"><v>5</v></c></row>';

// All made up, and all of them the picks 7, 7, 13 and 42.
it.each<[content: string | Uint8Array, said: string, flags?: string]>([
  [
    'Getal,Leeftijd\n7,15\n42,16\n7,15\n13,17',
    '4 picks, from column Getal.\nNot used: column Leeftijd.',
  ],
  ['klasnummer,gok\n1,7\n2,42\n3,7\n4,13', '4 picks, from column gok.'],
  ['klasnummer,gok\n1,7\n2,42\n3,7\n4,13', '4 gekozen getallen, uit kolom gok.', '--lang nl'],
  ['Student number;Your number\n31;7\n12;42\n5;7\n9;13', 'from column Your number.'],
  ['Huisnummer\tLievelingsgetal\n31\t7\n12\t42\n5\t7\n9\t13', 'from column Lievelingsgetal.'],
  ['Guess,Number of turns\n7,5\n42,6\n7,5\n13,7', '4 picks, from column Guess.'],
  [',gok\n0,7\n1,42\n2,7\n3,13', 'from column gok.'],
  [',0\n0,7\n1,42\n2,7\n3,13', '4 picks, from column 0.'],
  [',count\n7,2\n42,1\n13,1', 'from column 1, with their counts from column count.'],
  ['"","gok"\n"1",7\n"2",42\n"3",7\n"4",13', 'from column gok.'],
  ['"","x"\n"3",7\n"8",42\n"9",7\n"11",13', 'from column x.'],
  ['"","Var1","Freq"\n"1","7",2\n"2","13",1\n"3","42",1', 'counts from column Freq.'],
  ['getal;aantal\n7;2\n42;1\n13;1\nTotaal;4', 'Row 5 ("Totaal 4") was taken for a total'],
  ['number,students\n7,2\n42,1\n13,1\n,4', 'Row 5 ("4") was taken for a total'],
  ['Name,Pick\nAda,7\nBo,42\nCas,7\nDex,13\nAverage,17.25', 'taken for a total'],
  ['aantal;getal\n2;7\n1;42\n1;13\n4;Totaal', 'taken for a total'],
  ['7\n42\n7\n13\nTotal: 4', 'taken for a total'],
  ['Klas 4\n7\n42\n7\n13', 'Row 1 ("Klas 4") was taken for a heading'],
  ['7, 42, 7, 13\n', '4 picks, from one line.'],
  ['gok\n7;42;7;13', '4 picks, from one line.'],
  ['7 42 7 13', '4 picks, from one line.'],
  ['Anna: 7\nBram: 42\nNoor: 7\nSem: 13', '4 picks, each after a name.'],
  ['Anna: 7, Bram: 42, Noor: 7, Sem: 13', 'each after a name.'],
  ['Klas 4\nClaes, Anna: 7\nGroep 2: 42\nNoor:7\nSem = 13', 'each after a name.'],
  ['Anna - 7\nBram - 42\nNoor - 7\nSem - 13', 'each after a name.'],
  ['Anna 7\nBram de Wit 42\nNoor 7\nSem 13', 'each after a name.'],
  ['Pupil 1,7\nPupil 2,42\nPupil 3,7\nPupil 4,13', 'from column 2.'],
  ['7, 2\n42, 1\n13, 1', 'from column 1, with their counts from column 2.'],
  ['7, 42\n7, 13', 'from columns 1 and 2.', '--column all'],
  ['7,1\n42,1\n7,1\n13,1', '4 picks', '--count-column 2'],
  ['1,7\n2,42\n3,7\n4,13', 'from column 2.', '--column B'],
  ['x,y\n1,7\n2,42\n3,7\n4,13', 'from column y.', '--column Y'],
  ['x,y\n2,7\n1,42\n1,13', 'from column y, with their counts from column x.', '--count-column x'],
  ['gok,aantal\n7,5\n42,5\n7,5\n13,5', 'Not used: column aantal.', '--count-column geen'],
  [
    workbook(['', rowsXml([['gok'], [7], [42], [7], [13]]) + STRAY]),
    'Row 1048576 ("5") was taken for a stray cell beside the table, and not counted.\n4 picks, from column gok of sheet "B".',
  ],
])('reads table %#, and says how', async (content, said, flags) => {
  const { stderr, json } = await solve(content, flags);
  expect(stderr).toContain(said);
  expect(json()).toMatchObject({
    mean: { fraction: '7/4' },
    secrets: [{ number: 7, chance: { fraction: '1/2' } }, { number: 13 }, { number: 42 }],
    reading: { total: 4 },
  });
});

it.each<[content: string, cause: RegExp, flags?: string]>([
  ['7, 42\n7, 13', /^Row 2: 7 comes twice.*--column all/],
  ['x,y\n7,2\n42,1', /^Row 2: .* Choose column 1 \("x"\) or 2 \("y"\)/],
  ['gok 1;gok 2\n7;8\n9;10', /not clear which column/],
  ['Nummer,Resultaat\n1,7\n2,42\n3,7', /not clear which column/],
  ['klasnummer\n1\n2', /not clear which column/],
  ['x,gok\n5,\n9,', /not clear which column/],
  ['0,7\n1,42\n2,7', /not clear which column/],
  ['"gok"\n"1"\t7\n"2"\t42', /not clear which column/],
  [',gok\n0,zeven\n1,acht', /not clear which column/],
  ['getal,kinderen\n7,2\n42,1', /whether column kinderen says how often/],
  ['getal;aantal pogingen\n7;2\n42;1', /whether column aantal pogingen says how often/],
  ['Anna: 2,5\nBram: 3,5', /^Row 1: 2,5 is not a whole number/],
  ['Anna: 7\nBram: zeven\nNoor: 8', /^Row 2: "zeven" is not a number/],
  ['Ada;7\nBo;geen antwoord\nCas;8', /^Row 2: "geen antwoord" is not a number/],
  ['7, 42, 700', /^Row 1: 700 is too large/],
  [`7\n${'9'.repeat(30_000)}`, /^Row 2: "9{40}…" is not a number/],
  ['x,y\n7,2', /"z" does not name one column/, '--column z'],
  ['x,y\n7,2', /the same column/, '--column x --count-column 1'],
])('asks about table %#', async (content, cause, flags) => {
  expect(await solve(content, flags)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(cause),
  });
});
