import { useState } from 'preact/hooks';

const kept = new Map<string, unknown>();

/**
 * State that is still there after a visit to another page, but is never stored. One component owns
 * a key, and keeps to it while it is shown. Without a key this is plain state.
 */
export function useKept<Value>(
  key: string | undefined,
  initial: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(
    key !== undefined && kept.has(key) ? (kept.get(key) as Value) : initial,
  );
  const set = (next: Value): void => {
    if (key !== undefined) kept.set(key, next);
    setValue(() => next);
  };
  return [value, set];
}
