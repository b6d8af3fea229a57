import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import { indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, Transaction, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { CLAUSES_MOVE_LEFT } from './clauses.ts';

export interface EditorContent {
  readonly label: string;
  readonly source: string;
  readonly faultyLines: readonly number[];
}

export interface CodeEditor {
  show(content: EditorContent): void;
  destroy(): void;
}

function syntaxOf(file: string): Extension {
  if (/\.(md|yaml)$/.test(file)) return [EditorView.lineWrapping, indentUnit.of('  ')];
  return [indentUnit.of('    '), /\.(py|ipynb)/i.test(file) ? [python(), CLAUSES_MOVE_LEFT] : []];
}

export function createEditor(
  parent: HTMLElement,
  onSource: (source: string) => void,
  file: string,
): CodeEditor {
  const marks = new Compartment();
  let shown: string | undefined;
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      history(),
      syntaxOf(file),
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      marks.of([]),
      // CodeMirror would splice a dropped file into the text. The element around it takes that drop.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files'),
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        // Text that came from outside, such as from another tab, is not written back.
        const isTyped = !transactions.some((change) => change.annotation(Transaction.remote));
        if (docChanged && isTyped) onSource((shown = state.doc.toString()));
      }),
    ],
  });

  const marksFor = ({ label, faultyLines }: EditorContent): Extension => [
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorView.decorations.compute(['doc'], ({ doc }) => {
      const lines = faultyLines.filter((line) => line >= 1 && line <= doc.lines);
      return Decoration.set(
        lines.map((line) => Decoration.line({ class: 'faulty' }).range(doc.line(line).from)),
        true,
      );
    }),
  ];

  return {
    show(content) {
      if (content.source !== shown) {
        // Undoing the first text would empty the editor, and store that.
        const isUndoable = shown !== undefined;
        shown = content.source;
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert: shown },
          annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(isUndoable)],
        });
      }
      view.dispatch({ effects: marks.reconfigure(marksFor(content)) });
      const [first] = content.faultyLines;
      if (first && first <= view.state.doc.lines) {
        view.scrollDOM.scrollTop =
          view.lineBlockAt(view.state.doc.line(first).from).top - view.scrollDOM.clientHeight / 2;
      }
    },
    destroy: () => view.destroy(),
  };
}
