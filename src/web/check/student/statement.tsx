import MarkdownIt from 'markdown-it';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Task } from '../../../grading/assignment.ts';
import { bytesOf, type DataFiles } from '../../../runtimes/data-files.ts';
import { download } from '../../parts/files.tsx';
import { words } from '../../state/language.ts';
import { studentText } from './words.ts';

// With HTML off, a statement can hold text and Markdown's own markup, and nothing that runs.
const markdown = new MarkdownIt({ html: false });

export function Statement({
  title,
  statement,
  data = {},
}: Task & { data?: DataFiles | undefined }): JSX.Element {
  const files = Object.entries(data);
  const html = useMemo(() => markdown.render(statement), [statement]);
  return (
    <section class="card statement" aria-label={words(studentText).task} tabIndex={0}>
      <h2>{title}</h2>
      <div class="stack tight" dangerouslySetInnerHTML={{ __html: html }} />
      {files.length > 0 && (
        <>
          <p class="quiet">{words(studentText).dataFiles}</p>
          <div class="row">
            {files.map(([path, content]) => (
              <button
                key={path}
                onClick={() => download(path.replace(/.*\//, ''), bytesOf(content))}
              >
                {words(studentText).downloadData(path)}
              </button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
