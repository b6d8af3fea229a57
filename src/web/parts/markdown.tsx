import MarkdownIt from 'markdown-it';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

// With HTML off, a text can hold Markdown's own markup, and nothing that runs.
const markdown = new MarkdownIt({ html: false });

export function Markdown({ text }: { text: string }): JSX.Element {
  const html = useMemo(() => markdown.render(text), [text]);
  return <div class="stack tight prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
