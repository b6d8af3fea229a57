import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import {
  answerExam,
  answerTable,
  examVersions,
  wordWorksheets,
  worksheets,
} from '../../src/index.ts';

const textOf = (markup: string) =>
  markup.replace(/<style>[^]*<\/style>/, '').replace(/<[^>]+>/g, ' ');

it('marks a sheet and its key alike, and keeps the set code off the sheet', () => {
  const [set, other] = [worksheets('b4821', 40, 'en'), worksheets('B4822', 40, 'en')];
  expect(new Set([...set, ...other].map(({ mark }) => mark)).size).toBe(80);
  for (const { version, mark, sheet, key } of set) {
    const label = `Version ${version} · mark ${mark}`;
    const sides = sheet.content.split('class="side"').slice(1);
    expect(sides.map((side) => side.includes(label) && side.includes('Name:'))).toEqual([
      true,
      true,
    ]);
    expect(key.content).toContain(label);
    expect(key.content).toContain('set code B4821');
    expect(sheet.name + sheet.content).not.toContain('4821');
  }
  expect(worksheets('B4821', 1, 'en', { n: 100 })[0]!.mark).not.toBe(set[0]!.mark);
});

it('has a row of answers for each version', () => {
  const rows = answerTable('B4821', 30, 'nl').content.split('<tr>').slice(2).map(textOf);
  expect(rows).toHaveLength(30);
  for (const [at, task] of examVersions('B4821', 30).entries()) {
    const { easyCount, turnCounts, formulaBound, worstCase } = answerExam(task);
    const turns = turnCounts.join('\\D+');
    expect(rows[at]).toMatch(
      new RegExp(
        `^ +${at + 1} .*= ${easyCount} .* ${turns} .* m = ${formulaBound} +${worstCase}\\s+$`,
      ),
    );
  }
});

it('writes Word files with equations, and the same words', async () => {
  const files = await wordWorksheets('B4821', 1, 'nl', { n: 100_000 });
  expect(files.map(({ name }) => name)).toEqual([
    'versie-01.docx',
    'versie-01-antwoorden.docx',
    'antwoorden.docx',
  ]);
  const [sheet, key, table] = files.map(({ content }) =>
    Object.entries(unzipSync(content))
      .filter(([name]) => /document\.xml$|header\d|docProps/.test(name))
      .map(([, bytes]) => strFromU8(bytes))
      .join(''),
  );
  const { mark } = worksheets('B4821', 1, 'nl', { n: 100_000 })[0]!;
  expect(sheet).toMatch(/<m:oMath>.*<m:sSup>/);
  expect(sheet!.match(new RegExp(`Versie 1 · kenmerk ${mark}|Naam:`, 'g'))).toHaveLength(4);
  expect(sheet).not.toMatch(/B4821|→|\$/);
  for (const part of [mark, 'setcode B4821, n = 100000', '6 → 3 → 4 → 5', '49.999', '≤'])
    expect(key).toContain(part);
  expect(table).toContain('m = 18');
});
