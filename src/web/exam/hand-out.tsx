import type { JSX } from 'preact';
import { homeworkMark, homeworkParams, type Homework } from '../../exam/homework/homework.ts';
import { parseSetCode } from '../../exam/sets/set-code.ts';
import { homeworkText } from '../../exam/words/homework.ts';
import { Alert, Field } from '../parts/controls.tsx';
import { HandOutLink } from '../parts/hand-out-link.tsx';
import { words } from '../state/language.ts';
import { hrefOf, setParams } from '../state/route.ts';
import { OwnNumbers } from './own-numbers.tsx';
import { printedSets } from './printed.ts';
import { newSet, taskSettings, useSetSeed } from './settings.ts';
import { examPageText } from './words.ts';

export function HandOut(): JSX.Element {
  const text = words(examPageText).handOut;
  const code = useSetSeed(words(examPageText).fields.setCode, parseSetCode);
  const { settings, numbers: own } = taskSettings();
  return (
    <section class="card">
      <h2>{text.title}</h2>
      <div class="columns">
        <div class="stack">
          <p>{text.intro}</p>
          <p>
            {text.collect} <a href={hrefOf('exam', { view: 'debrief' })}>{text.toDebrief}</a>.
          </p>
          <p class="notice">{words(homeworkText).isPractice}</p>
          <div class="fields">
            <Field setting={code} />
            <button class="beside" onClick={() => setParams(newSet())}>
              {text.another}
            </button>
          </div>
          {printedSets().some(({ seed }) => seed === code.value) && <Alert>{text.isPrinted}</Alert>}
          <OwnNumbers settings={settings} />
        </div>
        {!code.problem && own && <Link homework={{ setCode: code.value, own }} />}
      </div>
    </section>
  );
}

function Link({ homework }: { homework: Homework }): JSX.Element {
  const text = words(examPageText).handOut;
  const href = hrefOf('exam', homeworkParams(homework));
  return (
    <div class="stack">
      <h3>{words(homeworkText).title(homeworkMark(homework))}</h3>
      <HandOutLink label={text.link} href={href}>
        <a class="button" href={href}>
          {text.tryIt}
        </a>
      </HandOutLink>
    </div>
  );
}
