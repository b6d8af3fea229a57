import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readFolder } from '../../../assignments/own/folder/folder.ts';
import { FIRST_LANGUAGE } from '../../../assignments/own/languages/index.ts';
import type { Problem } from '../../../errors/error.ts';
import { Complaint } from '../../parts/controls.tsx';
import type { Dropped } from '../../parts/dropped.ts';
import { DropZone } from '../../parts/files.tsx';
import { asProblem } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import { add, open } from './desk.ts';
import { newDraft } from './drafts.ts';
import { SHIPPED } from './shipped.ts';
import { textsOf } from './texts.ts';
import { authorText } from './words.ts';

/** The ways to another assignment: a ready one, or a folder. */
export function Others(): JSX.Element {
  const text = words(authorText).other;
  const program = words(FIRST_LANGUAGE.programExample);
  const [refusal, setRefusal] = useState<Problem>();
  const take = (dropped: readonly Dropped[]): void => {
    setRefusal(undefined);
    textsOf(dropped).then(add, (error: unknown) => setRefusal(asProblem(error)));
  };
  return (
    <section class="card others">
      <h2>{text.title}</h2>
      <p>{text.adds}</p>
      <div class="row">
        {[words(FIRST_LANGUAGE.example), program, ...SHIPPED].map((texts) => (
          <button onClick={() => open(newDraft(texts))}>
            {texts === program ? text.program : words(readFolder({ path: '', texts }).task).title}
          </button>
        ))}
      </div>
      <p class="quiet">{text.public}</p>
      <DropZone label={text.drop} accept=".zip,.yaml,.yml,.py,.cs,.md" onDropped={take} />
      <Complaint problem={refusal} of={refusal} />
    </section>
  );
}
