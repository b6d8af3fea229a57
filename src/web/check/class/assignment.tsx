import type { JSX } from 'preact';
import { words } from '../../state/language.ts';
import { hrefOf } from '../../state/route.ts';
import { markBy } from './actions.ts';
import { desk } from './desk.ts';
import { classText } from './words.ts';

/** Which of the teacher's own assignments a class is marked by, or how to give one. */
export function OwnChoice(): JSX.Element {
  const text = words(classText).own;
  const { own } = desk.value;
  return own ? (
    <p class="notice row">
      {text.inUse(own.title)} <button onClick={() => markBy(undefined)}>{text.stop}</button>
    </p>
  ) : (
    <p class="quiet">
      {text.how} <a href={hrefOf('check', { view: 'own' })}>{text.write}</a>
    </p>
  );
}
