// The files are made up, in the shapes that Moodle's and Canvas's export code writes.

import { describe, expect, it } from 'vitest';
import { withAdjustment } from '../../src/grading/decisions/adjustments.ts';
import { fillGradebook } from '../../src/grading/gradebooks/fill.ts';
import { platformFeedback, unplaced } from '../../src/grading/reports/platform-feedback.ts';
import type { Results } from '../../src/grading/results.ts';
import { utf16 } from '../support/files.ts';
import { graded, work } from './made-up.ts';

const fill = (results: Results, content: string | Uint8Array, column?: string) =>
  fillGradebook(results, { name: 'book.csv', bytes: Buffer.from(content), column }, 'en');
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
