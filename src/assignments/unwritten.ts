// Work that is still as the starter had it, in any language.

import { translated } from '../i18n/translated.ts';
import { told } from './telling.ts';

export interface Unwritten {
  readonly kind: 'not-written';
  readonly names: readonly string[];
}

interface Caused {
  readonly cause?: { readonly kind: string } | undefined;
}

export const UNWRITTEN = translated(
  ({ all }) =>
    ({ names }: Unwritten) =>
      told('Not written yet', `Not written yet: ${all(names)}.`, ''),
  ({ all }) =>
    ({ names }) =>
      told('Nog niet geschreven', `Nog niet geschreven: ${all(names)}.`, ''),
);

export function isUnwritten(cause: Caused['cause']): cause is Unwritten {
  return cause?.kind === 'not-written';
}

/** Of two findings with one cure, the first says it all, unless both list what is not written. */
export function joined<Finding extends Caused>(first: Finding, next: Finding): Finding {
  if (!isUnwritten(first.cause) || !isUnwritten(next.cause)) return first;
  const names = [...new Set([...first.cause.names, ...next.cause.names])];
  return { ...next, cause: { ...first.cause, names } };
}
