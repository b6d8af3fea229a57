// Files that lie beside a program while it runs.

/** By their path in the working folder. The content is as `carried` gives it. */
export type DataFiles = Readonly<Record<string, string>>;

const ESCAPE = 0xdc00;
const ESCAPED = /[\udc80-\udcff]/u;

/**
 * Any bytes as a text that JSON can hold, without loss. UTF-8 stays readable. In other files each
 * byte past ASCII is a lone surrogate, as with Python's `surrogateescape`.
 */
export function carried(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const escaped = (byte: number): number => (byte < 0x80 ? byte : ESCAPE + byte);
    return Array.from(bytes, (byte) => String.fromCharCode(escaped(byte))).join('');
  }
}

export function bytesOf(content: string): Uint8Array<ArrayBuffer> {
  return ESCAPED.test(content)
    ? Uint8Array.from(content, (character) => character.charCodeAt(0) % ESCAPE)
    : new TextEncoder().encode(content);
}
