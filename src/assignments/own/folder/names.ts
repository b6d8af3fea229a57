// A case with `with` or `without`.

import { isScalar, isSeq } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import type { Fields } from './fields.ts';
import type { Yaml } from './yaml.ts';

/** The names and keywords that the work's code must use, and those that it must not. */
export interface Names {
  readonly with: readonly string[];
  readonly without: readonly string[];
}

const KEYS = ['with', 'without'] as const;
const BESIDE = [...KEYS, 'name', 'weight', 'hidden'];
const NAME = /^[\p{L}_][\p{L}\p{M}\d_]*$/u;

/** The names, and as the case's `code` what it is called. Undefined for another kind of case. */
export function namesCaseIn(
  yaml: Yaml,
  fields: Fields,
): { names: Names; code: string } | undefined {
  const given = KEYS.filter((key) => fields.keys.includes(key));
  const [key] = given;
  if (!key) return undefined;
  const other = fields.keys.find((one) => !BESIDE.includes(one));
  if (other) throw new RaadlabError('case-of-its-own', { ...fields.placeOf(key), key, other });

  const listed = (list: (typeof KEYS)[number]): string[] => {
    if (!given.includes(list)) return [];
    const texts = isSeq(fields.needed(list))
      ? fields.list(list).map((node) => (isScalar(node) ? String(node.value) : yaml.sourceOf(node)))
      : fields.text(list).split(/ *, */);
    const text = texts.find((one) => !NAME.test(one));
    if (text === undefined) return texts;
    throw new RaadlabError('not-a-name', { ...fields.placeOf(list), key: list, text });
  };
  const names = { with: listed('with'), without: listed('without') };
  return { names, code: given.map((list) => `${list}: [${names[list].join(', ')}]`).join(', ') };
}
