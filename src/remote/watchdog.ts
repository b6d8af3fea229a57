export interface Clock {
  /** In milliseconds, from any starting point. */
  now(): number;
  /** Calls `tick` about every `ms`, until the returned function is called. */
  every(ms: number, tick: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  every(ms, tick) {
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  },
};

export interface Watchdog {
  /** A sign of life: the wait starts anew. */
  feed(): void;
  dismiss(): void;
}

const TICK_MS = 100;
/** A browser lets a background tab tick once a second. A longer gap means that we stood still. */
const LONGEST_GAP_MS = 1200;

/**
 * Barks after `patienceMs` without a sign of life. Time in which this side did not run either, as
 * in a sleeping laptop or a stopped process, is not held against the other side.
 */
export function startWatchdog(clock: Clock, patienceMs: number, bark: () => void): Watchdog {
  let silentMs = 0;
  let last = clock.now();
  const dismiss = clock.every(TICK_MS, () => {
    const now = clock.now();
    const gap = now - last;
    last = now;
    silentMs += gap >= 0 && gap <= LONGEST_GAP_MS ? gap : TICK_MS;
    if (silentMs > patienceMs) bark();
  });
  return { feed: () => void (silentMs = 0), dismiss };
}
