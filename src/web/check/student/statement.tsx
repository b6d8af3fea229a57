import type { JSX } from 'preact';
import type { Task } from '../../../grading/assignment.ts';
import { bytesOf, type DataFiles } from '../../../runtimes/data-files.ts';
import { download } from '../../parts/files.tsx';
import { Markdown } from '../../parts/markdown.tsx';
import { words } from '../../state/language.ts';
import { studentText } from './words.ts';

export function Statement({
  title,
  statement,
  data = {},
}: Task & { data?: DataFiles | undefined }): JSX.Element {
  const files = Object.entries(data);
  return (
    <section class="card statement" aria-label={words(studentText).task} tabIndex={0}>
      <h2>{title}</h2>
      <Markdown text={statement} />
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
