import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** The room between an answer and the edge of the screen, in pixels. */
const MARGIN = 12;

/** What the user did last. Only someone who asked for something is taken to an answer. */
let doing: 'arriving' | 'asking' | 'typing' = 'arriving';
const due = new Set<HTMLElement>();

const isTextBox = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target.matches('textarea, input:not([type=file], [type=radio], [type=checkbox])'));

function notice(event: Event): void {
  const { type, target } = event;
  const isInMenu = target instanceof Element && target.closest('.top') !== null;
  // A pasted list is complete, as a dropped file is.
  const isPastedList =
    event instanceof InputEvent &&
    event.inputType === 'insertFromPaste' &&
    target instanceof HTMLTextAreaElement;
  if (type === 'popstate' || isInMenu) doing = 'arriving';
  else if (type === 'drop' || isPastedList) doing = 'asking';
  else if (isTextBox(target)) doing = 'typing';
  else if (type !== 'keydown') doing = 'asking';
  // The new page may have been drawn before this is heard.
  if (doing === 'arriving') due.clear();
}

for (const type of ['click', 'keydown', 'input', 'submit', 'drop', 'popstate'])
  addEventListener(type, notice, { capture: true });

/**
 * An error, notice or result. When it appears in answer to the user, or when `of` changes, the page
 * scrolls just far enough to show it. It adds no box of its own to the layout.
 */
export function InView({
  of,
  when = true,
  children,
}: {
  of?: unknown;
  /** False where the content is no answer this time. */
  when?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!when || !frame.current || !isAwaited(frame.current)) return;
    if (due.size === 0) requestAnimationFrame(showDue);
    due.add(frame.current);
  }, [of]);
  return (
    <div class="in-view" ref={frame}>
      {children}
    </div>
  );
}

/** Someone who types is shown only what their own field says. */
function isAwaited(answer: HTMLElement): boolean {
  if (doing !== 'typing') return doing === 'asking';
  return answer.closest('.field')?.contains(document.activeElement) ?? false;
}

/** Where several answers do not fit together, the last one shown wins: an error, or else the top one. */
function showDue(): void {
  const isError = (answer: HTMLElement): number => Number(!!answer.querySelector('[role=alert]'));
  const answers = [...due].sort((a, b) => isError(a) - isError(b) || boxOf(b).top - boxOf(a).top);
  due.clear();
  answers.forEach(show);
}

function show(answer: HTMLElement): void {
  const { top, bottom, height } = boxOf(answer);
  if (height === 0) return;
  // A toolbar sticks to the top of the screen, over what follows it.
  const toolbar = [...document.querySelectorAll('.toolbar')].find(
    (bar) => bar.parentElement?.contains(answer) && !bar.contains(answer),
  );
  const ceiling = toolbar?.clientHeight ?? 0;
  const warning = document.querySelector('.unsaved')?.clientHeight ?? 0;
  const floor = (visualViewport?.height ?? innerHeight) - warning;
  const toTop = top - ceiling - MARGIN;
  if (top < ceiling) scrollBy(0, toTop);
  else if (bottom > floor) scrollBy(0, Math.min(toTop, bottom - floor + MARGIN));
}

function boxOf(answer: HTMLElement): DOMRect {
  const range = document.createRange();
  range.selectNodeContents(answer);
  return range.getBoundingClientRect();
}
