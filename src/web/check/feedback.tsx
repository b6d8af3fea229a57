import type { JSX } from 'preact';
import { PARTS, PYTHON_NAMES, type Fault } from '../../assignments/higher-lower/faults.ts';
import type { Verdict } from '../../assignments/higher-lower/judge.ts';
import { checkText, wordFault, wordNote } from '../../grading/words.ts';
import { language, words } from '../state/language.ts';

export function Feedback({
  verdict: { failedParts, faults, notes },
  source,
}: {
  verdict: Verdict;
  source: string;
}): JSX.Element {
  const { note: noteWord, statuses } = words(checkText);
  return (
    <div class="stack">
      <ul class="chips">
        {PARTS.map((part) => {
          const isWrong = failedParts.includes(part);
          return (
            <li class={isWrong ? 'wrong' : undefined}>
              <span role="img" aria-label={isWrong ? statuses.fail : statuses.pass}>
                {isWrong ? '✗' : '✓'}
              </span>{' '}
              {PYTHON_NAMES[part]}
            </li>
          );
        })}
      </ul>
      {faults.map((fault) => (
        <FaultCard fault={fault} source={source} />
      ))}
      {notes.map((note) => (
        <p class="notice">
          <b>{noteWord}.</b> {wordNote(note, language.value)}
        </p>
      ))}
    </div>
  );
}

function FaultCard({ fault, source }: { fault: Fault; source: string }): JSX.Element {
  const { title, place, message, hint, games } = wordFault(fault, language.value);
  const code = fault.line === null ? undefined : source.split('\n')[fault.line - 1];
  return (
    <article class="card fault">
      <div>
        <h3>{title}</h3>
        <p class="quiet">{place}</p>
      </div>
      {code && (
        <pre>
          {fault.line} {code.trim()}
        </pre>
      )}
      <p>{message}</p>
      {games.map(({ setting, steps }) => (
        <div class="replay">
          <p>{setting}</p>
          <ol>
            {steps.map((step) => (
              <li>{step}</li>
            ))}
          </ol>
        </div>
      ))}
      <p>
        <b>{words(checkText).hint}:</b> {hint}
      </p>
    </article>
  );
}
