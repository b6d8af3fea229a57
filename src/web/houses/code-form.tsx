import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Problem } from '../../errors/error.ts';
import { isHandedOut } from '../one-file/files.ts';
import { Alert, TextField } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { hrefOf } from '../state/route.ts';
import { housesPageText } from './words.ts';

/** A mail filter may wrap a link in one of its own, which escapes the `?`, `&` and `=`. */
const CODE_IN_LINK = /(?:[?&]|%3F|%26)code(?:=|%3D)((?:[\w+-]|%20)+)/i;

/** The code that was typed, or the one in a pasted link. A link may hold none. */
function codeIn(typed: string): string | undefined {
  const linked = CODE_IN_LINK.exec(typed)?.[1]?.replace(/\+|%20/g, '');
  return linked ?? (/:\/\/|#\//.test(typed) ? undefined : typed);
}

export function CodeForm({ code, problem }: { code: string; problem?: Problem }): JSX.Element {
  const text = words(housesPageText);
  const [typed, setTyped] = useState(code);
  const [emptyLink, setEmptyLink] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const found = codeIn(typed);
    if (found === undefined) setEmptyLink(typed);
    else location.hash = hrefOf('houses', { code: found });
  };
  return (
    <form class="card" onSubmit={submit}>
      <h2>{text.haveCode}</h2>
      <TextField label={text.code} text={typed} onText={setTyped} problem={problem} />
      {emptyLink === typed && <Alert>{text.noCodeInLink}</Alert>}
      <div class="row">
        <button>{text.open}</button>
        {problem && !isHandedOut && <a href={hrefOf('houses')}>{text.toSetUp}</a>}
      </div>
    </form>
  );
}
