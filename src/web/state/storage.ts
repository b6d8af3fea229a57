import { useState } from 'preact/hooks';

/** The version is that of the stored format: see docs/web.md. */
const PREFIX = 'raadlab.1.';

// A browser may refuse storage, or have none left. The page then works without it.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    return;
  }
}

/** Text that outlives a reload. */
export function useStored(key: string, fallback = ''): [string, (value: string) => void] {
  const [edited, setEdited] = useState<Partial<Record<string, string>>>({});
  const set = (value: string): void => {
    remember(key, value);
    setEdited((others) => ({ ...others, [key]: value }));
  };
  return [edited[key] ?? recall(key) ?? fallback, set];
}
