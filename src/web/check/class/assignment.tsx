import type { JSX } from 'preact';
import { words } from '../../state/language.ts';
import { hrefOf } from '../../state/route.ts';
import type { Desk } from './desk.ts';
import { classText } from './words.ts';

/** Which of the teacher's own assignments a class is marked by, or how to give one. */
export function OwnChoice({ desk }: { desk: Desk }): JSX.Element {
  const text = words(classText).own;
  const { own } = desk.files.value;
  if (own && desk.results) return <p class="quiet">{text.marks(own.title)}</p>;
  return own ? (
    <p class="notice row">
      {text.inUse(own.title)}{' '}
      <button onClick={() => desk.put({ own: undefined })}>{text.stop}</button>
    </p>
  ) : (
    <p class="quiet">
      {text.how} <a href={hrefOf('check', { view: 'own' })}>{text.write}</a>
    </p>
  );
}
