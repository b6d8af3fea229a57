import type { ComponentChildren, JSX } from 'preact';
import type { MarkedPart } from '../../grading/mark.ts';
import {
  isPlain,
  partSaid,
  type FaultCard,
  type Feedback,
} from '../../grading/reports/feedback.ts';
import { gradingText } from '../../grading/words.ts';
import { language, words } from '../state/language.ts';
import { Chances } from './chart.tsx';
import { Replay } from './replay.tsx';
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

export interface Chip {
  readonly label: string;
  readonly state: PartState;
  /** Its points, where the sign does not say it all. */
  readonly said?: string | undefined;
}

export function chipOf(part: MarkedPart): Chip {
  const state = part.computed === null ? 'waiting' : part.isFailed ? 'wrong' : 'right';
  return {
    label: part.label,
    state,
    said: isPlain(part) ? undefined : partSaid(part, language.value),
  };
}

export function PartList({ parts }: { parts: readonly Chip[] }): JSX.Element {
  return (
    <ul class="chips">
      {parts.map(({ label, state, said }) => (
        <li key={label} class={state}>
          <Sign state={state} /> {label}
          {said && `: ${said}`}
        </li>
      ))}
    </ul>
  );
}

/** The faults and notes. */
export function Findings({
  cards,
  remarks,
  notes,
  methods,
  below,
}: Feedback & { below?: (card: FaultCard) => ComponentChildren }): JSX.Element {
  return (
    <>
      {cards.map((card) => (
        <Card {...card}>{below?.(card)}</Card>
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

function Card({
  title,
  where,
  quote,
  message,
  hint,
  runs,
  chart,
  children,
}: FaultCard & { children: ComponentChildren }): JSX.Element {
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
      {runs.map((run) => (
        <Replay {...run} />
      ))}
      {chart && <Chances chart={chart} />}
      <p>
        <b>{words(gradingText).hint}:</b> {hint}
      </p>
      {children}
    </article>
  );
}
