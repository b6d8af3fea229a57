import { isList, itemsOf, quoted, wholeIn, type Outcome } from '../../outcome.ts';

/** As Python would show it. An exception is its name. */
export function reprOf(outcome: Outcome): string {
  if (outcome === null) return 'None';
  if (typeof outcome === 'boolean') return outcome ? 'True' : 'False';
  // Twelve digits hide the noise of rounding, and show any difference that counts.
  if (typeof outcome === 'number') return String(Number(outcome.toPrecision(12)));
  if (typeof outcome === 'string') return quoted(outcome);
  const listed = (): string => itemsOf(outcome).map(reprOf).join(', ');
  if (isList(outcome)) return `[${listed()}]`;
  switch (outcome.kind) {
    case 'tuple':
      return `(${listed()}${outcome.items.length === 1 ? ',' : ''})`;
    case 'set':
      return outcome.items.length > 0 ? `{${listed()}}` : 'set()';
    case 'dict':
      return `{${outcome.items.map((pair) => itemsOf(pair).map(reprOf).join(': ')).join(', ')}}`;
    case 'object':
      return outcome.items.map((item) => (typeof item === 'string' ? item : reprOf(item))).join('');
    case 'whole':
      return String(wholeIn(outcome.text));
    case 'unfit':
      return outcome.text;
    case 'raises':
      return outcome.types[0] ?? '';
  }
}
