import type { JSX } from 'preact';
import type { FaultCard, Feedback } from '../../grading/reports/feedback.ts';
import { gradingText } from '../../grading/words.ts';
import { words } from '../state/language.ts';

export function FeedbackView({ parts, cards, remarks, notes }: Feedback): JSX.Element {
  const { note: noteWord, statuses } = words(gradingText);
  return (
    <div class="stack">
      <ul class="chips">
        {parts.map(({ label, isFailed }) => (
          <li class={isFailed ? 'wrong' : undefined}>
            <span role="img" aria-label={isFailed ? statuses.fail : statuses.pass}>
              {isFailed ? '✗' : '✓'}
            </span>{' '}
            {label}
          </li>
        ))}
      </ul>
      {cards.map((card) => (
        <Card {...card} />
      ))}
      {remarks.map((remark) => (
        <p>{remark}</p>
      ))}
      {notes.map((note) => (
        <p class="notice">
          <b>{noteWord}.</b> {note}
        </p>
      ))}
    </div>
  );
}

function Card({ title, where, quote, message, hint, runs }: FaultCard): JSX.Element {
  return (
    <article class="card fault">
      <div>
        <h3>{title}</h3>
        <p class="quiet">{where}</p>
      </div>
      {quote && (
        <pre>
          {quote.line} | {quote.text}
        </pre>
      )}
      <p>{message}</p>
      {runs.map(({ setting, steps }) => (
        <div class="replay">
          <p>{setting}</p>
          <ol>
            {steps.map(({ text, correction }) => (
              <li>
                {text} {correction && <b>← {correction}</b>}
              </li>
            ))}
          </ol>
        </div>
      ))}
      <p>
        <b>{words(gradingText).hint}:</b> {hint}
      </p>
    </article>
  );
}
