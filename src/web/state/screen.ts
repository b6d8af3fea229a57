import { signal, type ReadonlySignal } from '@preact/signals';

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const isMatch = signal(media.matches);
  media.addEventListener('change', ({ matches }) => (isMatch.value = matches));
  return isMatch;
}

export const prefersDark = matching('(prefers-color-scheme: dark)');
export const isNarrow = matching('(width < 40rem)');
