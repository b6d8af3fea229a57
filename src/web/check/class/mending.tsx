// A mended copy is kept from its first keystroke, also while the teacher is somewhere else.

import type { JSX } from 'preact';
import { digestOf } from '../../../formats/digest.ts';
import { unmended, withMending } from '../../../grading/decisions/revisions.ts';
import { faultyLines } from '../../../grading/reports/feedback.ts';
import { withStudent, type Graded } from '../../../grading/results.ts';
import { runtimeNamed } from '../../../runtimes/runtimes.ts';
import { Editor } from '../../parts/editor.tsx';
import { words } from '../../state/language.ts';
import type { Desk, StudentProps } from './desk.ts';
import { judgeRest } from './judging.ts';
import { undoably } from './undo.ts';
import { classText } from './words.ts';

const keyOf = (graded: Graded): string =>
  `${graded.key} ${digestOf(unmended(graded).map(({ text }) => text))}`;

/** The texts of a copy that is not checked yet. */
export function mendingOf(desk: Desk, graded: Graded): readonly string[] | undefined {
  const { mendings } = desk.marking.value;
  const hasAny = Object.keys(mendings).some((key) => key.startsWith(graded.key));
  return hasAny ? mendings[keyOf(graded)] : undefined;
}

export function keepMending(desk: Desk, graded: Graded, texts: readonly string[] | null): void {
  const key = keyOf(graded);
  desk.marking.edit((marking) => {
    const others = Object.entries(marking.mendings).filter(([other]) => other !== key);
    return { ...marking, mendings: Object.fromEntries(texts ? [...others, [key, texts]] : others) };
  });
}

/** Changes which program of a student counts, and judges that. */
export function revise(desk: Desk, { student }: Graded, edit: (one: Graded) => Graded): void {
  desk.change((results) => withStudent(results, student, edit));
  judgeRest(desk);
}

export function Mending({
  desk,
  results,
  graded,
  texts,
}: StudentProps & { texts: readonly string[] }): JSX.Element {
  const text = words(classText);
  const isChanged = graded.program.some((file, index) => file.text !== texts[index]);
  const close = (): void => keepMending(desk, graded, null);
  const judgeCopy = (): void => {
    if (isChanged) revise(desk, graded, (one) => withMending(one, texts));
    close();
  };
  return (
    <section class="card">
      <p>{text.aboutMending}</p>
      {graded.program.map(({ name, text: own }, file) => (
        <div key={name} class="stack tight">
          <code>{name}</code>
          <Editor
            label={name}
            file={name}
            source={texts[file] ?? ''}
            onSource={(source) => keepMending(desk, graded, texts.with(file, source))}
            faultyLines={texts[file] === own ? faultyLines(graded, file) : []}
          />
        </div>
      ))}
      <div class="row">
        <button class="primary" onClick={judgeCopy}>
          {runtimeNamed(results.runtime.name)?.runsInBrowser ? text.judgeCopy : text.keepCopy}
        </button>
        <button onClick={() => (isChanged ? undoably(desk, 'mending', close) : close())}>
          {text.cancel}
        </button>
      </div>
    </section>
  );
}
