import type { JSX } from 'preact';
import { Tabs } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { choiceSetting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import './check.css';
import { WholeClass } from './class/view.tsx';
import { OwnAssignment } from './own/view.tsx';
import { ChosenSolution } from './student/choice.tsx';
import { checkPageText } from './words.ts';

const VIEWS = { student: ChosenSolution, class: WholeClass, own: OwnAssignment };

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, ['student', 'class', 'own']);
  const View = VIEWS[view.value ?? 'student'];
  return (
    <div class="stack wide">
      <Tabs view={view} labels={words(checkPageText).views} />
      <View />
    </div>
  );
}
