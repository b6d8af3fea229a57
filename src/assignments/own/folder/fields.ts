import { isMap, isScalar, isSeq, type Node } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import type { Line } from '../../../errors/topics/own.ts';
import { parsePoints } from '../../../grading/decisions/points.ts';
import type { Yaml } from './yaml.ts';

/** The values of a YAML mapping, by key. Each mistake is reported with its line. */
export class Fields {
  readonly #values = new Map<string, Node | null>();
  readonly #places = new Map<string, Line>();

  constructor(
    private readonly yaml: Yaml,
    private readonly node: Node | null,
    keys: readonly string[],
  ) {
    const needed = keys.includes('title') ? ['title', 'parts'] : keys;
    if (!isMap(node)) throw new RaadlabError('needs-keys', { ...yaml.placeOf(node), keys: needed });
    for (const { key, value } of node.items) {
      const name = isScalar(key) ? String(key.value) : yaml.sourceOf(key as Node | null);
      const place = yaml.placeOf((key as Node | null) ?? node);
      const cramped = keys.find((one) => name.startsWith(`${one}:`));
      if (cramped) throw new RaadlabError('colon-needs-space', { ...place, key: cramped });
      if (!keys.includes(name))
        throw new RaadlabError('unknown-key', {
          ...place,
          key: name,
          keys,
          isInBraces: node.flow === true,
        });
      if (this.#values.has(name))
        throw new RaadlabError('bad-yaml', { ...place, kind: 'twice', reason: name });
      this.#values.set(name, yaml.resolved(value));
      this.#places.set(name, place);
    }
  }

  /** The keys that are given, in their order. */
  get keys(): string[] {
    return [...this.#values.keys()];
  }

  placeOf(key: string): Line {
    return this.#places.get(key) ?? this.yaml.placeOf(this.node);
  }

  optional(key: string): Node | null {
    return this.#values.get(key) ?? null;
  }

  needed(key: string): Node {
    const node = this.optional(key);
    if (node && !(isScalar(node) && String(node.value).trim() === '')) return node;
    const code = this.#values.has(key) ? 'empty-value' : 'missing-key';
    throw new RaadlabError(code, { ...this.placeOf(key), key });
  }

  text(key: string): string {
    const node = this.needed(key);
    if (isScalar(node)) return String(node.value).trim();
    if ('flow' in node && node.flow) return this.yaml.sourceOf(node);
    throw new RaadlabError('needs-text', { ...this.placeOf(key), key });
  }

  /** Points, or a weight. */
  amount(key: string): number {
    const text = this.text(key);
    try {
      return parsePoints(key, text);
    } catch (cause) {
      throw new RaadlabError('bad-points', { ...this.placeOf(key), key, text }, { cause });
    }
  }

  list(key: string): (Node | null)[] {
    const node = this.needed(key);
    if (!isSeq(node)) throw new RaadlabError('needs-list', { ...this.placeOf(key), key });
    if (node.items.length === 0)
      throw new RaadlabError('empty-value', { ...this.placeOf(key), key });
    return node.items.map(this.yaml.resolved);
  }

  choice<Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    if (!this.#values.has(key)) return undefined;
    const text = this.text(key);
    const choice = choices.find((one) => one === text.toLowerCase());
    if (choice) return choice;
    throw new RaadlabError('bad-choice', { ...this.placeOf(key), key, text, choices });
  }
}
