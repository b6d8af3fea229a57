// A file that is handed out shows one assignment, homework or training, and no other page.

import './styles.ts';
import { render, type ComponentType, type JSX } from 'preact';
import { Frame } from '../parts/frame.tsx';
import { ignoreRepeats } from '../parts/repeats.ts';
import { words } from '../state/language.ts';
import { param, placeAt, route, setParams, type Params } from '../state/route.ts';
import { shellText, type PageName } from '../words.ts';

/** The settings in the link that this file stands for. */
export const OWN: Params = Object.fromEntries(placeAt(document.body.dataset.address ?? '').params);

/** The address may be left from an earlier file of this name, so only its language stays. */
export function show(page: PageName, View: ComponentType, settings = OWN): void {
  const left = Object.fromEntries([...route.value.params.keys()].map((name) => [name, null]));
  setParams({ ...left, ...settings, lang: param('lang') ?? OWN.lang ?? null });

  const App = (): JSX.Element => (
    <Frame>
      <main>
        <h1>{words(shellText).pages[page].title}</h1>
        <View />
      </main>
    </Frame>
  );
  ignoreRepeats();
  render(<App />, document.getElementById('app') ?? document.body);
}
