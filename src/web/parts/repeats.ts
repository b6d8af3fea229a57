const DOUBLE_CLICK_MS = 500;

const isOnControl = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('button, a, [role=button]') !== null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes a double click, or an Enter held down, count once. The repeat would land on whatever the
 * first press has put there: the next house, or a button that wipes the result.
 */
export function ignoreRepeats(): void {
  let countedAt = -Infinity;
  const onClick = (event: MouseEvent): void => {
    // A browser counts on for as long as the clicks keep coming, so a steady series needs the clock.
    const isRepeat = event.detail > 1 && event.timeStamp - countedAt < DOUBLE_CLICK_MS;
    if (!isRepeat) countedAt = event.timeStamp;
    else if (isOnControl(event)) swallow(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter' && isOnControl(event)) swallow(event);
  };
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}
