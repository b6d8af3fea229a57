// Bytes as text, at five characters for four bytes. In base64 the whole app would not fit in 15 MB.
// It is Ascii85 with the digits from "(" to "|", but with "~" for "<", so that it can stand in HTML.

export function toBase85(bytes: Uint8Array): string {
  const padded = new Uint8Array(4 * Math.ceil(bytes.length / 4));
  padded.set(bytes);
  const [words, digits] = [new DataView(padded.buffer), new Uint8Array((5 * padded.length) / 4)];
  for (let group = 0; 4 * group < padded.length; group++) {
    let word = words.getUint32(4 * group);
    for (let place = 4; place >= 0; place--, word = Math.floor(word / 85))
      digits[5 * group + place] = 40 + (word % 85);
  }
  const length = digits.length - (padded.length - bytes.length);
  return new TextDecoder().decode(digits.subarray(0, length)).replaceAll('<', '~');
}

/** Its source is copied into the one file, so it may use nothing else of this module. */
export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const padded = text.replaceAll('~', '<').padEnd(5 * Math.ceil(text.length / 5), '|');
  const words = new DataView(new ArrayBuffer((4 * padded.length) / 5));
  for (let group = 0; 5 * group < padded.length; group++) {
    let word = 0;
    for (let place = 0; place < 5; place++)
      word = 85 * word + padded.charCodeAt(5 * group + place) - 40;
    words.setUint32(4 * group, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - (padded.length - text.length));
}
