import type { JSX } from 'preact';
import { Tabs } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { choiceSetting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import './check.css';
import { WholeClass } from './class/view.tsx';
import { OneSolution } from './student/view.tsx';
import { checkPageText } from './words.ts';

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, ['student', 'class']);
  return (
    <div class="stack wide">
      <Tabs view={view} labels={words(checkPageText).views} />
      {view.value === 'class' ? <WholeClass /> : <OneSolution />}
    </div>
  );
}
