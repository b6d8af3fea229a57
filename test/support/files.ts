import { strToU8, zipSync } from 'fflate';

export const zip = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [
        name,
        typeof data === 'string' ? strToU8(data) : data,
      ]),
    ),
  );

export const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

/** The least that makes a workbook. */
export function xlsx(rows: (string | number)[][]) {
  const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (value: string | number, place: string) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const data = rows.map((cells, row) =>
    cells.length > 0
      ? `<row r="${row + 1}">${cells.map((value, column) => cell(value, 'ABCDEF'[column]! + (row + 1))).join('')}</row>`
      : '',
  );
  return zip({
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Type="${RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${MAIN}><sheetData>${data.join('')}</sheetData></worksheet>`,
  });
}
