import type { JSX } from 'preact';
import { InView } from '../../parts/in-view.tsx';
import { language, words } from '../../state/language.ts';
import { open, putBack, remove, removed } from './desk.ts';
import { drafts, type Draft } from './drafts.ts';
import { titleOf } from './texts.ts';
import { authorText } from './words.ts';

export function DraftList({ current }: { current: Draft }): JSX.Element {
  const text = words(authorText).list;
  const stored = drafts();
  const isStored = stored.some(({ id }) => id === current.id);
  const nameOf = ({ texts }: Draft): string => titleOf(texts) ?? text.untitled;
  const dates = new Intl.DateTimeFormat(language.value === 'en' ? 'en-GB' : 'nl', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const whenOf = (draft: Draft): string => {
    if (draft.edited) return dates.format(draft.edited);
    return stored.includes(draft) ? text.earlier : text.untouched;
  };
  return (
    <InView of={`${current.id} ${removed.value.length}`}>
      <div class="stack tight">
        <div class="row drafts" role="group" aria-label={text.title}>
          <b>{text.title}</b>
          {(isStored ? stored : [current, ...stored]).map((draft) => (
            <button
              key={draft.id}
              aria-pressed={draft.id === current.id}
              onClick={() => open(draft)}
            >
              <span>{nameOf(draft)}</span> <small class="quiet">{whenOf(draft)}</small>
            </button>
          ))}
          {isStored && <button onClick={() => remove(current)}>{text.remove}</button>}
        </div>
        {removed.value.map((one) => (
          <p class="row notice" role="status">
            {one.file
              ? text.fileRemoved(one.file, nameOf(one.draft))
              : text.removed(nameOf(one.draft))}
            <button onClick={() => putBack(one)}>{text.putBack}</button>
          </p>
        ))}
      </div>
    </InView>
  );
}
