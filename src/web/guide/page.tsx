// The guide for teachers. It is in Dutch, whatever the language of the page.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import guide from '../../../docs/handleiding.md?raw';
import { Markdown } from '../parts/markdown.tsx';
import { hrefOf, param } from '../state/route.ts';

const [INTRO = '', ...CHAPTERS] = guide.replace(/^# .*/, '').split(/^(?=## )/m);

const titleOf = (chapter: string): string => /^## (.*)/.exec(chapter)?.[1] ?? '';

export function Page(): JSX.Element {
  const chosen = param('chapter');
  useEffect(() => document.getElementById(`chapter-${chosen}`)?.scrollIntoView(), [chosen]);
  return (
    <div class="stack guide" lang="nl">
      <Markdown text={INTRO} />
      <div class="row">
        {CHAPTERS.map((chapter, at) => (
          <a key={at} class="button" href={hrefOf('guide', { chapter: String(at + 1) })}>
            {titleOf(chapter)}
          </a>
        ))}
      </div>
      {CHAPTERS.map((chapter, at) => (
        <section key={at} id={`chapter-${at + 1}`} class="card">
          <Markdown text={chapter} />
        </section>
      ))}
    </div>
  );
}
