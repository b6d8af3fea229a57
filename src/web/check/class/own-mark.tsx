// The teacher's last word on a student.

import type { JSX } from 'preact';
import { withAdjustment, withComment } from '../../../grading/decisions/adjustments.ts';
import { parsePoints } from '../../../grading/decisions/points.ts';
import { isOf } from '../../../grading/late-work/lapsed.ts';
import { markOf, scoreNow } from '../../../grading/mark.ts';
import { decisionSaid } from '../../../grading/reports/changes.ts';
import type { Adjustment, Score } from '../../../grading/results.ts';
import { formatPlain } from '../../../i18n/numbers.ts';
import { TextField } from '../../parts/controls.tsx';
import { language, words } from '../../state/language.ts';
import type { StudentProps } from './desk.ts';
import { NumberField } from './number-field.tsx';
import { classText } from './words.ts';

export function OwnMark({ desk, results, graded }: StudentProps): JSX.Element {
  const text = words(classText);
  const { student, adjustment } = graded;
  const { maxScore, computedScore } = markOf(graded, results.parts);
  const saved: Score = adjustment ?? { score: null, outOf: maxScore };
  const written = (points: number | null): string =>
    points === null ? '' : formatPlain(points, language.value);
  const save = ({ score, outOf, comment }: Score & Partial<Adjustment>): void =>
    desk.change((current) => {
      const now = current.submissions.find((one) => one.student === student)?.adjustment;
      return withAdjustment(current, student, score, comment ?? now?.comment ?? '', outOf);
    });
  const now = scoreNow(saved, results.parts);

  return (
    <div class="own-mark">
      <NumberField
        label={text.ownMark}
        saved={{ score: saved.score, outOf: saved.outOf }}
        text={written(now)}
        placeholder={written(computedScore)}
        parse={(typed) => ({
          score: typed.trim() ? parsePoints(text.ownMark, typed, maxScore) : null,
          outOf: maxScore,
        })}
        onSave={save}
      />
      {saved.score !== null && saved.outOf !== maxScore && (
        <p class="notice row">
          {text.scaled(saved.score, saved.outOf)}
          <button onClick={() => save({ score: now, outOf: maxScore })}>{text.keepScaled}</button>
        </p>
      )}
      <TextField
        label={text.comment}
        text={adjustment?.comment ?? ''}
        rows={2}
        onText={(typed) => desk.change((current) => withComment(current, student, typed))}
      />
      {results.lapsed
        .filter((one) => isOf(one, graded))
        .map((one) => (
          <p class="notice row">
            {text.onEarlierWork(decisionSaid(one, language.value))}
            {one.adjustment && !adjustment && (
              <button onClick={() => one.adjustment && save(one.adjustment)}>
                {text.useAgain}
              </button>
            )}
          </p>
        ))}
    </div>
  );
}
