import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/formats/decode.ts';
import { parseTable, readSheets, readTable } from '../../src/formats/table.ts';
import { rowsXml, workbook } from '../support/files.ts';

const read = (content: string | Uint8Array, signal?: AbortSignal) =>
  readTable('table', Buffer.from(content), signal);

describe('bytes to text', () => {
  const little = (text: string) => Buffer.from(text, 'utf16le');
  const big = (text: string) => little(text).swap16();

  it.each(['7', '7\n', 'Zoë', 'Søren;7', '€ 7', '’t Hart', 'Łukasz', 'print("\x1b[1mé")\f\0'])(
    'reads %j in each form of Unicode',
    (text) => {
      for (const encode of [(each: string) => Buffer.from(each), little, big])
        for (const mark of ['', '\uFEFF']) expect(decodeText(encode(mark + text))).toBe(text);
    },
  );

  it.each([
    ['Zo\xeb', 'Zoë'],
    ['S\xf8ren\r\n', 'Søren\n'],
    ['\x80', '€'],
    ['\x92t Hart', '’t Hart'],
  ])('reads %j as Windows-1252', (bytes, text) => {
    expect(decodeText(Buffer.from(bytes, 'latin1'))).toBe(text);
  });

  it.each(['utf8', 'latin1'] as const)('finds the one accent at the end of long %s', (encoding) => {
    const text = `${'x = 1\n'.repeat(100_000)}# Zoë`;
    expect(decodeText(Buffer.from(text, encoding)).slice(-5)).toBe('# Zoë');
  });

  it('never misreads UTF-8', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (any) => {
        const text = `# a ${any.replaceAll('\r', '')}`;
        expect(decodeText(Buffer.from(text))).toBe(text);
      }),
    );
  });
});

describe('text', () => {
  const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;

  it('keeps what stands between quotes', () => {
    expect(parseTable('x, "a, ""b""", c "d"').rows[0]!.cells).toEqual(['x', 'a, "b"', 'c "d"']);
  });

  it('comes back as it was written, wherever a slice ends', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a", ;\t\n') }).map((text) => `<${text}>`);
    const line = fc.array(cell, { minLength: 2, maxLength: 4 });
    const marks = [
      fc.constantFrom(',', ';', '\t', ', '),
      fc.constantFrom('\n', '\r\n', '\r'),
    ] as const;
    fc.assert(
      fc.property(line, ...marks, (cells, delimiter, end) => {
        const written = cells.map(quoted).join(delimiter) + end;
        const count = Math.ceil(300_000 / written.length);
        const { rows } = parseTable(`sep=${delimiter[0]}${end}${written.repeat(count)}`);
        expect(new Set(rows.map((row) => JSON.stringify(row.cells)))).toEqual(
          new Set([JSON.stringify(cells)]),
        );
        expect([rows.length, rows.at(-1)!.number]).toEqual([count, count + 1]);
      }),
      { numRuns: 12 },
    );
  });

  it.each(
    [
      ['7\n'.repeat(500_001), /^Row 500001: .* more than 500,000 filled rows/],
      ['\r'.repeat(3_000_000), /more than 2,000,000 lines/],
      ['7,'.repeat(200_000), /^Row 1: .* more than 16,384 columns/],
      [`${'7,'.repeat(9999)}7\n`.repeat(201), /^Row 201: .* more than 2,000,000 cells/],
      [`7\n${'x'.repeat(100_000)}`, /^Row 2: a cell has more than 32,767 characters/],
      [`7\n${'x'.repeat(1_000_000)}`, /^Row 2: this row has more than 500,000 characters/],
      [`7\n"8\n${'9\n'.repeat(500_000)}`, /^Row 2: a quote opens/],
    ].map(([text, cause]) => ({ text: String(text), cause })),
  )('is refused: $cause', async ({ text, cause }) => {
    await expect(read(text)).rejects.toThrow(cause);
  });
});

describe('a workbook', () => {
  it('gives each kind of cell as text', async () => {
    const cells = [
      '<c r="A2" t="s"><v>1</v></c>',
      '<c r="B2" s="1"><v>45658.5</v></c>',
      '<c r="C2" s="2"><v>45658</v></c>',
      '<c r="D2" s="3"><f>3+4</f><v>7</v></c>',
      '<c r="E2" s="1"/>',
      '<c r="F2" t="b"><v>1</v></c>',
      '<c r="G2" t="e"><v>#N/A</v></c>',
      '<c r="H2" t="str"><f>A1</f><v>a_x000A_b</v></c>',
    ];
    const parts = {
      sharedStrings:
        '<sst><si><t/></si><si><r><t>Zo&#235; </t></r><r><t>&amp; Bo</t></r><rPh><t>x</t></rPh></si></sst>',
      styles:
        '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd\\-mm\\-yyyy"/><numFmt numFmtId="165" formatCode="[Red]0 &quot;d&quot;"/></numFmts>' +
        '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>' +
        '<cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>',
    };
    expect((await read(workbook([`<row r="2">${cells.join('')}</row>`], parts))).rows).toEqual([
      {
        number: 2,
        cells: [
          'Zoë & Bo',
          '2025-01-01T12:00:00.000Z',
          '2025-01-01T00:00:00.000Z',
          '7',
          '',
          'true',
          '',
          'a\nb',
        ],
      },
    ]);
  });

  it('gives every sheet that holds anything', async () => {
    expect(
      await readSheets('table', workbook([rowsXml([[7, 8], [9]]), '', rowsXml([['x']])])),
    ).toMatchObject([
      { sheet: 'A', rows: [{ cells: ['7', '8'] }, { cells: ['9', ''] }] },
      { sheet: 'C', rows: [{ cells: ['x'] }] },
    ]);
  });

  const styled = workbook([
    rowsXml([[7]]) +
      Array.from(
        { length: 100_000 },
        (_, at) => `<row r="${at + 2}" s="1"><c r="A${at + 2}" s="1"/></row>`,
      ).join(''),
  ]);

  it('passes over rows that only have a style', async () => {
    expect((await read(styled)).rows).toEqual([{ number: 1, cells: ['7'] }]);
  });

  it('stops when asked to, as text does', async () => {
    for (const content of [styled, '7\n'])
      await expect(read(content, AbortSignal.abort('stop'))).rejects.toBe('stop');
  });

  it('is refused where many rows reach far', async () => {
    const far = workbook(['<row><c r="XFD1"><v>1</v></c></row>'.repeat(200)]);
    await expect(read(far)).rejects.toThrow(/more than 2,000,000 cells/);
  });

  it.each([
    workbook(['<row><c><v>7</v></row>']),
    workbook(['<row><c t="s"><v>7</v></c></row>']),
    styled.slice(0, 300),
  ])('is refused when damaged: %#', (bytes) =>
    expect(read(bytes)).rejects.toThrow(/cannot be read as a table/),
  );
});
