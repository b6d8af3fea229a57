import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  homeworkId,
  homeworkMark,
  homeworkParams,
  type Homework,
} from '../../exam/homework/homework.ts';
import { parseSetCode } from '../../exam/sets/set-code.ts';
import { homeworkText } from '../../exam/words/homework.ts';
import { describeSet } from '../../exam/words/worksheet.ts';
import { Alert, Field } from '../parts/controls.tsx';
import { HandOutLink } from '../parts/hand-out-link.tsx';
import { ForgetButton } from '../parts/undo.tsx';
import { language, words } from '../state/language.ts';
import { hrefOf, param, route, setParams, type Params } from '../state/route.ts';
import { OwnNumbers } from './own-numbers.tsx';
import { handedOut, printedSets, received } from './remembered.ts';
import { newSet, taskSettings, useSetSeed } from './settings.ts';
import { examPageText } from './words.ts';

export function HandOut(): JSX.Element {
  const text = words(examPageText).handOut;
  const code = useSetSeed(words(examPageText).fields.setCode, parseSetCode, lastHomework);
  const { settings, numbers: own } = taskSettings();
  const homework =
    param('seed') !== null && !code.problem && own ? { setCode: code.value, own } : undefined;
  const endTyping = useRemembered(homework);
  return (
    <>
      <section class="card" onFocusOut={endTyping}>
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
            {printedSets().some(({ seed }) => seed === code.value) && (
              <Alert>{text.isPrinted}</Alert>
            )}
            <OwnNumbers settings={settings} />
          </div>
          {homework && <Link homework={homework} />}
        </div>
      </section>
      <EarlierHomework />
    </>
  );
}

const paramsOf = (homework: Homework): Params => ({
  ...homeworkParams(homework),
  view: 'homework',
});

/** A teacher comes back for the link that they gave out, and a pupil for their own homework. */
function lastHomework(): Params {
  const [[given], [got]] = [handedOut.all, received.all];
  if (got && !handedOut.has(got)) return homeworkParams(got);
  return given ? { ...paramsOf(given), ...Object.fromEntries(route.value.params) } : newSet();
}

/**
 * A link has gone out once it is shown, since its QR code can be scanned. Only what is typed over
 * in the same field does not count. The function that this gives ends such typing.
 */
function useRemembered(homework: Homework | undefined): () => void {
  const halfTyped = useRef<Homework | undefined>(undefined);
  useLayoutEffect(() => {
    if (halfTyped.current) handedOut.remove(halfTyped.current);
    const isTyping = document.activeElement?.matches('input:read-write');
    halfTyped.current = homework && isTyping && !handedOut.has(homework) ? homework : undefined;
    if (homework && !handedOut.has(homework)) handedOut.add(homework);
  }, [homework && homeworkId(homework)]);
  return () => (halfTyped.current = undefined);
}

function EarlierHomework(): JSX.Element | null {
  const text = words(examPageText).handOut;
  const { all } = handedOut;
  if (all.length === 0) return null;
  const forget = (): void => {
    for (const homework of all) received.remove(homework);
    handedOut.forget();
  };
  return (
    <section class="card">
      <h2>{text.earlier}</h2>
      <ul class="steps">
        {all.map((homework) => (
          <li>
            <a href={hrefOf('exam', paramsOf(homework))}>
              {words(homeworkText).title(homeworkMark(homework))}
            </a>
            : {describeSet({ seed: homework.setCode, own: homework.own ?? {} }, language.value)}
          </li>
        ))}
      </ul>
      <ForgetButton label={text.forget} onForget={forget} />
    </section>
  );
}

function Link({ homework }: { homework: Homework }): JSX.Element {
  const text = words(examPageText).handOut;
  const href = hrefOf('exam', homeworkParams(homework));
  const title = words(homeworkText).title(homeworkMark(homework));
  return (
    <div class="stack">
      <h3>{title}</h3>
      <HandOutLink label={text.link} href={href} file={{ kind: 'homework', title, address: href }}>
        <a class="button" href={href}>
          {text.tryIt}
        </a>
      </HandOutLink>
    </div>
  );
}
