// One case of `assignment.yaml`.

import { isMap, isScalar, isSeq, type Node, type YAMLMap } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import type { Manner } from '../screens/reading.ts';
import type { Phrases } from '../screens/vocabulary.ts';
import { Fields } from './fields.ts';
import { KEYS } from './keys.ts';
import { namesCaseIn, type Names } from './names.ts';
import { refuseKeysInCode, refuseQuotedKeys } from './silent-slips.ts';
import { mannerIn, type Wording } from './wording.ts';
import type { Yaml } from './yaml.ts';

export const COMPARISONS = ['value', 'output', 'facts', 'text'] as const;

/** A few lines of code, or the whole program, run against the model and against the work. */
export interface Case extends Manner {
  /** Empty for the whole program. */
  readonly code: string;
  /** What is typed when the code asks for input. */
  readonly input: string;
  /** An expression that gives each answer after those. */
  readonly reply: string | null;
  readonly compare: (typeof COMPARISONS)[number];
  readonly phrases: Phrases;
  /** An expression that must be true in every run, in place of the comparison. */
  readonly holds?: string;
  /** With these nothing is run, and `code` is only what the case is called. */
  readonly names?: Names;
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

const YES = ['true', 'yes', 'ja', 'on'];
const NO = ['false', 'no', 'nee', 'off'];

/** Whether it is compared screen by screen. */
export function isDialogue({ compare, holds }: Pick<Case, 'compare' | 'holds'>): boolean {
  return holds === undefined && (compare === 'facts' || compare === 'text');
}

export function typedIn({ input }: Pick<Case, 'input'>): string[] {
  return input === '' ? [] : input.replace(/\n$/, '').split('\n');
}

export function casesOf(yaml: Yaml, part: Fields, wording: Wording): WrittenCase[] {
  const cases: WrittenCase[] = [];
  for (const node of part.list('cases')) {
    const one = caseOf(yaml, node, wording, cases);
    if (cases.some(({ name }) => name.toLowerCase() === one.name.toLowerCase()))
      throw new RaadlabError('case-twice', { ...yaml.placeOf(node), name: one.name });
    cases.push(one);
  }
  if (cases.every(({ weight }) => weight === 0))
    throw new RaadlabError('weighs-nothing', part.placeOf('cases'));
  return cases;
}

function caseOf(
  yaml: Yaml,
  node: Node | null,
  wording: Wording,
  before: readonly Case[],
): WrittenCase {
  const plain = {
    ...wording,
    name: String(before.length + 1),
    weight: 1,
    isHidden: false,
    input: '',
    reply: null,
  };
  const hasKeys = (map: YAMLMap): boolean =>
    map.items.some(
      ({ key }) => isScalar(key) && key.type === 'PLAIN' && /^[a-z]+$/i.test(String(key.value)),
    );
  if (!isMap(node) || !hasKeys(node)) {
    refuseQuotedKeys(yaml, node);
    return { ...plain, ...codeIn(yaml, node, false), compare: 'value' };
  }

  const fields = new Fields(yaml, node, KEYS.case);
  const has = (key: string): boolean => fields.keys.includes(key);
  const named = namesCaseIn(yaml, fields);
  if (named)
    return {
      ...plain,
      ...named,
      ...countedIn(fields),
      compare: 'value',
      line: yaml.placeOf(node).line,
    };

  // Right below a case with code, a lone key is that case's, with a dash too many.
  const [first = '', second] = fields.keys;
  const above = before.findLast(({ names }) => !names);
  const mayBeProgram = above ? above.code === '' : first !== 'hidden';
  if (!second && first !== 'code' && !mayBeProgram)
    throw new RaadlabError('dash-before-key', {
      ...fields.placeOf(first),
      key: first,
      first: 'code',
    });

  const isProgram = !has('code');
  const comparisons = isProgram ? COMPARISONS.filter((one) => one !== 'value') : COMPARISONS;
  const compare = fields.choice('compare', comparisons) ?? (isProgram ? 'facts' : 'value');
  const misplaced = ['reply', 'decimals', 'order'].find(
    (key) => has(key) && !(key === 'reply' ? isDialogue({ compare }) : compare === 'facts'),
  );
  if (misplaced)
    throw new RaadlabError('needs-facts', { ...fields.placeOf(misplaced), key: misplaced });
  return {
    ...plain,
    ...mannerIn(fields, wording),
    ...(isProgram
      ? { code: '', line: yaml.placeOf(node).line }
      : codeIn(yaml, fields.needed('code'), true)),
    compare,
    input: inputOf(yaml, fields),
    ...(has('reply') && { reply: codeIn(yaml, fields.needed('reply'), true).code }),
    ...(has('holds') && { holds: codeIn(yaml, fields.needed('holds'), true).code }),
    ...countedIn(fields),
  };
}

function countedIn(fields: Fields): Partial<Counted> {
  const has = (key: string): boolean => fields.keys.includes(key);
  return {
    isHidden: YES.includes(fields.choice('hidden', [...YES, ...NO]) ?? ''),
    ...(has('name') && { name: fields.text('name').replace(/\s+/g, ' ') }),
    ...(has('weight') && { weight: fields.amount('weight') }),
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
