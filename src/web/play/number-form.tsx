import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseWhole } from '../../formats/numbers-in.ts';
import type { Range } from '../../guess/rules.ts';
import { playText } from '../../guess/words/play.ts';
import { Alert } from '../parts/controls.tsx';
import { explain, words } from '../state/language.ts';
import { attempt } from '../state/settings.ts';
import { playPageText } from './words.ts';

export function NumberForm({
  range,
  isSecret,
  onNumber,
}: {
  range: Range;
  isSecret: boolean;
  onNumber: (number: number) => void;
}): JSX.Element {
  const [text, page] = [words(playText), words(playPageText)];
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [complaint, setComplaint] = useState('');
  // A half-typed secret must be gone before the field turns readable.
  useLayoutEffect(() => {
    (field.current as HTMLInputElement).value = '';
    setComplaint('');
  }, [isSecret]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const { value, problem } = attempt(() =>
      parseWhole(text.guess, input.value, { min: range.low, max: range.high }),
    );
    setComplaint(problem ? (isSecret ? text.badSecret(range) : explain(problem)) : '');
    input.focus();
    if (problem) return;
    input.value = '';
    onNumber(value);
  };
  const entry = {
    id,
    ref: field,
    inputMode: 'numeric',
    autocomplete: 'off',
    'aria-invalid': complaint !== '',
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <div class="row bottom">
        <div class="field">
          <label for={id}>{isSecret ? text.secret : text.guess}</label>
          {isSecret ? <input {...entry} type="password" /> : <input {...entry} />}
        </div>
        <button class="primary">{isSecret ? page.hide : page.guess}</button>
      </div>
      {complaint && <Alert of={complaint}>{complaint}</Alert>}
    </form>
  );
}
