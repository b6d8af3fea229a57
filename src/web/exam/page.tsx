import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Alert, Tabs } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { choiceSetting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import './exam.css';
import { HandOut } from './hand-out.tsx';
import { Practice } from './practice.tsx';
import { Printing } from './printing.tsx';
import { Pupil, WayBack } from './pupil.tsx';
import { examPageText } from './words.ts';

const VIEWS = { practise: Practice, print: Printing, homework: HandOut, debrief: Debrief };
const NAMES = ['practise', 'print', 'homework', 'debrief', 'pupil'] as const;

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, NAMES);
  // A pupil who follows the teacher's link gets the homework and nothing else.
  if (view.value === 'pupil') return <Pupil />;
  const View = VIEWS[view.value ?? 'practise'];
  return (
    <>
      <Tabs<string> view={view} labels={words(examPageText).views} />
      <WayBack />
      <View />
    </>
  );
}

/** It brings the readers of tables and chats, which a pupil's phone can do without. */
function Debrief(): JSX.Element | undefined {
  const [module, setModule] = useState<{ Debriefing: ComponentType } | 'failed'>();
  useEffect(
    () => void import('../debrief/view.tsx').then(setModule, () => setModule('failed')),
    [],
  );
  if (module !== 'failed') return module && <module.Debriefing />;
  return <Alert>{words(shellText).notLoaded}</Alert>;
}
