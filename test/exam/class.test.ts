// A made-up class, from what each pupil types to what their teacher sees.

import { describe, expect, it } from 'vitest';
import { afterCheck, NOT_BEGUN, resultOf } from '../../src/exam/steps/progress.ts';
import * as lab from '../../src/index.ts';
import { fileWith, raadlab } from '../support/cli.ts';

const HOMEWORK = { setCode: 'K77', own: { digits: 4, high: 9, secret: 8, n: 26 } };
const RIGHT: lab.Working = {
  ...{ equal: ['9'], rising: ['6'], falling: ['7'], total: ['22'] },
  ...{ series: ['5 8', '5 7 8', '5 7 9 8'], turnCounts: ['2, 3 of 4'] },
  ...{ powers: ['16', '32'], bound: ['6'] },
  ...{ table: ['25 12 6 3 1'], worstCase: ['5'], reason: ['full-half'] },
};

/** The code of a pupil who checks each of these in turn. What is left out is right. */
function codeOf(name: string, ...checks: lab.Working[]): string {
  const answers = lab.answerExam(lab.homeworkTask(HOMEWORK, name));
  const questions = ([0, 1, 2, 3] as const).map((question) => {
    const progress = (checks.length > 0 ? checks : [{}]).reduce(
      (before, typed) =>
        afterCheck(answers, question, { ...before, working: { ...RIGHT, ...typed } }),
      NOT_BEGUN,
    );
    return resultOf(answers, question, progress);
  });
  return lab.encodeHomework(lab.homeworkResult(HOMEWORK, name, questions as never));
}

const BRAM = codeOf('Bram Claes', { equal: ['10'], falling: ['6'], total: ['10+6+6=22'] });
const UNMENDED = { bound: ['4+1=5'], reason: [] };
const ROOS = codeOf('Roos Hendriks', { ...UNMENDED, equal: ['10'] }, UNMENDED);
const PIET = codeOf('Piet Vrijdag', { series: ['5', '5 7', '5 7 9'], turnCounts: ['1, 2, 3'] });
const SAM = codeOf('Sam Goed', { falling: ['6'], total: ['21'], table: ['25 13 7 4 2 1'] });
const ZOE = codeOf('Zoë de Wit', { total: ['9+6+7=21'], powers: ['4', '5'], worstCase: ['6'] });

describe('five pupils who hand in through a chat', () => {
  const chat = () =>
    fileWith(
      'chat.txt',
      [
        '[09:00, 05-10-2026] Smit: https://example.org/#/exam?view=pupil&seed=K77',
        `[10:10, 05-10-2026] Roos Hendriks: Bram Claes: ${BRAM}`,
        `Piet Vrijdag: ${PIET}`,
        `Roos Hendriks: ${ROOS}`,
        `[10:12, 05-10-2026] +31 6 00000000: Sam Goed: ${SAM}`,
        `[10:15, 05-10-2026] Zoë de Wit: Tadaa: ${ZOE}`,
      ].join('\n'),
    );

  it('stand in a grid with each missed step, and under each slip', async () => {
    const { stdout, stderr } = await raadlab(['debrief', chat()]);
    expect(stderr).toBe('');
    expect(stdout).toContain(`
name           1a  1b  1c  1d  2a  2b  3a  3b  4a  4b  4c
Bram Claes      0   ✓   0   ✓   ✓   ✓   ✓   ✓   ✓   ✓   ✓
Piet Vrijdag    ✓   ✓   ✓   ✓   2   ✓   ✓   ✓   ✓   ✓   ✓
Roos Hendriks   ✓   ✓   ✓   ✓   ✓   ✓   ✓   0   ✓   ✓   –
Sam Goed        ✓   ✓   0   ✓   ✓   ✓   ✓   ✓   1   ✓   ✓
Zoë de Wit      ✓   ✓   ✓   0   ✓   ✓   0   ✓   ✓   0   ✓
missed by       1   0   2   1   1   0   1   1   1   1   1
`);
    expect(stdout).toContain('goes down to 0 (2 pupils).\n    Bram Claes and Sam Goed\n');
    // Roos made this slip too, and mended it.
    expect(stdout).toContain('only zeros (1 pupil).\n    Bram Claes\n');
  });

  it('have their steps in the spreadsheet and in JSON', async () => {
    const { stdout } = await raadlab(['debrief', chat(), '--csv', '--lang', 'nl']);
    const [head, bram] = stdout.split('\r\n').map((row) => row.split(';'));
    expect(
      ['naam', '1b punten', '1c punten', '1c fout'].map((title) => bram![head!.indexOf(title)]),
    ).toEqual(['Bram Claes', '1', '0', 'het getal gemist dat afloopt tot 0']);
    const [{ slips, pupils }] = (await raadlab(['debrief', chat(), '--json'])).json().homework;
    expect(slips[0]).toMatchObject({
      slip: 'misses-final-zero',
      names: ['Bram Claes', 'Sam Goed'],
    });
    expect(pupils[1].questions[1].steps[0]).toEqual({
      step: 'series',
      points: 2,
      slip: 'wrong-end',
    });
  });
});

it('shows what a code of format 1 can tell of its steps', async () => {
  const { stdout } = await raadlab('debrief H7AB-4SD3-UV6J-94SP');
  expect(stdout).toMatch(/94SP( +✓){6}( +–){2}( +✓){3}\n[^]*starts with H holds no steps/);
  expect((await raadlab('debrief H79Y-NWV5-P8L7-YLFE')).stdout).toMatch(
    /YLFE( +\?){11}\nmissed by( +\?){11}\n/,
  );
});

describe('the number that a code draws from its name', () => {
  const names = (text: string) => lab.entriesOf(lab.parseTable(text)).map(({ name }) => name);
  const warnings = async (text: string) =>
    (await raadlab(['debrief', fileWith('a.txt', text)])).stderr;

  it.each([
    `[14:01] Roos: Bram Claes\n${BRAM}\n[14:02] Sam Goed: Kijk Eens: ${SAM}`,
    `[14:01] Roos: deze is van Bram Claes ${BRAM}\n[14:02] Sam Goed: ${SAM}`,
    `Immo Noord;Bram Claes;${BRAM}\nImmo Zuid;Sam Goed;${SAM}`,
    `Naam 1;Naam 2;Code\nLars;Bram Claes;${BRAM}\nSam Goed;Mila;${SAM}`,
    `Smit\n\nLars\n${BRAM}\nBram Claes\nSam Goed\n${SAM}\nMila`,
  ])('chooses between the names in %j', async (text) => {
    expect(names(text)).toEqual(['Bram Claes', 'Sam Goed']);
    expect(await warnings(text)).toBe('');
  });

  it('finds a name that looks like everyday words', () => {
    expect(names(`[14:01] Roos: Mine Yilmaz: ${codeOf('Mine Yilmaz')}\nsam goed: ${SAM}`)).toEqual([
      'Mine Yilmaz',
      'sam goed',
    ]);
  });

  it("warns of another's code, of either format", async () => {
    expect(await warnings(`[14:01] Roos: ${BRAM}`)).toMatch(
      /^The code of Roos was made under another name/,
    );
    expect(await warnings('Roos: H79Y-NWV5-P8L7-YLFE')).toMatch(/^The code of Roos/);
    expect(await warnings('Zoë de Wit: H79Y-NWV5-P8L7-YLFE')).toBe('');
    expect(await warnings(`Roos: ${BRAM}\nBram Claes: ${BRAM}`)).toMatch(
      /^[^\n]*same code[^\n]*made for Bram Claes.\n$/,
    );
    expect(await warnings(`Naam;Code\nRoos;Bram Claes: ${BRAM}`)).toContain(
      'Listed under Bram Claes (row 2), and not under "Roos"',
    );
  });

  it('does not warn of the same name in another form', async () => {
    const rows = [
      `Claes, Bram (4B);${BRAM}`,
      `Hendriks Roos 4B;${ROOS}`,
      `ZOE DE WIT;${ZOE}`,
      `Sam;Sam Goed: ${SAM}`,
      `Noor Maes;${codeOf('Noor')}`,
      `piet@example.org;${PIET}`,
    ];
    expect(await warnings(['Naam;Code', ...rows].join('\n'))).toBe('');
  });

  it('takes equal codes for no copy where both names give them', () => {
    const codes = new Map<string, string>();
    const twin = Array.from({ length: 200 }, (_, at) => `Pupil ${at}`).find((name) => {
      const code = codeOf(name);
      return codes.has(code) || !codes.set(code, name);
    })!;
    const code = codeOf(twin);
    const { homework, otherNames } = lab.debrief(
      [twin, codes.get(code)].map((name) => ({ name, code })),
    );
    expect(homework[0]!.pupils).toHaveLength(2);
    expect([...homework[0]!.sharedCodes, ...otherNames]).toEqual([]);
  });
});
