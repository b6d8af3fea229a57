import MarkdownIt from 'markdown-it';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Task } from '../../../grading/assignment.ts';
import { words } from '../../state/language.ts';
import { studentText } from './words.ts';

// With HTML off, a statement can hold text and Markdown's own markup, and nothing that runs.
const markdown = new MarkdownIt({ html: false });

export function Statement({ title, statement }: Task): JSX.Element {
  const html = useMemo(() => markdown.render(statement), [statement]);
  return (
    <section class="card statement" aria-label={words(studentText).task} tabIndex={0}>
      <h2>{title}</h2>
      <div class="stack tight" dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
