import type { JSX } from 'preact';
import { comparePageText } from '../../text/web/compare.ts';
import { shellText } from '../../text/web/shell.ts';
import { Tabs } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { choiceSetting } from '../state/settings.ts';
import { BestStrategy } from './best-strategy.tsx';
import { Players } from './players.tsx';

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, ['players', 'best']);
  return (
    <>
      <Tabs view={view} labels={words(comparePageText).views} />
      {view.value === 'best' ? <BestStrategy /> : <Players />}
    </>
  );
}
