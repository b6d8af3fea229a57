import type { JSX } from 'preact';
import { words } from '../../state/language.ts';
import { hrefOf } from '../../state/route.ts';
import { InTerminal } from '../in-terminal.tsx';
import type { Desk } from './desk.ts';
import { classText } from './words.ts';

/** Which of the teacher's own assignments a class is marked by, or how to give one. */
export function OwnChoice({ desk }: { desk: Desk }): JSX.Element {
  const text = words(classText).own;
  const { own } = desk.files.value;
  if (own && desk.results) return <p class="quiet">{text.marks(own.title)}</p>;
  const stop = <button onClick={() => desk.put({ own: undefined })}>{text.stop}</button>;
  if (own?.runtime && !own.runtime.runsInBrowser) {
    const { folder, then } = words(classText).terminal;
    return (
      <InTerminal
        why={text.elsewhere(own.title, own.runtime.name)}
        commands={[`check class.zip --assignment ${folder} --out results`]}
        then={then(true)}
      >
        {stop}
      </InTerminal>
    );
  }
  return own ? (
    <p class="notice row">
      {text.inUse(own.title)} {stop}
    </p>
  ) : (
    <p class="quiet">
      {text.how} <a href={hrefOf('check', { view: 'own' })}>{text.write}</a>
    </p>
  );
}
