// The keys of `assignment.yaml` that say how screens are read.

import { isMap, isScalar, isSeq, type Node } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import { keyOf } from '../../../formats/terms.ts';
import { LIMITS } from '../../../limits.ts';
import type { Manner } from '../screens/reading.ts';
import { meaningOf, type Meaning, type Phrases } from '../screens/vocabulary.ts';
import type { Fields } from './fields.ts';
import type { Yaml } from './yaml.ts';

export interface Wording extends Manner {
  readonly phrases: Phrases;
}

export function wordingIn(yaml: Yaml, top: Fields): Wording {
  const phrases = new Map<string, readonly [string, Meaning]>();
  const add = (list: Node | null, meaning: Meaning, owner: string): void => {
    for (const node of isSeq(list) ? list.items.map(yaml.resolved) : [list]) {
      // `winner: you` in a list is a phrase, whatever YAML takes it for.
      const phrase = (isScalar(node) ? String(node.value) : yaml.sourceOf(node)).trim();
      const [key, place] = [keyOf(phrase), yaml.placeOf(node)];
      if (!key) throw new RaadlabError('empty-phrase', { ...place, key: owner, text: phrase });
      const [, earlier = meaning] = phrases.get(key) ?? [];
      if (earlier !== meaning)
        throw new RaadlabError('phrase-twice', {
          ...place,
          text: phrase,
          key: String(earlier ?? 'ignore'),
        });
      if (phrases.set(key, [phrase, meaning]).size > LIMITS.phrases.max)
        throw new RaadlabError('too-many-phrases', { ...place, max: LIMITS.phrases.max });
    }
  };

  const words = top.keys.includes('words') ? top.needed('words') : null;
  if (words && !isMap(words)) throw new RaadlabError('needs-meanings', top.placeOf('words'));
  for (const { key, value } of words?.items ?? []) {
    const name = (isScalar(key) ? String(key.value) : yaml.sourceOf(key as Node)).trim();
    add(yaml.resolved(value), meaningOf(name), name);
  }
  if (top.keys.includes('ignore')) add(top.needed('ignore'), null, 'ignore');
  return { phrases: [...phrases.values()], ...mannerIn(top, { decimals: null, order: 'kept' }) };
}

export function mannerIn(fields: Fields, otherwise: Manner): Manner {
  const counts = Array.from({ length: LIMITS.decimals.max + 1 }, (_, count) => String(count));
  const decimals = fields.choice('decimals', counts);
  return {
    decimals: decimals === undefined ? otherwise.decimals : Number(decimals),
    order: fields.choice('order', ['kept', 'any'] as const) ?? otherwise.order,
  };
}
