import type { JSX } from 'preact';
import { words } from '../state/language.ts';
import { wayBackTo } from '../state/route.ts';
import { PAGES, shellText, type PageName } from '../words.ts';

const ICONS: Record<PageName, string> = {
  play: 'M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4',
  compare: 'M4 20v-6M9.3 20V5M14.7 20V9M20 20v-3',
  exam: 'M6 3h9l4 4v14H6zM9.5 11h6M9.5 15h6',
  houses: 'M3 11l9-8 9 8M5.5 9.5V21h13V9.5M10 21v-6h4v6',
  check: 'M4 13l5 5L20 6',
};

export function Home(): JSX.Element {
  const text = words(shellText);
  return (
    <>
      <div class="hero stack">
        <h1>{text.headline}</h1>
        <p class="quiet">
          {text.intro} {isSecureContext && text.offline}
        </p>
      </div>
      <div class="columns doors">
        {PAGES.map((page) => (
          <a key={page} class="card" href={wayBackTo(page)}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={ICONS[page]} />
            </svg>
            <h2>{text.pages[page].title}</h2>
            <p class="quiet">{text.pages[page].about}</p>
          </a>
        ))}
      </div>
    </>
  );
}
