// The teacher's last word on a student.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { adjusted, isScaled, ownPart } from '../../../grading/decisions/own-marks.ts';
import { parsePoints } from '../../../grading/decisions/points.ts';
import { isOf } from '../../../grading/late-work/lapsed.ts';
import { markOf, scoreNow } from '../../../grading/mark.ts';
import { decisionSaid } from '../../../grading/reports/changes.ts';
import { withStudent, type Adjustment, type Graded, type Score } from '../../../grading/results.ts';
import { toHundredths, totalOf } from '../../../grading/scheme.ts';
import { formatPlain } from '../../../i18n/numbers.ts';
import { TextField } from '../../parts/controls.tsx';
import { language, words } from '../../state/language.ts';
import type { StudentProps } from './desk.ts';
import { NumberField } from './number-field.tsx';
import { classText } from './words.ts';

function adjust(
  { desk, graded: { student } }: StudentProps,
  changeOf: (graded: Graded) => Partial<Adjustment>,
): void {
  desk.change((results) =>
    withStudent(results, student, (one) => adjusted(one, changeOf(one), totalOf(results.parts))),
  );
}

export function OwnMark(props: StudentProps): JSX.Element {
  const text = words(classText);
  const { results, graded } = props;
  const { adjustment } = graded;
  const { maxScore } = markOf(graded, results);
  const byParts = markOf(adjusted(graded, { score: null }, maxScore), results);
  return (
    <div class="own-mark">
      <ScoreField
        label={text.ownMark}
        given={adjustment}
        worth={maxScore}
        otherwise={byParts.score}
        onSave={(score) => adjust(props, () => score)}
      />
      <OwnParts {...props} />
      <Scaled {...props} />
      <TextField
        label={text.comment}
        text={adjustment?.comment ?? ''}
        rows={2}
        onText={(comment) => adjust(props, () => ({ comment }))}
      />
      {results.lapsed
        .filter((one) => isOf(one, graded))
        .map((one) => (
          <p class="notice row">
            {text.onEarlierWork(decisionSaid(one, language.value))}
            {one.adjustment && !adjustment && (
              <button onClick={() => adjust(props, () => one.adjustment ?? {})}>
                {text.useAgain}
              </button>
            )}
          </p>
        ))}
    </div>
  );
}

function OwnParts(props: StudentProps): JSX.Element {
  const text = words(classText);
  const { results, graded } = props;
  const own = graded.adjustment?.parts;
  const [isOpen, setOpen] = useState(own !== undefined);
  const marked = markOf(graded, results).parts;
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{text.ownParts}</summary>
      <div class="fields points">
        {results.parts.map(({ name, label, points }, at) => (
          <ScoreField
            key={name}
            label={text.outOf(label, toHundredths(points))}
            given={own?.find((one) => one.name === name)}
            worth={points}
            otherwise={marked[at]?.computed ?? null}
            onSave={(score) => adjust(props, (one) => ownPart(one, name, score))}
          />
        ))}
      </div>
      {own && graded.adjustment.score !== null && <p class="quiet">{text.totalWins}</p>}
    </details>
  );
}

/** Says that own marks were given under other points, until the teacher agrees to what they have become. */
function Scaled(props: StudentProps): JSX.Element | null {
  const text = words(classText);
  const { results, graded } = props;
  const { adjustment } = graded;
  if (!adjustment || !isScaled(graded, results)) return null;
  const agree = (): void =>
    adjust(props, (one) => ({
      score: scoreNow(adjustment, results.parts),
      outOf: totalOf(results.parts),
      parts: markOf(one, results).parts.flatMap(({ name, earned, isOwn }, at) => {
        const given = { score: isOwn ? earned : null, outOf: results.parts[at]?.points ?? 0 };
        return ownPart({ adjustment: null }, name, given).parts ?? [];
      }),
    }));
  const given = { adjustment: { ...adjustment, comment: '' }, wasRevised: false };
  return (
    <p class="notice row">
      {text.scaled(decisionSaid(given, language.value))}
      <button onClick={agree}>{text.keepScaled}</button>
    </p>
  );
}

function ScoreField({
  label,
  given,
  worth,
  otherwise,
  onSave,
}: {
  label: string;
  given: Score | null | undefined;
  worth: number;
  /** What counts while the field is empty. */
  otherwise: number | null;
  onSave: (score: Score) => void;
}): JSX.Element {
  const { score = null, outOf = worth } = given ?? {};
  const written = (points: number | null): string =>
    points === null ? '' : formatPlain(toHundredths(points), language.value);
  return (
    <NumberField
      label={label}
      saved={{ score, outOf }}
      text={written(score && (score * worth) / outOf)}
      placeholder={written(otherwise)}
      parse={(typed) => ({
        score: typed.trim() ? parsePoints(label, typed, toHundredths(worth)) : null,
        outOf: worth,
      })}
      onSave={onSave}
    />
  );
}
