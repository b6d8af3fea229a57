import type { JSX } from 'preact';
import type { EditsReport } from '../../../assignments/own/languages/edit.ts';
import { authoringText, editsSaid } from '../../../assignments/own/words/authoring.ts';
import { teacherText } from '../../../assignments/own/words/teacher.ts';
import { language, words } from '../../state/language.ts';

/** What `assignment test --edits` adds. */
export function Survivors({ report, file }: { report: EditsReport; file: string }): JSX.Element {
  return (
    <section class="card survivors">
      <h2>{words(authoringText).edits.title}</h2>
      <p role="status">{editsSaid(report, language.value)}</p>
      {report.survivors.map(({ line, before, after }) => (
        <div class="stack tight">
          <small class="quiet">{words(teacherText).inModel(file, line)}</small>
          <pre>{`- ${before}\n+ ${after}`}</pre>
        </div>
      ))}
    </section>
  );
}
