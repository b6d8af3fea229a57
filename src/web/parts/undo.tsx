import type { JSX } from 'preact';
import { language, words } from '../state/language.ts';
import type { Shelf } from '../state/shelf.ts';
import { shellText } from '../words.ts';
import { InView } from './in-view.tsx';

/** Says what has just gone, with a button that brings it back. `of` is as for `InView`. */
export function Undo({
  said,
  of,
  onUndo,
  label = words(shellText).undo.putBack,
}: {
  said: string;
  of: unknown;
  onUndo: () => void;
  label?: string;
}): JSX.Element {
  return (
    <InView of={of}>
      <p class="row notice">
        <span role="status">{said}</span>
        <button type="button" onClick={onUndo}>
          {label}
        </button>
      </p>
    </InView>
  );
}

/** For what is meant to be gone for good. */
export function ForgetButton({
  label,
  onForget,
}: {
  label: string;
  onForget: () => void;
}): JSX.Element {
  return (
    <div>
      <button
        type="button"
        onClick={() => confirm(`${label}? ${words(shellText).undo.isFinal}`) && onForget()}
      >
        {label}
      </button>
    </div>
  );
}

/** The way back to all that is on a shelf. `describe` tells one piece of work from another. */
export function EarlierWork({
  shelf: { earlier, justReplaced, putBack, forget },
  said,
  describe,
}: {
  shelf: Shelf;
  /** What to say when work has just been set aside. */
  said: string;
  describe: (text: string) => JSX.Element | string;
}): JSX.Element | null {
  const text = words(shellText).undo;
  if (earlier.length === 0) return null;
  const time = new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      {justReplaced && <Undo said={said} of={justReplaced} onUndo={() => putBack(justReplaced)} />}
      <details class="shelf">
        <summary>{text.earlier(earlier.length)}</summary>
        <div class="stack">
          {earlier.map((one) => (
            <div key={one.text} class="stack tight">
              <div class="row">
                <button type="button" onClick={() => putBack(one)}>
                  {text.putBackFrom(time.format(one.at))}
                </button>
              </div>
              <div>{describe(one.text)}</div>
            </div>
          ))}
          <ForgetButton label={text.forget} onForget={forget} />
        </div>
      </details>
    </>
  );
}
