/** The items by their key, both in the order in which they come. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The items that pass the first of the tests that any item passes. */
export function firstFit<Item>(
  items: readonly Item[],
  ...tests: ((item: Item) => boolean)[]
): Item[] {
  const test = tests.find((one) => items.some(one));
  return test ? items.filter(test) : [];
}

/** The item with the highest first number; a tie goes to the next number, and then to the first. */
export function highest<Item>(
  items: readonly Item[],
  numbersOf: (item: Item) => readonly number[],
): Item | undefined {
  return items.toSorted((a, b) => {
    const theirs = numbersOf(b);
    return numbersOf(a).reduce((order, own, at) => order || (theirs[at] ?? 0) - own, 0);
  })[0];
}

/** `start`, and all that can be reached from it. */
export function reachable<Item>(start: Iterable<Item>, next: (item: Item) => Item[]): Item[] {
  const reached = new Set(start);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return [...reached];
}

/** The first item of each key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return Array.from(groupBy(items, keyOf).values(), ([first]) => first);
}
