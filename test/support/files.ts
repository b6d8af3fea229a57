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

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The least that makes a workbook, from the XML of each sheet's rows. The sheets are A, B, ... */
export function workbook(
  sheets: string[],
  parts: { sharedStrings?: string; styles?: string } = {},
) {
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}.xml"/>`;
  const relations = [
    ...sheets.map((_, at) => relation(`r${at}`, 'worksheet', `worksheets/sheet${at + 1}`)),
    ...Object.keys(parts).map((part) => relation(part, part, part)),
  ];
  const names = sheets.map(
    (_, at) => `<sheet name="${'ABC'[at]}" sheetId="${at + 1}" r:id="r${at}"/>`,
  );
  return zip({
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${names.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relations.join('')}</Relationships>`,
    ...Object.fromEntries([
      ...sheets.map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet ${MAIN}><sheetData>${rows}</sheetData></worksheet>`,
      ]),
      ...Object.entries(parts).map(([part, xml]) => [`xl/${part}.xml`, xml]),
    ]),
  });
}

export function rowsXml(rows: (string | number)[][]) {
  const cell = (value: string | number, place: string) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const data = rows.map((cells, row) =>
    cells.length > 0
      ? `<row r="${row + 1}">${cells.map((value, column) => cell(value, 'ABCDEF'[column]! + (row + 1))).join('')}</row>`
      : '',
  );
  return data.join('');
}

export const xlsx = (rows: (string | number)[][]) => workbook([rowsXml(rows)]);
