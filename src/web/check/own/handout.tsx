import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HANDOUT_EXTENSION } from '../../../assignments/own/handout.ts';
import { packed } from '../../../assignments/own/link.ts';
import { download } from '../../parts/files.tsx';
import { HandOutLink } from '../../parts/hand-out-link.tsx';
import { words } from '../../state/language.ts';
import { hrefOf } from '../../state/route.ts';
import { authorText } from './words.ts';

export function fileStem(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'assignment'
  );
}

/** The handout as a file and, where it is small enough, as a link. */
export function Handout({ title, content }: { title: string; content: string }): JSX.Element {
  const text = words(authorText).handout;
  const handout = useMemo(() => packed(content), [content]);
  const save = (
    <button class="primary" onClick={() => download(fileStem(title) + HANDOUT_EXTENSION, content)}>
      {text.download}
    </button>
  );
  return (
    <section class="card">
      <h2>{text.title}</h2>
      <p>{text.holds}</p>
      {handout ? (
        <HandOutLink label={text.link} href={hrefOf('check', { handout, lang: null })}>
          {save}
        </HandOutLink>
      ) : (
        <>
          <p class="quiet">{text.tooLarge}</p>
          <div>{save}</div>
        </>
      )}
    </section>
  );
}
