import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromBase85, toBase85 } from '../../src/formats/base85.ts';

it('is Ascii85 with other digits', () => {
  // As Python's `base64.a85encode(b"Man is ...")` gives it, whose digits start at "!".
  const shifted = '9jqo^BlbCL/hR'.replace(/./g, (digit) =>
    String.fromCharCode(digit.charCodeAt(0) + 7),
  );
  expect(toBase85(Buffer.from('Man is ...'))).toBe(shifted.replaceAll('<', '~'));
});

it('gives any bytes back, from text that cannot end a script', () => {
  const byte = fc.oneof(fc.constantFrom(0, 255), fc.nat(255));
  fc.assert(
    fc.property(fc.array(byte), (values) => {
      const text = toBase85(Uint8Array.from(values));
      expect(text).toMatch(/^[(-;=-~]*$/);
      expect([...fromBase85(text)]).toEqual(values);
    }),
    { numRuns: 500 },
  );
});
