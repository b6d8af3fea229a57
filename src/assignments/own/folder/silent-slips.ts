// Slips that leave valid YAML, and often valid code too. Unnoticed, they test something else than
// the teacher meant, and the model still passes.

import { isMap, isScalar, visit, type Node, type Scalar } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import type { Line } from '../../../errors/topics/own.ts';
import { KEYS } from './keys.ts';
import { maskedLines } from './masked.ts';
import type { Yaml } from './yaml.ts';

/** In code, `hidden: true` may pass for an annotation. A real one has a value or names a type. */
const KEY_IN_CODE = new RegExp(
  `(?:^ *|\\)[,:]? +)(${KEYS.case.join('|')}):(?!.*=| *(?:int|str|float|bool|list|dict)\\b)(.?)`,
);
const SETTING = /^ *(hidden|compare|weight):(?:true|false|yes|no|ja|nee|value|output|[\d.,]+)$/;
const CRAMPED_IN_BRACES = /^\{ *(code):(?!.* for )\S/;

/** YAML takes an item or a cramped key that is indented too far for more of the text above it. */
export function refuseMergedItems(yaml: Yaml): void {
  visit(yaml.root, {
    // Where a whole list is taken for text, the slip is in its first dash.
    Pair: (_key, { key, value }) =>
      ['parts', 'cases'].includes(String(key)) && isScalar(value) ? visit.SKIP : undefined,
    Collection: (_key, { flow }) => (flow ? visit.SKIP : undefined),
    Scalar(_key, node) {
      if (node.type !== 'PLAIN') return;
      const { file, line } = yaml.placeOf(node);
      const column = yaml.columnOf(node);
      // Right under the code, `-x` is more code.
      const isItem = (text: string): boolean =>
        /^ *- /.test(text) || (/^ *-/.test(text) && text.indexOf('-') < column);
      const lines = maskedLines(yaml.typed(node));
      const at = lines.findIndex((text, at) => at > 0 && isItem(text));
      if (at > 0) throw new RaadlabError('items-merge', { file, line: line + at, above: line });
      const swallowed = lines.findIndex((text, at) => at > 0 && SETTING.test(text));
      const [, key] = SETTING.exec(lines[swallowed] ?? '') ?? [];
      if (key) throw new RaadlabError('colon-needs-space', { file, line: line + swallowed, key });
    },
  });
}

/** Below a `|` a dash may be meant as a minus, so there it is only worth a warning. */
export function lineOfStrayDash(code: string): number | undefined {
  const at = maskedLines(code).findIndex((text, at) => at > 0 && /^ *- /.test(text));
  return at > 0 ? at : undefined;
}

/** `isKeyed` says that the code stands behind `code:`. */
export function refuseKeysInCode(code: string, { file, line }: Line, isKeyed: boolean): void {
  const [, cramped] = CRAMPED_IN_BRACES.exec(code) ?? [];
  if (cramped && !isKeyed)
    throw new RaadlabError('colon-needs-space', { file, line, key: cramped });
  const lines = maskedLines(code);
  const hasClass = lines.some((text) => /^ *class /.test(text));
  for (const [at, text] of lines.entries()) {
    const [found = '', key, next] = KEY_IN_CODE.exec(text) ?? [];
    if (!key || (hasClass && found.startsWith(' '))) continue;
    const place = { file, line: line + at, key };
    if (isKeyed) throw new RaadlabError('key-in-value', place);
    if (key !== 'code') throw new RaadlabError('key-under-plain-case', place);
    throw new RaadlabError(next?.trim() ? 'colon-needs-space' : 'quoted-keys', place);
  }
}

/** `{"code": "f()"}` is a slip. `{'code': f(), 'length': g()}` is a dict that calls the work. */
export function refuseQuotedKeys(yaml: Yaml, node: Node | null): void {
  if (!isMap(node)) return;
  const isPlain = (value: unknown): value is Scalar => isScalar(value) && value.type === 'PLAIN';
  const isCall = (value: unknown): boolean => isPlain(value) && String(value.value).includes('(');
  const values = new Map(node.items.map(({ key, value }) => [String(key), value]));
  const code = values.get('code');
  if (!code) return;
  const isCodeText = isScalar(code) && !isPlain(code) && ![...values.values()].some(isCall);
  const hasSetting = [...values].some(
    ([key, value]) =>
      key !== 'code' && ['input', 'compare', 'hidden'].includes(key) && !isCall(value),
  );
  if (!node.flow || isCodeText || hasSetting)
    throw new RaadlabError('quoted-keys', { ...yaml.placeOf(node), key: 'code' });
}
