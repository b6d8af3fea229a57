import type { JSX } from 'preact';
import { Tabs } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { choiceSetting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { BestStrategy } from './best-strategy.tsx';
import { Players } from './players.tsx';
import { comparePageText } from './words.ts';

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, ['players', 'best']);
  return (
    <>
      <Tabs view={view} labels={words(comparePageText).views} />
      {view.value === 'best' ? <BestStrategy /> : <Players />}
    </>
  );
}
