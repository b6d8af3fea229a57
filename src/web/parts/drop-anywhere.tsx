import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../state/language.ts';
import { shellText } from '../words.ts';
import { droppedIn, type Dropped } from './dropped.ts';

export type OnDropped = (dropped: readonly Dropped[]) => void;

/** Whoever takes a drop that lands on no place of its own. The last one to be shown gets it. */
const takers = signal<readonly { readonly current: OnDropped }[]>([]);
/** The element that files are being dragged over. */
const draggedOver = signal<EventTarget | null>(null);

const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
  dataTransfer?.types.includes('Files') ?? false;

/** For as long as the component is shown, it takes the files that are dropped in the window. */
export function useDropAnywhere(onDropped: OnDropped): void {
  const taker = useRef(onDropped);
  taker.current = onDropped;
  useLayoutEffect(() => {
    takers.value = [...takers.peek(), taker];
    return () => void (takers.value = takers.peek().filter((other) => other !== taker));
  }, []);
}

/** Gives dropped files to `onDropped` alone. Without one, the drop goes on to the window. */
export function takeDrop(event: DragEvent, onDropped: OnDropped | undefined): void {
  if (!onDropped || !event.dataTransfer || !hasFiles(event)) return;
  event.stopPropagation();
  void droppedIn(event.dataTransfer).then((dropped) => dropped.length > 0 && onDropped(dropped));
}

/** The browser would leave the page for a file or a link. Text may still go into a text box. */
function stayHere(event: DragEvent): void {
  const isInText = event.target instanceof Element && event.target.matches(':read-write');
  if (hasFiles(event) || !isInText) event.preventDefault();
}

function watchDrags(): void {
  const early = { capture: true };
  for (const type of ['dragenter', 'dragover', 'drop'] as const)
    addEventListener(type, stayHere, early);
  addEventListener('dragenter', (event) => hasFiles(event) && (draggedOver.value = event.target));
  // The next element is entered before the last one is left.
  addEventListener('dragleave', ({ target }) => target === draggedOver.value && endDrag());
  addEventListener('drop', endDrag, early);
  addEventListener('pointermove', endDrag);
  addEventListener('drop', (event) => takeDrop(event, takers.value.at(-1)?.current));
}

function endDrag(): void {
  draggedOver.value = null;
}

/** Makes the whole window a place to drop files, and says so while they are dragged. */
export function DropCue(): JSX.Element | null {
  const text = words(shellText);
  useEffect(watchDrags, []);
  if (!draggedOver.value) return null;
  return (
    <div class="drop-cue">
      {takers.value.length > 0 ? (
        <p class="notice">{text.dropAnywhere}</p>
      ) : (
        <p class="problem">{text.dropNowhere}</p>
      )}
    </div>
  );
}
