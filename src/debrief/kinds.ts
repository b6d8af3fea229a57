// Which codes to look for in what was collected: those of a training, of homework, or both.

import { HOMEWORK_CODE } from '../exam/homework/code.ts';
import { requireSearchable, scanning } from '../formats/codes/rows.ts';
import { hasPrefix, symbolsOf, type CodeKind, type Found } from '../formats/codes/scan.ts';
import { isSound } from '../formats/codes/symbols.ts';
import type { Table } from '../formats/table.ts';
import { TRAINING_CODE } from '../houses/code.ts';
import { inTurn, type Work } from '../work.ts';

const KINDS = [TRAINING_CODE, HOMEWORK_CODE];

const ownKind = (code: string): CodeKind | undefined =>
  KINDS.find(({ prefix }) => hasPrefix(code, prefix));

export const ANY_CODE: CodeKind = {
  prefix: KINDS.map(({ prefix }) => prefix).join(''),
  isSound,
  isHandOut: (code) => ownKind(code)?.isHandOut(code) ?? false,
  isMadeFor: (code, name) => ownKind(code)?.isMadeFor?.(code, name) ?? false,
  isLookAlike: (text) => KINDS.some((kind) => kind.isLookAlike?.(text)),
};

/**
 * A damaged code is known by its first letter and its shape, which other words may
 * have too. So a kind is only looked for where the sheets show that it is there.
 */
export function* kindIn(sheets: readonly Table[]): Work<CodeKind> {
  requireSearchable(sheets);
  const scanned = yield* inTurn(sheets.map((sheet) => scanning(sheet, ANY_CODE)));
  const found = scanned.flat().flatMap(({ codes }) => codes);
  const sound = found.filter(({ isSound }) => isSound);
  const evidence: readonly Found[] = sound.length > 0 ? sound : found;
  const [kind = TRAINING_CODE, other] = KINDS.filter(({ prefix }) =>
    evidence.some(({ code }) => hasPrefix(symbolsOf(code), prefix)),
  );
  return other ? ANY_CODE : kind;
}
