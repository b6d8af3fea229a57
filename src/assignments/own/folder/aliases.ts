import { isAlias, visit, type Alias, type Document, type Node } from 'yaml';
import { RaadlabError } from '../../../errors/error.ts';
import type { Line } from '../../../errors/topics/own.ts';
import { LIMITS, MEGABYTE } from '../../../limits.ts';

/**
 * What each alias stands for. The library would search the whole document for each, and is content
 * with aliases of aliases that stand for gigabytes.
 */
export function aliasesIn(document: Document, placeOf: (node: Node) => Line): Map<Alias, Node> {
  const anchored = new Map<string, Node>();
  const sizes = new Map<unknown, number>();
  const targets = new Map<Alias, Node>();
  let repeated = 0;
  visit(document, {
    Node(_key, node, ancestors) {
      if (node.anchor) {
        const [start = 0, end = 0] = node.range ?? [];
        anchored.set(node.anchor, node);
        sizes.set(node, end - start);
      }
      if (!isAlias(node)) return;
      const target = anchored.get(node.source);
      if (!target) return;
      targets.set(node, target);
      const size = sizes.get(target) ?? 0;
      for (const outer of ancestors) sizes.set(outer, (sizes.get(outer) ?? 0) + size);
      repeated += size;
      const { max } = LIMITS.aliasBytes;
      if (repeated > max)
        throw new RaadlabError('aliases-multiply', { ...placeOf(node), megabytes: max / MEGABYTE });
    },
  });
  return targets;
}
