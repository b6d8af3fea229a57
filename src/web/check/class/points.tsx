// What parts and checks are worth, for the whole class.

import type { JSX } from 'preact';
import { withCredit } from '../../../grading/decisions/credit.ts';
import { parsePoints, withPoints, type Worth } from '../../../grading/decisions/points.ts';
import { lacksChecks, underEdition } from '../../../grading/late-work/edition.ts';
import type { FaultCard } from '../../../grading/reports/feedback.ts';
import type { WeighedPart } from '../../../grading/results.ts';
import { checksOf, CREDITS, hasSeveralChecks, toHundredths } from '../../../grading/scheme.ts';
import { gradingText } from '../../../grading/words.ts';
import { formatPlain } from '../../../i18n/numbers.ts';
import { ASSIGNMENT_NAMES } from '../../../assignments/index.ts';
import { Select } from '../../parts/controls.tsx';
import { language, words } from '../../state/language.ts';
import type { ClassProps } from './desk.ts';
import { assignmentOf } from './judged-by.ts';
import { judgeRest, judgingOf } from './judging.ts';
import { NumberField } from './number-field.tsx';
import { classText } from './words.ts';

export function Points(props: ClassProps): JSX.Element {
  const { results } = props;
  // Version 1 does not say how many cases an own assignment has.
  const isOwn = !ASSIGNMENT_NAMES.includes(results.assignment);
  return (
    <>
      <h2>{words(classText).points}</h2>
      <div class="fields points">
        {results.parts.map((part) => (
          <WorthField key={part.name} {...props} part={part} label={part.label} />
        ))}
      </div>
      {(isOwn || hasSeveralChecks(results.parts)) && <CreditChoice {...props} />}
    </>
  );
}

function CreditChoice({ desk, results }: ClassProps): JSX.Element {
  const choose = (chosen: string): void => {
    const credit = CREDITS.find((one) => one === chosen) ?? results.credit;
    if (!lacksChecks(results)) {
      desk.change((current) => withCredit(current, credit));
      return;
    }
    judgingOf(desk).start(async () => {
      const assignment = await assignmentOf(results, desk.files.value.own);
      desk.change((current) => underEdition(withCredit(current, credit), assignment));
      judgeRest(desk);
    });
  };
  return (
    <Select
      label={words(classText).credit}
      value={results.credit}
      options={CREDITS.map((one) => [one, words(gradingText).credits[one]] as const)}
      onChoose={choose}
    />
  );
}

/** Under a fault: the worth of each check that it costs. */
export function FaultWorth({
  card,
  ...props
}: ClassProps & { card: FaultCard }): JSX.Element | null {
  const text = words(classText);
  const { parts, credit } = props.results;
  if (card.checks.length === 0) return null;
  return (
    <details>
      <summary>{text.faultWorth}</summary>
      <div class="stack tight">
        {credit === 'parts' && hasSeveralChecks(parts) && <p class="quiet">{text.wholePart}</p>}
        {card.checks.map(({ part: name, name: check, label }) => {
          const part = parts.find((one) => one.name === name);
          return (
            part && <WorthField key={`${name}.${check}`} {...props} {...{ part, check, label }} />
          );
        })}
      </div>
    </details>
  );
}

function WorthField({
  desk,
  results,
  part,
  check,
  label,
}: ClassProps & { part: WeighedPart; check?: string; label: string }): JSX.Element {
  const { points } = checksOf(part).find(({ name }) => name === check) ?? part;
  const worthOf = (typed: number): Worth[] => [
    { part: part.name, ...(check !== undefined && { check }), points: typed },
  ];
  const parse = (typed: string): number => {
    const worth = parsePoints(label, typed);
    // It refuses an assignment that is worth nothing.
    withPoints(results, worthOf(worth));
    return worth;
  };
  return (
    <NumberField
      label={label}
      saved={points}
      text={formatPlain(toHundredths(points), language.value)}
      parse={parse}
      onSave={(worth) => desk.change((current) => withPoints(current, worthOf(worth)))}
    />
  );
}
