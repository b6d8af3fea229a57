import type { JSX } from 'preact';
import type { FaultCard, Feedback } from '../../grading/reports/feedback.ts';
import { gradingText } from '../../grading/words.ts';
import { words } from '../state/language.ts';
import { Chances } from './chart.tsx';
import { checkPageText } from './words.ts';

const SIGNS = { right: '✓', wrong: '✗', waiting: '○' };
export type PartState = keyof typeof SIGNS;

export function Sign({ state }: { state: PartState }): JSX.Element {
  return (
    <span class={`sign ${state}`} role="img" aria-label={words(checkPageText).states[state]}>
      {SIGNS[state]}
    </span>
  );
}

export function PartList({
  parts,
}: {
  parts: readonly { label: string; state: PartState }[];
}): JSX.Element {
  return (
    <ul class="chips">
      {parts.map(({ label, state }) => (
        <li key={label} class={state}>
          <Sign state={state} /> {label}
        </li>
      ))}
    </ul>
  );
}

/** The faults and notes. */
export function Findings({ cards, remarks, notes, methods }: Feedback): JSX.Element {
  return (
    <>
      {cards.map((card) => (
        <Card {...card} />
      ))}
      {remarks.map((remark) => (
        <p>{remark}</p>
      ))}
      {notes.map((note) => (
        <p class="notice">
          <b>{words(gradingText).note}.</b> {note}
        </p>
      ))}
      {methods && <p class="quiet">{methods}</p>}
    </>
  );
}

function Card({ title, where, quote, message, hint, runs, chart }: FaultCard): JSX.Element {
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
      {chart && <Chances chart={chart} />}
      <p>
        <b>{words(gradingText).hint}:</b> {hint}
      </p>
    </article>
  );
}
