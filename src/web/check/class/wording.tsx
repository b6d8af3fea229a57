// The one place where the teacher says what the sentences of a class mean.

import type { ComponentChildren, JSX } from 'preact';
import { glossesOf, readingIn, withGloss } from '../../../grading/decisions/glosses.ts';
import { wordingText } from '../../../grading/reports/wording-text.ts';
import {
  knownSentences,
  meaningSaid,
  unknownSentences,
  type Usage,
} from '../../../grading/reports/wording.ts';
import type { Graded, Results } from '../../../grading/results.ts';
import type { Gloss } from '../../../grading/verdict.ts';
import { language, words } from '../../state/language.ts';
import { Replay } from '../replay.tsx';
import type { ClassProps, Desk } from './desk.ts';
import { judgeRest } from './judging.ts';
import { hrefOfStudent } from './rows.ts';
import { undoably } from './undo.ts';

/** "None at all" and "in one go" need no figure. */
const SMALL_NUMBERS = ['0', '1'];

function settle(desk: Desk, sentence: string, meaning?: Gloss['meaning']): void {
  undoably(desk, 'gloss', () => desk.change((current) => withGloss(current, sentence, meaning)));
  judgeRest(desk);
}

function called(results: Results, meaning: Gloss['meaning']): string {
  return meaning === null
    ? words(wordingText).nothing
    : meaningSaid(results, meaning, language.value);
}

export function Wording(props: ClassProps): JSX.Element | null {
  const { desk, results } = props;
  const text = words(wordingText);
  const [unknown, known] = [unknownSentences(results), knownSentences(results)];
  const glosses = glossesOf(results);
  if (unknown.length + known.length + glosses.length === 0) return null;
  return (
    <section class={unknown.length > 0 ? 'card fault' : 'card'}>
      <h2>{text.heading}</h2>
      {unknown.length > 0 && <p>{text.aboutUnknown}</p>}
      <Sentences label={text.unknown} all={unknown}>
        {({ sentence, meanings }) => (
          <>
            {[...meanings, null].map((meaning) => (
              <button key={meaning} onClick={() => settle(desk, sentence, meaning)}>
                {text.means(called(results, meaning))}
              </button>
            ))}
            <MeaningChoice {...props} sentence={sentence} unsettled={text.other} />
          </>
        )}
      </Sentences>
      {glosses.length > 0 && <h3>{text.settled}</h3>}
      <Sentences label={text.settled} all={glosses}>
        {(gloss) => (
          <>
            <MeaningChoice {...props} {...gloss} />
            <button onClick={() => settle(desk, gloss.sentence)}>{text.takeBack}</button>
          </>
        )}
      </Sentences>
      {known.length > 0 && (
        <details>
          <summary>
            {text.known}: {known.length}
          </summary>
          <Sentences label={text.known} all={known}>
            {({ sentence, meanings }) => (
              <MeaningChoice
                {...props}
                sentence={sentence}
                unsettled={text.asListed(meanings.map((one) => called(results, one)))}
              />
            )}
          </Sentences>
        </details>
      )}
    </section>
  );
}

function Sentences<Item extends Pick<Usage, 'sentence'> & Partial<Usage>>({
  label,
  all,
  children: controlsFor,
}: {
  label: string;
  all: readonly Item[];
  children: (item: Item) => ComponentChildren;
}): JSX.Element | null {
  if (all.length === 0) return null;
  return (
    <ul class="sentences" aria-label={label}>
      {all.map((item) => (
        <li key={item.sentence}>
          <div>
            <samp>{item.sentence}</samp>
            <p class="quiet">
              {item.students?.map(({ key, student }, at) => (
                <>
                  {at > 0 && ', '}
                  <a href={hrefOfStudent(key)}>{student}</a>
                </>
              ))}
            </p>
          </div>
          <div class="row" role="group" aria-label={item.sentence}>
            {controlsFor(item)}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** It shows the teacher's `meaning`, or else `unsettled`. */
function MeaningChoice({
  desk,
  results,
  sentence,
  meaning,
  unsettled,
}: ClassProps & { sentence: string; meaning?: Gloss['meaning']; unsettled?: string }): JSX.Element {
  const text = words(wordingText);
  const listed = new Set([...Object.keys(results.meanings ?? {}), ...SMALL_NUMBERS, null]);
  const choices = meaning !== undefined && listed.has(meaning) ? [...listed] : [meaning, ...listed];
  return (
    <select
      value={choices.indexOf(meaning)}
      aria-label={sentence}
      onChange={({ currentTarget }) => settle(desk, sentence, choices[currentTarget.selectedIndex])}
    >
      {choices.map((one, at) => (
        <option key={at} value={at}>
          {one === undefined ? unsettled : text.means(called(results, one))}
        </option>
      ))}
    </select>
  );
}

/** A run of one student's work, with its facts marked. */
export function HowItWasRead({
  graded,
  results,
}: {
  graded: Graded;
  results: Results;
}): JSX.Element | null {
  const text = words(wordingText);
  const { verdict } = graded;
  const waiting = verdict.kind === 'not-judged' ? verdict.steps : undefined;
  const steps = waiting ?? readingIn(verdict)?.steps ?? [];
  if (steps.length === 0) return null;
  const setting = waiting ? `${text.aboutReading} ${text.asItWouldFit}` : text.aboutReading;
  const labelOf = (facts: string): string =>
    facts
      .split(', ')
      .map((one) => called(results, one))
      .join(', ');
  return (
    <section class="card">
      <h3>{text.reading}</h3>
      <Replay setting={setting} steps={steps} labelOf={labelOf} />
    </section>
  );
}
