// A handout as the value of a link's parameter.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { RaadlabError } from '../../errors/error.ts';
import { LIMITS } from '../../limits.ts';

/** Browsers take far longer addresses, but mail and learning platforms cut them off. */
const LONGEST = 8000;

/** Undefined where the handout is too large for a link. */
export function packed(handout: string): string | undefined {
  const bytes = deflateSync(strToU8(handout), { level: 9 });
  if ((bytes.length * 4) / 3 > LONGEST) return undefined;
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replace(/=+$/, '');
}

export function unpacked(value: string): string {
  try {
    const binary = atob(value.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    if (bytes.length <= LIMITS.handoutBytes.max / 1000) return strFromU8(inflateSync(bytes));
  } catch (cause) {
    throw new RaadlabError('damaged-link', {}, { cause });
  }
  throw new RaadlabError('damaged-link', {});
}
