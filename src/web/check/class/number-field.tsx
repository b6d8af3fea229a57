import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../../parts/controls.tsx';
import { attempt } from '../../state/settings.ts';

interface Props<Value> {
  readonly label: string;
  readonly placeholder?: string;
  readonly saved: Value;
  /** How `saved` is written. */
  readonly text: string;
  /** Throws at what is mistyped. */
  readonly parse: (typed: string) => Value;
  readonly onSave: (value: Value) => void;
}

/**
 * Each keystroke that makes sense is saved at once, so there is nothing to forget. A slip puts back
 * what was there before the typing began: "12" passes through "1", and that must not stay behind.
 */
export function NumberField<Value>({
  saved,
  text,
  parse,
  onSave,
  ...look
}: Props<Value>): JSX.Element {
  const [typing, setTyping] = useState<{ typed: string; before: Value }>();
  const problem = typing && attempt(() => parse(typing.typed)).problem;
  const onText = (typed: string): void => {
    const before = typing ? typing.before : saved;
    const read = attempt(() => parse(typed));
    setTyping({ typed, before });
    onSave(read.problem ? before : read.value);
  };
  return (
    <div onFocusOut={() => problem ?? setTyping(undefined)}>
      <TextField {...look} text={typing?.typed ?? text} problem={problem} onText={onText} />
    </div>
  );
}
