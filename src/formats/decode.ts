import Encoding from 'encoding-japanese';

/** The detector's names, and TextDecoder's. Text that is none of these is Windows-1252. */
const UNICODE: Partial<Record<string, string>> = {
  UTF16LE: 'utf-16le',
  UTF16BE: 'utf-16be',
  UTF8: 'utf-8',
};

const [NUL, ESCAPE, SPACE] = [0x00, 0x1b, 0x20];
const TWO_WIDE_CHARACTERS = 4;

/** The text of a file, with every line end as a line feed. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, '\n');
}

/** The text of a file as people save it: UTF-8 or UTF-16, with or without BOM, or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const found = Encoding.detect(withoutStrayCodes(bytes), ['UTF16LE', 'UTF16BE', 'UTF8']);
  const decoder = new TextDecoder(UNICODE[String(found)] ?? 'windows-1252');
  // Unless it streams, Node 20 takes a short cut that reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** A program may hold a colour code or a zero, and one of either would sway the detector. */
function withoutStrayCodes(bytes: Uint8Array): Uint8Array {
  const masked = new Uint8Array(bytes);
  for (let at = 0; at < masked.length; at++) {
    if (masked[at] === ESCAPE || (masked[at] === NUL && at >= TWO_WIDE_CHARACTERS))
      masked[at] = SPACE;
  }
  return masked;
}
