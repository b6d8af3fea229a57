import { isList, itemsOf, wholeIn, type Outcome } from '../../outcome.ts';

/** As C# would have it in code. An exception is its name. */
export function literalOf(outcome: Outcome): string {
  // Twelve digits hide the noise of rounding, and show any difference that counts.
  if (typeof outcome === 'number') return String(Number(outcome.toPrecision(12)));
  if (outcome === null || typeof outcome !== 'object') return JSON.stringify(outcome);
  const listed = (): string => itemsOf(outcome).map(literalOf).join(', ');
  if (isList(outcome)) return `[${listed()}]`;
  switch (outcome.kind) {
    case 'tuple':
      return `(${listed()})`;
    case 'set':
      return braced(listed());
    case 'dict':
      return braced(outcome.items.map(entryOf).join(', '));
    case 'object':
      return outcome.items.map((one) => (typeof one === 'string' ? one : literalOf(one))).join('');
    case 'whole':
      return String(wholeIn(outcome.text));
    case 'unfit':
      return outcome.text;
    case 'raises':
      return outcome.types[0] ?? '';
  }
}

const braced = (items: string): string => (items ? `{ ${items} }` : '{ }');

function entryOf(pair: Outcome): string {
  const [key, value] = itemsOf(pair).map(literalOf);
  return `[${key ?? ''}] = ${value ?? ''}`;
}
