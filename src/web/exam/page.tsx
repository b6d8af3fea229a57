import type { JSX } from 'preact';
import { worksheets, worksheetStack } from '../../exam/documents/worksheets.ts';
import { LIMITS } from '../../limits.ts';
import { Field, Tabs } from '../parts/controls.tsx';
import { downloadZip, openPage } from '../parts/files.tsx';
import { language, words } from '../state/language.ts';
import { choiceSetting, useSeed, wholeSetting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { Practice } from './practice.tsx';
import { examPageText } from './words.ts';

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, ['practise', 'print']);
  return (
    <>
      <Tabs view={view} labels={words(examPageText).views} />
      {view.value === 'print' ? <Printing /> : <Practice />}
    </>
  );
}

function Printing(): JSX.Element {
  const text = words(examPageText);
  const versions = wholeSetting('versions', text.fields.versions, 2, LIMITS.versions);
  const seed = useSeed();
  const order =
    versions.problem || seed.problem
      ? undefined
      : ([seed.value, versions.value, language.value] as const);
  return (
    <section class="card">
      <p>{text.printIntro}</p>
      <div class="fields">
        <Field setting={versions} />
        <Field setting={seed} />
      </div>
      {order && (
        <div class="row">
          <button class="primary" onClick={() => openPage(worksheetStack('sheet', ...order))}>
            {text.sheets}
          </button>
          <button onClick={() => openPage(worksheetStack('key', ...order))}>{text.keys}</button>
          <button
            onClick={() =>
              void downloadZip(
                'raadlab.zip',
                worksheets(...order).flatMap(({ sheet, key }) => [sheet, key]),
              )
            }
          >
            {text.zip}
          </button>
        </div>
      )}
    </section>
  );
}
