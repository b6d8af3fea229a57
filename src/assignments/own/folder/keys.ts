/** The keys of `assignment.yaml`, by where they stand. */
export const KEYS = {
  top: ['title', 'credit', 'parts', 'words', 'ignore', 'decimals', 'order'],
  part: ['name', 'points', 'cases'],
  case: [
    'code',
    'input',
    'compare',
    'hidden',
    'name',
    'weight',
    'reply',
    'decimals',
    'order',
    'holds',
    'with',
    'without',
  ],
} as const;

export type Level = keyof typeof KEYS;

export function levelOf(word: string): Level | undefined {
  return (Object.keys(KEYS) as Level[]).find((level) => KEYS[level].some((key) => key === word));
}
