import type { JSX } from 'preact';
import { dataAmong } from '../../../assignments/own/folder/data.ts';
import { FILE_NAMES, languageOf, type FileName } from '../../../assignments/own/folder/folder.ts';
import { GUIDE } from '../../../assignments/own/folder/guide.ts';
import type { Snippets } from '../../../assignments/own/languages/language.ts';
import { Editor } from '../../parts/editor.tsx';
import { InView } from '../../parts/in-view.tsx';
import { words } from '../../state/language.ts';
import { remove, save } from './desk.ts';
import { withFile, type Draft } from './drafts.ts';
import { withBlanks } from './texts.ts';
import { authorText } from './words.ts';

const TRANSLATIONS: readonly FileName[] = ['statement.nl.md', 'statement.en.md'];

/** The files of a draft, one of them in an editor. */
export function Files({
  draft,
  name,
  faultyLines,
  onChoose,
}: {
  draft: Draft;
  name: FileName;
  faultyLines: readonly number[];
  onChoose: (name: FileName) => void;
}): JSX.Element {
  const text = words(authorText);
  const { texts } = draft;
  const data = Object.keys(dataAmong(texts));
  const translate = (file: FileName): void => {
    save(withFile(draft, file, ''));
    onChoose(file);
  };
  return (
    <div class="stack">
      <div class="row files" role="group" aria-label={text.files}>
        {FILE_NAMES.filter((one) => one in withBlanks(texts))
          .sort()
          .map((one) => (
            <button key={one} aria-pressed={one === name} onClick={() => onChoose(one)}>
              {one}
            </button>
          ))}
      </div>
      {data.length > 0 && <p class="quiet">{text.data(data.join(', '))}</p>}
      <InView of={name}>
        <p class="quiet">{text.about[roleOf(name)]}</p>
      </InView>
      <Editor
        key={`${draft.id} ${name}`}
        label={name}
        file={name}
        source={texts[name] ?? ''}
        onSource={(source) => save(withFile(draft, name, source))}
        faultyLines={faultyLines}
      />
      {name === 'assignment.yaml' && <Guide snippets={languageOf(texts).snippets} />}
      {name.startsWith('statement') && (
        <div class="row">
          {TRANSLATIONS.map((file) =>
            file in texts ? (
              file === name && (
                <button onClick={() => remove(draft, file)}>{text.removeFile(file)}</button>
              )
            ) : (
              <button onClick={() => translate(file)}>{text.addFile(file)}</button>
            ),
          )}
        </div>
      )}
    </div>
  );
}

function roleOf(name: FileName): keyof (typeof authorText.en)['about'] {
  if (name.startsWith('solution.')) return 'model';
  return name.startsWith('starter.')
    ? 'starter'
    : (name as FileName & `${string}.${'md' | 'yaml'}`);
}

function Guide({ snippets }: { snippets: Snippets }): JSX.Element {
  return (
    <details class="guide">
      <summary>{words(authorText).guide}</summary>
      <div class="stack tight">
        {words(GUIDE)(snippets).map(({ rule, example }) => (
          <>
            <p>{rule}</p>
            <pre>{example}</pre>
          </>
        ))}
      </div>
    </details>
  );
}
