// All names, tables and chats here are made up.

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readingCodes } from '../../src/formats/codes/read.ts';
import { entriesIn, openSource, type ColumnChoice } from '../../src/debrief/sources.ts';
import { describeSource } from '../../src/debrief/words/sources.ts';
import { encodeTraining, entriesOf, parseTable } from '../../src/index.ts';
import { finish } from '../../src/work.ts';
import { utf16 } from '../support/files.ts';
import { trainings } from '../support/trainings.ts';

const A = 'RC22-2225-6222-HZT9';
const B = 'RC22-2225-6223-9N2G';
const HAND_OUT = 'RC22-2225-6222-39C6';
const BOTH = ['Bram A', 'Noor B'];
const NOBODY = ['? A', '? B'];

const symbols = (code: string) => code.replace(/[\s-]/g, '').toUpperCase();
const letters = { [symbols(A)]: 'A', [symbols(B)]: 'B' };

/** Each entry as "name code", with A and B for the two codes. */
async function read(content: string | Uint8Array, choice: ColumnChoice = {}) {
  const sources = finish(await openSource('codes', Buffer.from(content), choice));
  return entriesIn(sources).map(
    ({ name, code }) => `${name ?? '?'} ${letters[symbols(code)] ?? code}`,
  );
}

describe.each(readdirSync('test/houses/collected'))('%s', (file) => {
  const text = readFileSync(`test/houses/collected/${file}`, 'utf8');
  const expected =
    {
      'remarks.csv': ['bram@example.org A', 'noor@example.org B'],
      'two-name-columns.csv': ['Bram Claes A', 'Noor Claes B'],
      'twice.csv': [...BOTH, 'Bram A'],
    }[file] ?? BOTH;
  const separated = (by: string) => (file.endsWith('.csv') ? text.replace(/[;,]/g, by) : text);
  const retyped = (type: (code: string) => string) => text.replace(/RC22[- \w]{15}/g, type);

  it('reads the same however it is saved or typed', async () => {
    for (const content of [
      ...[';', ',', '\t'].map(separated),
      text.replaceAll('\n', '\r'),
      utf16(text.replaceAll('\n', '\r\n')),
      `Training van maandag\n\n${text}`,
      retyped((code) => code.toLowerCase().replaceAll('-', ' ')),
      retyped(symbols),
    ])
      expect(await read(content), String(content)).toEqual(expected);
  });
});

it.each([
  `Timestamp,Username,What is your name?,Your teacher's name,Training code\n2026/12/25 2:01:11 PM GMT+1,b@example.org,Bram,Smit,${A}\n2026/12/25 2:02:11 PM GMT+1,n@example.org,Noor,Maes,${B}`,
  `Id;Start time;Email;Name;Last modified time;Name1;Points - Name1;Code\n1;12/25/26 14:01;anonymous;;;Bram;0;${A}\n2;12/25/26 14:02;anonymous;;;Noor;0;${B}`,
  `Code;Naam van je school;Teamnaam;Leerlingnaam\n${A};Atheneum;Rood;Bram\n${B};College;Blauw;Noor`,
  `Hoe heet je docent?;Hoe heet je?;Plak hier je resultaat\nSmit;Bram;mijn code is ${A}\nMaes;Noor;${B}!`,
  `Naam;Hoe heet je?;Code\nBram;;${A}\nanoniem;Noor;${B}`,
  `Code;Naam;Code;Naam\n${A};Bram;${B};Noor`,
  `Groep 1;;;;Groep 2\nNaam;Code;Opmerking;;Naam;Code\nBram;${A};Snel;;Noor;${B}`,
  `Ronde 1\nNaam;Code\nBram;${A}\n\nHerkansing\nCode;Naam\n${B};Noor`,
  `Naam;Ronde 1;Ronde 2\nBram;${A};\nNoor;-;${B}`,
  `Naam;Code;Startcode\nBram;${A};${HAND_OUT}\nNoor;${B};${HAND_OUT}`,
  `Naam;Code\nBram;${A}\n${B};Noor`,
  `Naam;Code;Opmerking\nBram;${A};Snel\nNoor;;${B}`,
  `Bram;${A};;Noor;${B}`,
  `25-12-2026 14:01:11\tSmit\tBram\t${A}\tViel mee: goed te doen\n25-12-2026 14:02:11\tSmit\tNoor\t${B}\t`,
  `Huizen Kopen 14:00\nNaam;Code\nBram;${A}\nNoor;${B}`,
  `25-12-2026 14:00 - Huizen kopen\nNaam;Code\nBram;${A}\nNoor;${B}`,
  `\u200E[25/12/2026, 14:01:11] ~\u202FBram: ${A}\n[25/12/2026, 14:02:11] Noor: Hoi!\nHier is hij:\n${B}`,
  `12/25/26, 2:00\u202FPM - Smit added Bram\n12/25/26, 2:01\u202FPM - Bram: Voilà, ${A}\n12/25/26, 2:02\u202FPM - Noor: Super ${B} thanks`,
  `[25/12 14:01] Bram: nou, "makkelijk" hoor, ${A}\n[25/12 14:02] Noor: ${B}`,
  `[14:01] Bram: ${A}\nNoor ${B}`,
  `[Gisteren 14:01] Bram\n\nMijn code: ${A}\n like 1\n[Monday 2:02 PM] Noor\n${B}`,
  `Bram 14:01\n${A}\n\nNoor  25-12 14:02\ntot morgen om 9:00\n${B}`,
  `${A} by Bram\nBram\n14:01\n\n${A}\n\n${B} door Noor\nNoor\n14:02\n\n${B}`,
  `Bram\n25 december 14:01\n${A}\nNoor\nYesterday at 2:02 PM\n${B}`,
  `From Bram to Everyone: ${A}\nNoor aan Iedereen:\n${B}`,
  `[14:01] Bram: Hoi\nKijk eens: ${A}\n[14:02] Noor: ${B}`,
  `[14:01] Smit: van mijn tafel:\nBram ${A}\nNoor ${B}`,
  `14:01\nBram\n${A}\n14:02\nNoor\n${B}`,
  `14:01:11 Van Bram aan Iedereen:\n\t${A}\n14:02:40 Van Noor naar Smit (Privébericht):\n\t${B}`,
  `2026-12-25 14:01:11 From Bram to Everyone:\n\t${A}\n2026-12-25 14:02:11 From Noor to Everyone:\n\tReplying to "${A}"\n\t${B}`,
  `14:01:11\t From  Bram : ${A}\n14:02:40\t Van  Noor : ${B}`,
  `00:01:11\tBram:\t${A}\n00:02:40\tNoor:\t${B}`,
  `Bram to Everyone 2:01 PM\n${A}\nVan Noor aan Iedereen 14:02\n${B}`,
  `Bram: Hoi, mijn code is ${A}\nNoor: Hallo Smit, ${B}`,
  `1. Bram - ${A}\n2. ${B} (Noor)`,
  `Hoi, ik ben Bram en mijn code is ${A}\nNaam: Noor, code: ${B}`,
  `${A} Bram ${B} Noor`,
  `Codes\nBram\n${A}\nNoor\n${B}`,
  `${A}\nBram\n\n${B}\nNoor`,
  `Bram https://example.org/#/houses?code=${A}&lang=nl\nNoor: raadlab houses --resume ${B}`,
])('finds Bram and Noor in %j', async (text) => expect(await read(text)).toEqual(BOTH));

it.each([
  `Bedrijfsnaam;Code\nImmo Noord;${A}\nImmo Zuid;${B}`,
  `Naam docent;Code;Wat vond je ervan?\nSmit;${A};Pittig\nMaes;${B};Vlot`,
  `E-mail;Naam;Code\nanonymous;anonymous;${A}\nanonymous;anonymous;${B}`,
  `Naam (van je docent);Code\nSmit;${A}\nMaes;${B}`,
  `Naam 1;Naam 2;Code\nBram;Lars;${A}\nNoor;Mila;${B}`,
  `Immo Noord;Bram;${A}\nImmo Zuid;Noor;${B}`,
  `Hoi Smit, mijn code is ${A}\nKlaar! ${B}`,
  `Immo Noord\n${A}\n${B}`,
  `Smit\n${A}\nBram\n${B}\nNoor`,
])('gives no name rather than a guess in %j', async (text) =>
  expect(await read(text)).toEqual(NOBODY),
);

it.each([
  [`Achternaam;Tussenvoegsel;Roepnaam;Code\nBerg;van den;Bram;${A}`, 'Bram van den Berg'],
  [`Naam;Voornaam;Code\nClaes;Bram;${A}`, 'Bram Claes'],
  [`Name;First name;Code\nBram Claes;Bram;${A}`, 'Bram Claes'],
  [`Naam;Voor- en achternaam;Code\nLokaal 3;Bram Claes;${A}`, 'Bram Claes'],
  [`[14:01] Claes, Bram\n${A}`, 'Claes, Bram'],
  [`14:01:11 Van Van Dijk aan Iedereen: ${A}`, 'Van Dijk'],
  [`[14:01, 25-12-2026] +32 400 00 00 00: ${A}`, '+32 400 00 00 00'],
  [`ROOS ${A.replaceAll('-', ' ')}`, 'ROOS'],
  [`Anne-Roos-Marie ${A}`, 'Anne-Roos-Marie'],
])('reads the whole name in %j', async (text, name) =>
  expect(await read(text)).toEqual([`${name} A`]),
);

it.each([
  'RC22-2225-6222-HZT8',
  'RC22 2225 6222 HZTO',
  'rc2222256222hzt',
  'RC22-2225',
  'RC22',
  'C22-2225-6222-HZT9',
])('keeps the damaged %s on the first line', async (code) => {
  for (const between of [';', ' ', ': '])
    expect(await read(`Bram${between}${code}\nNoor${between}${B}`)).toEqual([
      `Bram ${code}`,
      'Noor B',
    ]);
  expect(await read(`${code}\n${B}`)).toEqual([`? ${code}`, '? B']);
});

describe('a name that stands with the code', () => {
  const ROOS = '[10:10, 05-10-2026] Roos Hendriks:';
  const owners = (text: string) =>
    entriesOf(parseTable(text)).map(
      ({ name, passedOver }) => `${name}${passedOver ? `, not ${passedOver}` : ''}`,
    );

  it.each([
    `${ROOS} Bram Claes: ${A}`,
    `${ROOS} Bram Claes ${A}`,
    `${ROOS} ${A} (Bram Claes)`,
    `${ROOS} dit is de code van Bram Claes: ${A}`,
    `[14:01] Roos Hendriks\nBram Claes: ${A}`,
    `14:01:11 From Roos Hendriks to Everyone: Bram Claes: ${A}`,
    `Roos Hendriks: Bram Claes: ${A}`,
  ])('beats the sender in %j, and that is said', (text) =>
    expect(owners(text)).toEqual(['Bram Claes, not Roos Hendriks']),
  );

  it.each(['Eindcode:', 'Huizen:', 'Fijn Weekend', 'Beste Jan', 'Dear Mr Smith', 'Roos Code:'])(
    'is not "%s"',
    (words) => expect(owners(`${ROOS} ${words} ${A}`)).toEqual(['Roos Hendriks']),
  );

  it('may lack its capital in a list, or have a remark', () => {
    expect(owners(`${ROOS} bram: ${A}\nnoor: ${B}`)).toEqual([
      'bram, not Roos Hendriks',
      'noor, not Roos Hendriks',
    ]);
    expect(owners(`${ROOS} Noor (4b): ${B}`)).toEqual(['Noor, not Roos Hendriks']);
  });

  it("does so on a list's first line, and for a sister", () => {
    expect(owners(`${ROOS} Bram Claes: ${A}\nNoor: ${B}\nRoos: ${B}`)).toEqual([
      'Bram Claes, not Roos Hendriks',
      'Noor, not Roos Hendriks',
      'Roos Hendriks',
    ]);
    expect(owners(`[14:01] Roos Claes: Bram Claes: ${A}`)).toEqual(['Bram Claes, not Roos Claes']);
  });

  it.each([
    [`Yesss ${A}`, 'Yesss'],
    [`Meneer Smit, ${A}`, 'Meneer Smit'],
    [`sam goed: ${A}`, 'sam goed'],
    [`Meneer: ${A}`, 'Meneer'],
    [`Mevrouw Jansen ${A}`, 'Mevrouw Jansen'],
  ])('is only mentioned where it may be no name: %s', (message, other) =>
    expect(owners(`${ROOS} ${message}`)).toEqual([`Roos Hendriks, not ${other}`]),
  );
});

it.each([
  `Piet Vrijdag: ${A}\nSam Goed: ${B}`,
  `Piet Vrijdag ${A}\n${B} Sam Goed`,
  `Piet\u00A0Vrijdag: ${A}\nSam\u202FGoed: ${B}`,
  `Piet Vrijdag;${A}\nSam Goed;${B}`,
  `Huiswerk Vrijdag\n\nPiet Vrijdag\n${A}\nSam Goed\n${B}`,
  `Piet Vrijdag 14:01\n${A}\nSam Goed vrijdag 14:02\n${B}`,
  `Piet Vrijdag\nVrijdag 14:01\n${A}\nSam Goed\n14:02\nHeel Goed! ${B}`,
])('takes an everyday word for a surname in %j', async (text) =>
  expect(await read(text)).toEqual(['Piet Vrijdag A', 'Sam Goed B']),
);

it("leaves out the trainer's own link and code, and says so", async () => {
  const link = `https://example.org/#/houses?code=${HAND_OUT}`;
  for (const text of [
    `[14:00] Smit: Begin hier: ${link}\n[14:01] Bram: ${A}\n[14:02] Noor: ${B}`,
    `[14:00] Smit: Startcode: ${HAND_OUT}\n[14:01] Bram: ${A}\n[14:02] Noor: van ${HAND_OUT} naar ${B}`,
    `${link}\nNaam;Code\nBram;${A}\nNoor;${B}`,
    `Smit: raadlab houses --resume ${HAND_OUT}\nBram\n${A}\nNoor\n${B}`,
  ]) {
    expect(await read(text), text).toEqual(BOTH);
    const [source] = finish(await openSource('codes', Buffer.from(text), {}));
    expect(describeSource(source!, 'en')).toContain('is left out (row 1).');
  }
  expect(await read(`[14:00] Smit: ${link}`)).toEqual([]);
  expect(await read(`Naam;Code\nBram;${A}\nNoor;${HAND_OUT}`)).toEqual([
    'Bram A',
    `Noor ${HAND_OUT}`,
  ]);
});

it('takes chosen columns by heading, letter or number', async () => {
  const text = `Kantoor;Stad;Ronde 1;Ronde 2\nNoord;Gent;${A};${B}`;
  expect(await read(text, { nameColumns: ['stad', 'a'], codeColumns: ['4'] })).toEqual([
    'Gent Noord B',
  ]);
  expect(await read(`Naam;Code;;Naam;Code\nBram;${A};;Noor;${B}`, { codeColumns: ['E'] })).toEqual([
    'Noor B',
  ]);
});

it('reads another kind of code the same way', () => {
  const kind = {
    prefix: 'H',
    isSound: (code: string) => code.endsWith('77'),
    isHandOut: () => false,
  };
  const [reading] = finish(readingCodes([parseTable('Hans habc defg hjkl mn77')], kind));
  expect(reading?.entries).toEqual([{ name: 'Hans', code: 'habc defg hjkl mn77', row: 1 }]);
});

it('pairs any code with its name, in any order of columns and any form', () => {
  const names = ['Roos', 'Ruben de Wit', 'Zoë ’t Hart', 'RENS', 'Jean-Luc'];
  const people = fc.array(fc.tuple(fc.constantFrom(...names), trainings(1).map(encodeTraining)), {
    minLength: 1,
    maxLength: 4,
  });
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  fc.assert(
    fc.property(people, order, fc.constantFrom('-', ' ', ''), (rows, columns, dash) => {
      const typed = rows.map(([name, code]) => ({ name, code: code.replaceAll('-', dash) }));
      const table = [
        ['Je naam', 'Code', 'Naam docent', 'Opmerking'],
        ...typed.map(({ name, code }) => [name, code, 'Smit', 'Vlot']),
      ];
      for (const lines of [
        table.map((cells) => columns.map((column) => cells[column]).join(';')),
        typed.map(({ name, code }) => `${name} ${code}`),
        typed.map(({ name, code }) => `${code} ${name}`),
        typed.map(({ name, code }) => `[14:01] ${name}\nHoi, dit is hem: ${code}`),
      ])
        expect(entriesOf(parseTable(lines.join('\n')))).toMatchObject(typed);
    }),
  );
});
