import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { decodeTraining } from '../../houses/code.ts';
import { isFinished } from '../../houses/training.ts';
import { Debriefing } from '../debrief/view.tsx';
import { Tabs } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { param } from '../state/route.ts';
import { attempt, choiceSetting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { CodeForm } from './code-form.tsx';
import { Offers } from './offers.tsx';
import { EarlierGoes, WaysOut } from './progress.tsx';
import { Review } from './review.tsx';
import { SetUp } from './set-up.tsx';
import { housesPageText } from './words.ts';

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, ['training', 'debrief']);
  return (
    <>
      <Tabs view={view} labels={words(housesPageText).views} />
      {view.value === 'debrief' ? <Debriefing /> : <Training code={param('code')} />}
    </>
  );
}

/** The code in the address is the whole state of a training. */
function Training({ code }: { code: string | null }): JSX.Element {
  const { value: training, problem } = attempt(() => decodeTraining(code ?? ''));
  const isAtStart = training?.offers.length === 0;
  const isUnderWay = training && !isAtStart;
  // The links that start a training, or leave one, are at the foot of a long page.
  useLayoutEffect(() => {
    if (!isUnderWay) scrollTo(0, 0);
  }, [code]);
  if (code === null)
    return (
      <>
        <SetUp />
        <CodeForm code="" />
      </>
    );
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
