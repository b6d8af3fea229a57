import type { JSX } from 'preact';
import { htmlOf } from '../../exam/documents/html.ts';
import { papersOf } from '../../exam/documents/papers.ts';
import { filesOf, type Format } from '../../exam/documents/worksheets.ts';
import { versionsIn, type PrintedSet } from '../../exam/sets/printed-set.ts';
import { isSameSet } from '../../exam/sets/saved-set.ts';
import { parseSetSeed } from '../../exam/sets/set-code.ts';
import { describeSet, worksheetText } from '../../exam/words/worksheet.ts';
import { LIMITS } from '../../limits.ts';
import { Alert, Field, JobStatus } from '../parts/controls.tsx';
import { download, openPage } from '../parts/files.tsx';
import { ForgetButton } from '../parts/undo.tsx';
import { useJob } from '../state/job.ts';
import { language, words } from '../state/language.ts';
import { hrefOf, route, setParams, type Params } from '../state/route.ts';
import { wholeSetting } from '../state/settings.ts';
import { OwnNumbers } from './own-numbers.tsx';
import { forgetPrinted, handedOut, notePrinted, printedSets } from './remembered.ts';
import { newSet, taskParams, taskSettings, useSetSeed } from './settings.ts';
import { examPageText } from './words.ts';

export function Printing(): JSX.Element {
  const text = words(examPageText);
  const versions = wholeSetting('versions', text.fields.versions, 2, LIMITS.versions);
  const seed = useSetSeed(text.fields.seed, parseSetSeed, lastPrinted);
  const { settings, numbers: own } = taskSettings();
  const set =
    versions.problem || seed.problem || !own
      ? undefined
      : { seed: seed.value, count: versions.value, own };
  return (
    <>
      <section class="card">
        <p>{text.print.intro}</p>
        <div class="fields">
          <Field setting={versions} />
          <Field setting={seed} />
          <button class="beside" onClick={() => setParams(newSet())}>
            {text.print.newSet}
          </button>
        </div>
        {typeof seed.value === 'bigint' && <p class="quiet">{words(worksheetText).numbered}</p>}
        {handedOut.all.some(({ setCode }) => setCode === seed.value) && (
          <Alert>{text.print.isHomework}</Alert>
        )}
        <OwnNumbers settings={settings} />
        {set && <Outputs set={set} />}
      </section>
      <EarlierSets />
    </>
  );
}

function paramsOf({ seed, count, own }: PrintedSet): Params {
  return { view: 'print', versions: String(count), seed: String(seed), ...taskParams(own) };
}

/** Whoever comes back for the keys wants those of the sheets that they printed. */
function lastPrinted(): Params {
  const [last] = printedSets();
  return last ? { ...paramsOf(last), ...Object.fromEntries(route.value.params) } : newSet();
}

function Outputs({ set }: { set: PrintedSet }): JSX.Element {
  const text = words(examPageText).print;
  const { title, keyTitle } = words(worksheetText);
  const job = useJob();
  const openStack = (kind: 'sheet' | 'key'): void => {
    if (kind === 'sheet') notePrinted(set);
    const papers = papersOf(set, language.value).versions.map((version) => version[kind]);
    openPage(htmlOf(papers, kind === 'sheet' ? title : keyTitle));
  };
  const save = (format: Format): void =>
    job.start(async (stop) => {
      const files = await filesOf(set, language.value, format);
      const { zipOf } = await import('../../formats/zip-out.ts');
      stop.throwIfAborted();
      notePrinted(set);
      download('raadlab.zip', zipOf(files));
    });
  const earlier = printedSets();
  return (
    <>
      {earlier.length > 0 && (
        <p class="notice" role="status">
          {earlier.some((one) => isSameSet(one, set)) ? text.wasOpened : text.notOpened}
        </p>
      )}
      <div class="row">
        <button class="primary" onClick={() => openStack('sheet')}>
          {text.sheets}
        </button>
        <button onClick={() => openStack('key')}>{text.keys}</button>
        <button onClick={() => openPage(htmlOf([papersOf(set, language.value).overview]))}>
          {text.table}
        </button>
      </div>
      <div class="row">
        <button onClick={() => save('html')}>{text.zip}</button>
        <button onClick={() => save('docx')}>{text.word}</button>
      </div>
      <JobStatus job={job} />
    </>
  );
}

function EarlierSets(): JSX.Element | null {
  const text = words(examPageText).print;
  const sets = printedSets();
  if (sets.length === 0) return null;
  return (
    <section class="card">
      <h2>{text.earlier}</h2>
      <ul class="steps">
        {sets.map((set) => (
          <li>
            <a href={hrefOf('exam', paramsOf(set))}>{describeSet(set, language.value)}</a>:{' '}
            {text.holds(set.count, versionsIn({ ...set, count: 1 })[0]?.mark ?? '')}
          </li>
        ))}
      </ul>
      <p class="quiet">{text.shared}</p>
      <ForgetButton label={text.forget} onForget={forgetPrinted} />
    </section>
  );
}
