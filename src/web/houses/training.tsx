import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { decodeTraining } from '../../houses/code.ts';
import { isFinished } from '../../houses/training.ts';
import { attempt } from '../state/settings.ts';
import { CodeForm } from './code-form.tsx';
import { Offers } from './offers.tsx';
import { EarlierGoes, WaysOut } from './progress.tsx';
import { Review } from './review.tsx';

/** The code in the address is the whole state of a training. */
export function Training({ code }: { code: string }): JSX.Element {
  const { value: training, problem } = attempt(() => decodeTraining(code));
  const isAtStart = training?.offers.length === 0;
  const isUnderWay = training && !isAtStart;
  // The links that start a training, or leave one, are at the foot of a long page.
  useLayoutEffect(() => {
    if (!isUnderWay) scrollTo(0, 0);
  }, [code]);
  if (problem) return <CodeForm key={code} code={code} problem={problem} />;
  return (
    <>
      {isAtStart && <EarlierGoes training={training} />}
      {isFinished(training) ? <Review training={training} /> : <Offers training={training} />}
      <WaysOut training={training} />
      {!isAtStart && <EarlierGoes training={training} />}
    </>
  );
}
