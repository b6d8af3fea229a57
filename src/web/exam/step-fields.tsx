import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { ExamTask } from '../../exam/exam.ts';
import { KINDS } from '../../exam/steps/counts.ts';
import { FINAL_STEPS, type StepMark, type StepName } from '../../exam/steps/scheme.ts';
import { explainStep } from '../../exam/words/slips.ts';
import { reasonsFor, stepsText } from '../../exam/words/steps.ts';
import { InView } from '../parts/in-view.tsx';
import { language, words } from '../state/language.ts';
import { examPageText } from './words.ts';

interface Props {
  readonly task: ExamTask;
  readonly mark: StepMark;
  /** Whether the mark is that of what is typed now. */
  readonly isCurrent: boolean;
  /** How often the question has been checked since it was shown. */
  readonly checks: number;
  readonly typed: readonly string[];
  readonly onTyped: (typed: string[]) => void;
}

export function StepFields(props: Props): JSX.Element {
  const { mark, isCurrent, checks } = props;
  const text = words(stepsText);
  const id = useId();
  const said = isCurrent ? explainStep(mark, language.value) : [];
  const isJudged = said.length > 0 && mark.verdict !== 'unreadable';
  const isFaulty = said.length > 0 && mark.points < mark.outOf;
  return (
    <fieldset class={`step ${mark.step}`}>
      <legend>
        {text.titles[mark.step]}{' '}
        <small>{isJudged ? `${mark.points}/${mark.outOf}` : text.worth(mark.outOf)}</small>
      </legend>
      {mark.step === 'series' && <p class="quiet">{text.seriesHelp}</p>}
      {mark.step === 'reason' ? <Reasons {...props} /> : <Boxes {...props} {...{ id, isFaulty }} />}
      <InView of={checks} when={checks > 0 && isFaulty}>
        <div id={id} class="said" aria-live="polite">
          {said.map((sentence) => (
            <p class={isFaulty ? 'problem' : 'notice'}>{sentence}</p>
          ))}
        </div>
      </InView>
    </fieldset>
  );
}

function Boxes(props: Props & { id: string; isFaulty: boolean }): JSX.Element {
  const { task, mark, typed, onTyped, id, isFaulty } = props;
  const labels = labelsOf(mark.step, typed);
  const isFinal = FINAL_STEPS.includes(mark.step);
  const isDigits = ['table', ...KINDS].includes(mark.step);
  const type = (at: number, text: string): void =>
    onTyped(labels.map((_, field) => (field === at ? text : (typed[field] ?? ''))));
  return (
    <div class="boxes" style={{ '--digits': String(task.n).length }}>
      {labels.map((label, at) => (
        <div key={at} class="field">
          <label for={`${id}-${at}`} class={labels.length > 1 ? undefined : 'unseen'}>
            {label}
          </label>
          <input
            id={`${id}-${at}`}
            value={typed[at] ?? ''}
            inputmode={isDigits ? 'numeric' : 'text'}
            enterkeyhint={isFinal ? 'done' : 'next'}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-describedby={id}
            aria-invalid={isFaulty && labels.length === 1}
            onInput={({ currentTarget }) => type(at, currentTarget.value)}
            onKeyDown={isFinal ? undefined : goOnAtEnter}
          />
        </div>
      ))}
    </div>
  );
}

/** The number of series and the length of the table are answers, so these fields come as they are needed. */
function labelsOf(step: StepName, typed: readonly string[]): readonly string[] {
  const text = words(stepsText);
  const growing = (least: number, label: (number: number) => string): string[] => {
    const filled = typed.findLastIndex((field) => field.trim()) + 1;
    return Array.from({ length: Math.max(least, filled + 1) }, (_, at) => label(at + 1));
  };
  if (step === 'series') return growing(2, text.series);
  if (step === 'table') return growing(4, text.turn);
  if (step === 'powers') return text.powers;
  return [FINAL_STEPS.includes(step) ? words(examPageText).answer : text.titles[step]];
}

/** Enter halfway through a question would have it checked, and cost a try. */
function goOnAtEnter(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const inputs = Array.from(event.currentTarget.form?.querySelectorAll('input') ?? []);
  inputs[inputs.indexOf(event.currentTarget) + 1]?.focus();
}

function Reasons({ task, typed, onTyped }: Props): JSX.Element {
  return (
    <div class="choices">
      {reasonsFor(task).map((reason) => (
        <label key={reason}>
          <input
            type="radio"
            name="reason"
            checked={typed.includes(reason)}
            onChange={() => onTyped([reason])}
          />
          {words(stepsText).reasons[reason]}
        </label>
      ))}
    </div>
  );
}
