import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '../state/language.ts';
import { shellText } from '../words.ts';
import type { EditorContent, PythonEditor } from './codemirror.ts';

/** A Python editor. CodeMirror is loaded when the first one is shown. */
export function Editor({
  onSource,
  ...content
}: EditorContent & { onSource: (source: string) => void }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<PythonEditor>();
  useEffect(() => {
    void import('./codemirror.ts').then(({ createEditor }) => {
      if (frame.current) setEditor(createEditor(frame.current, onSource));
    });
  }, []);
  useEffect(() => () => editor?.destroy(), [editor]);
  useLayoutEffect(
    () => editor?.show(content),
    [editor, content.label, content.source, content.faultyLines.join()],
  );
  return (
    <div class="field">
      <div class="editor" ref={frame} />
      <small class="quiet">{words(shellText).leaveEditor}</small>
    </div>
  );
}
