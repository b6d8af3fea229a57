import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cautionsOn } from '../../../assignments/own/cautions.ts';
import type { FileName, Folder } from '../../../assignments/own/folder/folder.ts';
import { teacherText } from '../../../assignments/own/words/teacher.ts';
import { LANGUAGES, type Language } from '../../../i18n/language.ts';
import { language, words } from '../../state/language.ts';
import { Statement } from '../student/statement.tsx';
import { remove, save } from './desk.ts';
import type { Draft } from './drafts.ts';
import { authorText } from './words.ts';

/** What students get to read in each language. It starts with the readers of the file `editing`. */
export function Preview({ folder, editing }: { folder: Folder; editing: FileName }): JSX.Element {
  const text = words(authorText).preview;
  const files = folder.statementFiles;
  const [chosen, setChosen] = useState<Language>();
  const reader =
    chosen ??
    [language.value, ...LANGUAGES].find((one) => files[one] === editing) ??
    language.value;
  return (
    <div class="stack tight">
      <div class="row readers" role="group" aria-label={text.title}>
        <b>{text.title}</b>
        {LANGUAGES.map((one) => (
          <button aria-pressed={one === reader} onClick={() => setChosen(one)}>
            {text.readers[one]} <small class="quiet">{files[one]}</small>
          </button>
        ))}
      </div>
      <Statement {...folder.task[reader]} data={folder.data} />
    </div>
  );
}

export function Cautions({
  draft,
  folder,
  onEdit,
}: {
  draft: Draft;
  folder: Folder;
  onEdit: (file: FileName) => void;
}): JSX.Element {
  const text = words(authorText);
  const cautions = cautionsOn(folder, language.value, draft.translation === 'behind').filter(
    ({ code }) => code !== 'stale-statement' || draft.translation !== 'approved',
  );
  return (
    <>
      {cautions.map(({ code, file, message }) => (
        <div class="notice stack tight" role="status">
          <p>
            <b>{words(teacherText).warning}.</b> {message}
          </p>
          {code === 'stale-statement' && (
            <div class="row">
              <button onClick={() => onEdit(file)}>{text.editFile(file)}</button>
              {file !== 'statement.md' && (
                <button onClick={() => remove(draft, file)}>{text.removeFile(file)}</button>
              )}
              <button onClick={() => save({ ...draft, translation: 'approved' })}>
                {text.approve}
              </button>
            </div>
          )}
        </div>
      ))}
    </>
  );
}
