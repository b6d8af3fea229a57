// A document among the students may be a student, a student's report, or the teacher's.

import { LIKENESS, type Names } from '../intake/names.ts';
import type { Claim } from './layout.ts';

const SPREADSHEET = /\.(xls[xm]?|ods|csv|numbers)$/i;

/** The claims, with `Noor Aerts verslag.pdf` given to the `Noor Aerts.py` beside it. */
export function withDocumentsJoined(claims: readonly Claim[], names: Names): Claim[] {
  const keyOf = ({ above }: Claim, words: readonly string[]): string =>
    [...above, words.join(' ').toLowerCase()].join('/');
  const withCode = claims.filter(({ file }) => file.kind === 'source');
  const taken = new Set(withCode.map(({ student }) => student));
  const authors = new Map(
    withCode.map((one) => [keyOf(one, names.ownWords(one.student)), one.student]),
  );
  return claims.map((claim) => {
    if (!isDocument(claim) || taken.has(claim.student)) return claim;
    const words = names.ownWords(claim.student);
    // After a full name, words without a capital say what the document is.
    const name = words.slice(0, words.findLastIndex((word) => /^\p{Lu}/u.test(word)) + 1);
    const author = [words, name.length > 1 ? name : []]
      .filter((some) => some.length > 0)
      .map((some) => authors.get(keyOf(claim, some)))
      .find(Boolean);
    return author === undefined ? claim : { ...claim, student: author };
  });
}

/** Whether it is a document that is plainly no student's work: `Puntenlijst.pdf`, `Totaal.xlsx`. */
export function isTeachers(claim: Claim, { likeness, isCompound }: Names): boolean {
  if (!isDocument(claim) || likeness(claim.student) === LIKENESS.fullName) return false;
  return SPREADSHEET.test(claim.file.path) || isCompound(claim.student);
}

/** A file without code, whose own name stands for the student. */
export function isDocument({ file, above }: Claim): boolean {
  return file.kind === 'other' && file.steps.length === above.length + 2;
}
