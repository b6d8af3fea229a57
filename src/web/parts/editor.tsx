import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '../state/language.ts';
import { shellText } from '../words.ts';
import type { EditorContent, CodeEditor } from './codemirror.ts';
import { takeDrop, type OnDropped } from './drop-anywhere.tsx';

/** CodeMirror is loaded when the first editor is shown. */
export function Editor({
  onSource,
  onDropped,
  file = '.py',
  ...content
}: EditorContent & {
  /** Its name says how the text is coloured and indented. */
  file?: string;
  onSource: (source: string) => void;
  onDropped?: OnDropped;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor>();
  const latest = useRef(onSource);
  latest.current = onSource;
  useEffect(() => {
    void import('./codemirror.ts').then(({ createEditor }) => {
      if (frame.current)
        setEditor(createEditor(frame.current, (source) => latest.current(source), file));
    });
  }, []);
  useEffect(() => () => editor?.destroy(), [editor]);
  useLayoutEffect(
    () => editor?.show(content),
    [editor, content.label, content.source, content.faultyLines.join()],
  );
  return (
    <div class="field">
      <div class="editor" ref={frame} onDrop={(event) => takeDrop(event, onDropped)} />
      <small class="quiet">{words(shellText).leaveEditor}</small>
    </div>
  );
}
