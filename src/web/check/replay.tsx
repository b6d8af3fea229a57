import type { JSX } from 'preact';
import { piecesOf } from '../../grading/reports/steps.ts';
import type { ShownRun } from '../../grading/verdict.ts';

/** A run, line by line. In a dialogue the facts are underlined, and typed answers set apart. */
export function Replay({
  setting,
  steps,
  labelOf,
}: ShownRun & {
  /** With this, a fact that is worded otherwise is followed by its meaning. */
  labelOf?: (fact: string) => string;
}): JSX.Element {
  return (
    <div class="replay">
      <p>{setting}</p>
      <ol>
        {steps.map((step) => (
          <li>
            {piecesOf(step).map(({ text, fact }) =>
              fact === undefined ? (
                text
              ) : (
                <>
                  <u title={fact}>{text}</u>
                  {labelOf && labelOf(fact) !== text.toLowerCase() && <sub>{labelOf(fact)}</sub>}
                </>
              ),
            )}
            {step.typed !== undefined && <kbd>{step.typed}</kbd>}{' '}
            {step.correction && <b>← {step.correction}</b>}
          </li>
        ))}
      </ol>
    </div>
  );
}
