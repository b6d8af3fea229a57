import type { JSX } from 'preact';
import { HANDOUT_EXTENSION } from '../../../assignments/own/handout.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { download } from '../../parts/files.tsx';
import { words } from '../../state/language.ts';
import { InTerminal } from '../in-terminal.tsx';
import { Statement } from './statement.tsx';
import { studentText } from './words.ts';

/** A handout in a language that the page cannot run: its task, and how to check the work. */
export function Elsewhere({ assignment }: { assignment: Assignment }): JSX.Element {
  const [text, task] = [words(studentText).elsewhere, words(assignment.task)];
  const { fileName, starter } = task;
  return (
    <div class="workbench">
      <Statement {...task} />
      <InTerminal
        why={text.why(assignment.runtime.name)}
        commands={[`check ${fileName} --assignment ${text.handout}${HANDOUT_EXTENSION}`]}
        then={text.names}
      >
        {starter.trim() !== '' && (
          <button onClick={() => download(fileName, starter)}>{text.starter}</button>
        )}
      </InTerminal>
    </div>
  );
}
