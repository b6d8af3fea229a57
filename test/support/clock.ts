import { SYSTEM_CLOCK, type Clock } from '../../src/remote/watchdog.ts';

/** A clock that only moves when it is told to. */
export function manualClock() {
  let now = 0;
  const tickers = new Set<() => void>();
  const clock: Clock = {
    now: () => now,
    every: (_, tick) => (tickers.add(tick), () => void tickers.delete(tick)),
  };
  const jump = (ms: number) => {
    now += ms;
    for (const tick of [...tickers]) tick();
  };
  const run = (ms: number) => {
    for (let left = ms; left > 0; left -= 100) jump(100);
  };
  return { clock, jump, run, tickers };
}

/** The real clock, sped up. */
export const hastyClock = (factor: number): Clock => ({
  now: () => factor * SYSTEM_CLOCK.now(),
  every: (ms, tick) => SYSTEM_CLOCK.every(ms / factor, tick),
});

/** The real clock, but at each tick the machine has slept for an hour. */
export function sleepyClock(): Clock {
  let slept = 0;
  return {
    now: () => SYSTEM_CLOCK.now() + slept,
    every: (ms, tick) => SYSTEM_CLOCK.every(ms, () => ((slept += 3_600_000), tick())),
  };
}
