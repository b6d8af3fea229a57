// Reads `assignment.yaml`. Every value is text to begin with, so that `no` and `1.10` stay as typed.

import type { Node } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import { CREDITS, type Credit } from '../../../grading/scheme.ts';
import { LIMITS } from '../../../limits.ts';
import { casesOf, type WrittenCase } from './case.ts';
import { Fields } from './fields.ts';
import { KEYS } from './keys.ts';
import { slipIn } from './outline.ts';
import { refuseMergedItems } from './silent-slips.ts';
import { wordingIn } from './wording.ts';
import { parseYaml, type Yaml } from './yaml.ts';

export type { Case, Counted, WrittenCase } from './case.ts';

export interface PartWith<Kind> {
  readonly name: string;
  readonly points: number;
  readonly cases: readonly Kind[];
}

export interface Definition {
  readonly title: string;
  readonly credit: Credit;
  readonly parts: readonly PartWith<WrittenCase>[];
}

/** Errors that say what came of a slip, and not always what it was. */
const VAGUE = [
  'bad-yaml',
  'needs-keys',
  'needs-list',
  'needs-text',
  'unknown-key',
  'missing-key',
  'empty-value',
];

/** `file` is what an error calls the text. */
export function readDefinition(file: string, text: string): Definition {
  try {
    return definitionIn(parseYaml(file, text));
  } catch (error) {
    const isVague = error instanceof RaadlabError && VAGUE.some((code) => code === error.code);
    throw (isVague ? slipIn(file, text) : undefined) ?? error;
  }
}

function definitionIn(yaml: Yaml): Definition {
  refuseMergedItems(yaml);
  const top = new Fields(yaml, yaml.root, KEYS.top);
  const names = new Set<string>();
  let count = 0;
  const title = top.text('title');
  const wording = wordingIn(yaml, top);
  const items = top.list('parts').map((node) => itemFields(yaml, node, KEYS.part));
  const parts = items.map((part) => {
    const name = part.text('name').replace(/\s+/g, ' ');
    if (names.size === names.add(name.toLowerCase()).size)
      throw new RaadlabError('part-twice', { ...part.placeOf('name'), name });
    const cases = part.list('cases');
    count += cases.length;
    if (count > LIMITS.cases.max)
      throw new RaadlabError('too-many-cases', { ...part.placeOf('cases'), max: LIMITS.cases.max });
    return { name, points: part.amount('points'), cases: casesOf(yaml, part, wording) };
  });
  if (parts.every(({ points }) => points === 0))
    throw new RaadlabError('worth-nothing', top.placeOf('parts'));
  const credit = top.choice('credit', CREDITS) ?? 'parts';
  return { title: title.replace(/\s+/g, ' '), credit, parts };
}

/** An item with a lone key that cannot stand alone has got a dash that it should not have. */
function itemFields(yaml: Yaml, node: Node | null, keys: readonly string[]): Fields {
  const fields = new Fields(yaml, node, keys);
  const [key, second] = fields.keys;
  if (key && key !== keys[0] && !second)
    throw new RaadlabError('dash-before-key', {
      ...fields.placeOf(key),
      key,
      first: keys[0] ?? '',
    });
  return fields;
}
