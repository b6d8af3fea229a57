// The files are made up, in the shapes that Moodle's and Canvas's export code writes.

import { describe, expect, it } from 'vitest';
import { fillGradebook } from '../../src/grading/gradebooks/fill.ts';
import { realNamesIn, requireGradebook } from '../../src/grading/gradebooks/gradebook.ts';
import { platformFeedback, unplaced } from '../../src/grading/reports/platform-feedback.ts';
import type { Results } from '../../src/grading/results.ts';
import { utf16 } from '../support/files.ts';
import { graded, withAdjustment, work } from './made-up.ts';

const fill = (results: Results, content: string | Uint8Array, column?: string) =>
  fillGradebook(results, { name: 'book.csv', bytes: Buffer.from(content), column }, 'en');
const bookOf = (text: string) => ({ name: 'book.csv', bytes: Buffer.from(text) });
const refusal = (code: string) => expect.objectContaining({ code });

const MOODLE = await graded({
  'Ada de_Wit_11_assignsubmission_file/a.py': work(),
  'Bo Claes_12_assignsubmission_file/a.py': work('wrong two'),
  'Cas Dam_13_assignsubmission_file/a.py': work('numpy'),
  'Dex Eck_14_assignsubmission_file/a.py': work(),
  'Zoë Öz_15_assignsubmission_file/a.py': work(),
});
const CANVAS = await graded({
  'de_witada_LATE_11_901_a.py': work('wrong one'),
  'claesbo_12_902_a.py': work('wrong one'),
  'claesbo_12_905_a-1.py': work(),
  'damcas_13_text.html': 'text',
  'eckdex_14_904_a.py': work(),
});

describe('Moodle', () => {
  const sheet = (ada = ',', bo = ',') => {
    const [[adaMark, adaWords], [boMark, boWords]] = [ada, bo].map((cells) =>
      cells.split(/,(.*)/s),
    );
    return [
      '\uFEFFIdentifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments"',
      `"Participant 11","Ada de_Wit","two\r\nlines",${adaMark},100.00,Yes,-,${adaWords}`,
      `"Participant 12"," Bo  Claes","""x""",${boMark},100.00,Yes,"Friday, 9 October 2026, 10:22 AM",${boWords}`,
      '"Participant 13","Cas Dam",,40.00,100.00,Yes,-,mine',
      '"Participant 14","Dex Eck",,,100.00,No,-,',
      '"Participant 111","=Eva",,,100.00,Yes,-,',
      '',
    ].join('\n');
  };

  it('changes only marks and comments, and says who is left', () => {
    const results = withAdjustment(MOODLE, 'Ada de_Wit', 2, '=1+1 <b>\n& "more"');
    const { file, report } = fill(results, sheet(',', '50.00,'));
    expect(file.content).toBe(
      sheet(
        '66.67,"2 of 3 points<br>=1+1 &lt;b&gt;<br>&amp; ""more""<br>Your teacher gave this mark, in place of the 3 from the automatic check."',
        '33.33,"1 of 3 points<br>Wrong (en) (twee, line 2)"',
      ),
    );
    expect(report).toEqual({
      platform: 'Moodle',
      filled: ['Ada de_Wit', 'Bo  Claes'],
      replaced: ['Bo  Claes'],
      forGroup: [],
      withoutMark: ['Cas Dam'],
      locked: ['Dex Eck'],
      onlyInClass: ['Zoë Öz'],
      onlyInGradebook: ['=Eva'],
    });
  });

  const DUTCH =
    'Identificatie;Volledige naam;Cijfer;Maximaal cijfer;Laatst gewijzigd (beoordeling)\r\nDeelnemer15;Zoë Öz;MARK;7,50;-\r\n';
  it.each([
    ['UTF-16', utf16(DUTCH.replace('MARK', ''))],
    ['Windows-1252', Buffer.from(DUTCH.replace('MARK', ''), 'latin1')],
  ])('fills a Dutch worksheet that a spreadsheet saved as %s', (_, bytes) => {
    expect(fill(MOODLE, bytes).file.content).toBe(`\uFEFF${DUTCH.replace('MARK', '7,50')}`);
  });

  it.each(['Cijfer', 'Beoordeling'])('leaves a locked row under the Dutch heading %s', (mark) => {
    const rows = (ada: string) =>
      `Identificatie,"Volledige naam",Status,${mark},"Maximaal cijfer","Het cijfer kan gewijzigd worden"\nDeelnemer11,Ada,,${ada},"10,00",Ja\nDeelnemer12,Bo,,"4,00","10,00",Nee\n`;
    expect(fill(MOODLE, rows(''))).toMatchObject({
      file: { content: rows('"10,00"') },
      report: { locked: ['Bo'] },
    });
  });

  it('reads a maximum with any number of decimals, in either language', () => {
    const row = (mark: string, max: string) =>
      `Identifier;Grade;Maximum grade\nParticipant 12;${mark};${max}`;
    for (const [max, third] of [
      [1, '0.33'],
      [10, '3.33'],
      [100, '33.33'],
      [1000, '333.33'],
    ] as const)
      for (const decimals of [0, 1, 2, 3, 4, 5])
        for (const point of decimals === 0 ? '.' : '.,') {
          const written = max.toFixed(decimals).replace('.', point);
          expect(fill(MOODLE, row('', written)).file.content).toBe(
            row(third.replace('.', point), written),
          );
        }
  });

  it('does not call a mark replaced that had more decimals', () =>
    expect(
      fill(MOODLE, 'Identifier;Grade;Maximum grade\nParticipant 11;10,000;10,000').report.replaced,
    ).toEqual([]));

  it("gives a group's mark to its members, and not to the participant who has the group's id", async () => {
    const groups = await graded({
      'Team A_12_assignsubmission_file/a.py': work(),
      'Team B_7_assignsubmission_file/a.py': work('wrong two'),
    });
    const rows = (a: string, b: string) =>
      `Identifier,Group,Grade,Maximum grade\nParticipant 11,Team A,${a},3\nParticipant 12,Team B,${b},3\nParticipant 13,Team A,${a},3`;
    expect(fill(groups, rows('', '')).file.content).toBe(rows('3.00', '1.00'));
  });

  it("does not take the id of a group that the worksheet leaves out for a participant's", async () => {
    const groups = await graded({
      'Team A_7_assignsubmission_file/a.py': work(),
      'Team B_8_assignsubmission_file/a.py': work('wrong two'),
    });
    const rows = (bo: string) =>
      `Identifier,Full name,Group,Grade,Maximum grade\nParticipant 7,Ada,Team C,,3\nParticipant 8,Bo,Team B,${bo},3`;
    expect(fill(groups, rows(''))).toMatchObject({
      file: { content: rows('1.00') },
      report: { onlyInClass: ['Team A'], onlyInGradebook: ['Ada'] },
    });
  });

  it.each([
    ['Identifier,Grade,Scale\nParticipant 11,,good', 'no-maximum'],
    ['Identifier,Grade,Maximum grade\nParticipant 11,,10.000.000', 'unclear-maximum'],
    ['Identifier,Grade,Maximum grade\nParticipant 99,,10', 'other-class'],
    ['Student,ID,Section,A (1)\nPoints Possible,,,10\nAda,11,,', 'other-platform'],
    ['Naam,Cijfer\nAda,', 'not-a-gradebook'],
  ])('refuses %j', (text, code) => expect(() => fill(MOODLE, text)).toThrow(refusal(code)));

  it('names the feedback as its upload reads it', () => {
    const pages = platformFeedback(MOODLE, 'en')!;
    // Moodle takes the second of the parts between underscores for the id.
    expect(pages.map(({ name }) => name.split('_').slice(1).join('_'))).toEqual(
      [11, 12, 14, 15].map((id) => `${id}_assignsubmission_file/feedback.html`),
    );
    expect(unplaced(MOODLE)).toEqual(['Cas Dam']);
  });
});

describe('Canvas', () => {
  const book = (ada: string, bo: string) =>
    [
      'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5),"Werk, deel 1 (77)",Werk 2 (78),Werk 2 (79),Current Score',
      ',,,,,,Manual Posting,,,',
      '    Points Possible,,,,,5.00,20.00,1.00,1.00,(read only)',
      `"de Wit, Ada",11,007,ada,4B,3.00,${ada},,,60.00`,
      `"Claes, Bo",12,008,bo,4B,,${bo},,,`,
      '"Dam, Cas",13,009,cas,4B,,,,,',
      '"Eck, Dex",14,010,dex,4B,,EX,,,',
      '',
    ].join('\r\n');

  it.each(['Werk, deel 1 (77)', 'werk, deel 1', '77'])('fills the column %s', (column) => {
    expect(fill(CANVAS, book('', ''), column).file.content).toBe(book('13.33', '20.00'));
  });

  it.each([
    [undefined, /several assignments.*Quiz \(5\), Werk, deel 1/],
    ['Werk 2', /: Werk 2 \(78\) or Werk 2 \(79\)/],
    ['Current Score', /no single assignment "Current Score"/],
  ])('asks for the column, given %s', (column, message) =>
    expect(() => fill(CANVAS, book('', ''), column)).toThrow(message),
  );

  const short = (max: string, ...rows: string[]) =>
    ['Student;ID;Section;Werk (7)', `Points Possible;;;${max}`, ...rows].join('\n');

  it.each([
    ['1,000.00', '1000.00'],
    ['1.000,00', '1000,00'],
    ['1\u00A0000,00', '1000,00'],
    ['1000', '1000.00'],
    ['7,5', '7,50'],
  ])('reads the maximum %s', (max, mark) =>
    expect(fill(CANVAS, short(max, 'Claes, Bo;12;;')).file.content).toBe(
      short(max, `Claes, Bo;12;;${mark}`),
    ),
  );

  it.each([
    ['1,000', 'unclear-maximum'],
    ['10.000', 'unclear-maximum'],
    ['1.000.00', 'unclear-maximum'],
    ['0.00', 'no-maximum'],
  ])('refuses the maximum %s', (max, code) =>
    expect(() => fill(CANVAS, short(max, 'Claes, Bo;12;;'))).toThrow(refusal(code)),
  );

  it('leaves a student for whom the assignment is not meant', () =>
    expect(fill(CANVAS, short('10', 'Claes, Bo;12;;N/A')).report.locked).toEqual(['Claes, Bo']));

  it("does not take an anonymous code for a student's id", async () => {
    const rows = short('10', 'Claes, Bo;12345;;', 'Dam, Cas;13;;');
    const files = { 'anon_12345_901_a.py': work(), 'LATE_anon_aB3x9_902_a.py': '' };
    const anonymous = await graded(files);
    expect(() => fill(anonymous, rows)).toThrow(refusal('anonymous-assignment'));
    expect(
      fill(await graded({ ...files, 'damcas_13_903_a.py': work() }), rows).report.filled,
    ).toEqual(['Dam, Cas']);
  });

  it('refuses a column whose marks Canvas hides', () =>
    expect(() =>
      fill(
        CANVAS,
        short('10', ';;;Manual Posting (scores hidden from instructors)', 'Claes, Bo;12;;N/A'),
      ),
    ).toThrow(refusal('anonymous-assignment')));

  it('says which rows stand for a group, also once the students have their real names', async () => {
    const results = await graded({
      'debouwers_12_901_a.py': work(),
      'groep_1_13_902_a.py': work('wrong two'),
      'zoëöz_14_903_a.py': work(),
    });
    const renamed = {
      ...results,
      submissions: results.submissions.map((one) => ({ ...one, student: `Name ${one.id}` })),
    };
    const rows = (bo: string, cas: string, zoe: string) =>
      short(
        '3',
        'de Wit, Ada;1;;',
        `Claes, Bo;12;;${bo}`,
        `Dam, Cas;13;;${cas}`,
        `Öz, Zoë;14;;${zoe}`,
      );
    for (const one of [results, renamed])
      expect(fill(one, rows('', '', ''))).toMatchObject({
        file: { content: rows('3.00', '1.00', '3.00') },
        report: {
          forGroup: ['debouwers (Claes, Bo)', 'groep_1 (Dam, Cas)'],
          onlyInGradebook: ['de Wit, Ada'],
        },
      });
  });

  it('gives the real names, without a column', () => {
    expect(realNamesIn(bookOf(book('', ''))).get('11')).toBe('Ada de Wit');
    expect([...realNamesIn(bookOf('LastName,FirstName,ID\nAerts,Noor,1\n,Bo,2\n,,3'))]).toEqual([
      ['1', 'Noor Aerts'],
      ['2', 'Bo'],
    ]);
    expect(realNamesIn(bookOf('Identifier,Full name,Grade\nParticipant 1,Bo,')).size).toBe(0);
  });

  it('is a gradebook before a column is chosen', () => {
    expect(() => requireGradebook(bookOf(book('', '')))).not.toThrow();
    expect(() => requireGradebook(bookOf('student,score\nBo,1'))).toThrow(
      refusal('not-a-gradebook'),
    );
  });

  it('names the feedback after the attachment that counts', () => {
    expect(
      platformFeedback(CANVAS, 'en')!
        .map(({ name }) => name)
        .sort(),
    ).toEqual([
      'claesbo_12_905_feedback.html',
      'de_witada_LATE_11_901_feedback.html',
      'eckdex_14_904_feedback.html',
    ]);
  });
});
