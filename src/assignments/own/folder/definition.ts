// Reads `assignment.yaml`. Every value is text to begin with, so that `no` and `1.10` stay as typed.

import { isMap, isScalar, isSeq, type Node, type YAMLMap } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import { parsePoints } from '../../../grading/decisions/points.ts';
import { CREDITS, type Credit } from '../../../grading/scheme.ts';
import { LIMITS } from '../../../limits.ts';
import { Fields } from './fields.ts';
import { KEYS } from './keys.ts';
import { slipIn } from './outline.ts';
import { refuseKeysInCode, refuseMergedItems, refuseQuotedKeys } from './silent-slips.ts';
import { parseYaml, type Yaml } from './yaml.ts';

export const COMPARISONS = ['value', 'output'] as const;

/** A few lines of code that are run against the model and against the work. */
export interface Case {
  readonly code: string;
  /** What is typed when the code asks for input. */
  readonly input: string;
  readonly compare: (typeof COMPARISONS)[number];
}

/** What makes a case one of its part's checks. */
export interface Counted {
  /** The teacher's name for it, and else its number from 1. */
  readonly name: string;
  readonly weight: number;
  readonly isHidden: boolean;
}

export interface WrittenCase extends Case, Counted {
  /** The line on which its code starts. */
  readonly line: number;
}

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

const YES = ['true', 'yes', 'ja', 'on'];
const NO = ['false', 'no', 'nee', 'off'];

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
  const items = top.list('parts').map((node) => itemFields(yaml, node, KEYS.part));
  const parts = items.map((part) => {
    const name = part.text('name').replace(/\s+/g, ' ');
    if (names.size === names.add(name.toLowerCase()).size)
      throw new RaadlabError('part-twice', { ...part.placeOf('name'), name });
    const cases = part.list('cases');
    count += cases.length;
    if (count > LIMITS.cases.max)
      throw new RaadlabError('too-many-cases', { ...part.placeOf('cases'), max: LIMITS.cases.max });
    return { name, points: amountOf(part, 'points'), cases: casesOf(yaml, part, cases) };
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

function amountOf(fields: Fields, key: 'points' | 'weight'): number {
  const text = fields.text(key);
  try {
    return parsePoints(key, text);
  } catch (cause) {
    throw new RaadlabError('bad-points', { ...fields.placeOf(key), key, text }, { cause });
  }
}

function casesOf(yaml: Yaml, part: Fields, nodes: readonly (Node | null)[]): WrittenCase[] {
  const names = new Set<string>();
  const cases = nodes.map((node, at) => {
    const one = { name: String(at + 1), weight: 1, ...caseOf(yaml, node) };
    if (names.size === names.add(one.name.toLowerCase()).size)
      throw new RaadlabError('case-twice', { ...yaml.placeOf(node), name: one.name });
    return one;
  });
  if (cases.every(({ weight }) => weight === 0))
    throw new RaadlabError('weighs-nothing', part.placeOf('cases'));
  return cases;
}

function caseOf(
  yaml: Yaml,
  node: Node | null,
): Omit<WrittenCase, 'name' | 'weight'> & Partial<Counted> {
  const hasKeys = (map: YAMLMap): boolean =>
    map.items.some(
      ({ key }) => isScalar(key) && key.type === 'PLAIN' && /^[a-z]+$/i.test(String(key.value)),
    );
  if (!isMap(node) || !hasKeys(node)) {
    refuseQuotedKeys(yaml, node);
    return { ...codeIn(yaml, node, false), input: '', compare: 'value', isHidden: false };
  }

  const fields = itemFields(yaml, node, KEYS.case);
  return {
    ...codeIn(yaml, fields.needed('code'), true),
    input: inputOf(yaml, fields),
    compare: fields.choice('compare', COMPARISONS) ?? 'value',
    isHidden: YES.includes(fields.choice('hidden', [...YES, ...NO]) ?? ''),
    ...(fields.keys.includes('name') && { name: fields.text('name').replace(/\s+/g, ' ') }),
    ...(fields.keys.includes('weight') && { weight: amountOf(fields, 'weight') }),
  };
}

/** What YAML takes for a list or a mapping, such as `[a, b]` or `f({'a': 1})`, is code here. */
function codeIn(yaml: Yaml, node: Node | null, isKeyed: boolean): { code: string; line: number } {
  // YAML would join plain lines with spaces, where a teacher has left out the `|`.
  const isMarked = isScalar(node) && node.type !== 'PLAIN';
  const code = (isMarked ? String(node.value) : yaml.sourceOf(node)).trimEnd();
  const place = yaml.placeOf(node);
  if (!code.trim()) throw new RaadlabError('empty-value', { ...place, key: 'code' });
  const isBlock = isScalar(node) && node.type?.startsWith('BLOCK');
  const line = place.line + (isBlock ? 1 : 0);
  refuseKeysInCode(code, { ...place, line }, isKeyed);
  return { code, line };
}

function inputOf(yaml: Yaml, fields: Fields): string {
  const node = fields.optional('input');
  if (!node) return '';
  if (isSeq(node))
    return node.items
      .map((line) => `${isScalar(line) ? String(line.value) : yaml.sourceOf(line as Node)}\n`)
      .join('');
  const text = isScalar(node) ? String(node.value) : yaml.sourceOf(node);
  if (isScalar(node) && ['PLAIN', 'QUOTE_SINGLE'].includes(node.type ?? '') && text.includes('\\n'))
    throw new RaadlabError('unquoted-line-end', yaml.placeOf(node));
  return text;
}
