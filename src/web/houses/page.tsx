import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Debriefing } from '../debrief/view.tsx';
import { Tabs } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { param } from '../state/route.ts';
import { choiceSetting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { CodeForm } from './code-form.tsx';
import { SetUp } from './set-up.tsx';
import { Training } from './training.tsx';
import { housesPageText } from './words.ts';

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, ['training', 'debrief']);
  return (
    <>
      <Tabs view={view} labels={words(housesPageText).views} />
      {view.value === 'debrief' ? <Debriefing /> : <TrainingOrSetUp />}
    </>
  );
}

function TrainingOrSetUp(): JSX.Element {
  const code = param('code');
  useLayoutEffect(() => {
    if (code === null) scrollTo(0, 0);
  }, [code]);
  if (code !== null) return <Training code={code} />;
  return (
    <>
      <SetUp />
      <CodeForm code="" />
    </>
  );
}
