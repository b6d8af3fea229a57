import type { JSX } from 'preact';
import { InView } from '../../parts/in-view.tsx';
import { words } from '../../state/language.ts';
import { recall } from '../../state/storage.ts';
import { codeKeyOf } from './handouts.ts';
import type { Placed } from './kinship.ts';
import type { Solution } from './solution.ts';
import { studentText } from './words.ts';

/** What became of the student's code when a handout came with a title that was here already. */
export function HandoutNews({
  placed,
  solution,
}: {
  placed: Placed;
  solution: Solution;
}): JSX.Element | null {
  const text = words(studentText);
  const { isCorrection, namesake } = placed;
  const theirs = namesake === undefined ? null : recall(codeKeyOf(namesake));
  if (!isCorrection && (!theirs || theirs === solution.source)) return null;
  return (
    <InView of={placed}>
      <p class="row notice">
        <span role="status">
          {namesake === undefined ? text.corrected : text.namesake(namesake)}
        </span>
        {theirs && <button onClick={() => solution.shelf.replace(theirs)}>{text.copyCode}</button>}
      </p>
    </InView>
  );
}
