import { unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { RaadlabError } from '../errors/error.ts';
import { LIMITS, requireSize } from '../limits.ts';

/** A sheet's XML is about ten times as long as the same table in CSV. */
const UNPACKED = { min: 0, max: 10 * LIMITS.tableBytes.max };

/** The cells of each sheet of an `.xlsx` file, as text. */
export async function readWorkbook(
  name: string,
  bytes: Uint8Array,
): Promise<{ sheet: string; grid: string[][] }[]> {
  try {
    requireSize(name, unpackedSize(bytes), UNPACKED);
    const sheets = await readExcelFile(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      sheet,
      grid: data.map((cells) => cells.map(asText)),
    }));
  } catch (cause) {
    throw cause instanceof RaadlabError
      ? cause
      : new RaadlabError('not-a-table', { name }, { cause });
  }
}

function unpackedSize(zip: Uint8Array): number {
  let total = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

function asText(cell: unknown): string {
  // 1.234 would read as 1234 further on; 1.2340 cannot.
  if (typeof cell === 'number') return String(cell).replace(/\.\d{3}$/, '$&0');
  return typeof cell === 'string'
    ? cell
    : cell === null
      ? ''
      : JSON.stringify(cell).replaceAll('"', '');
}
