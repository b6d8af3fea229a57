import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RaadlabError } from '../../src/errors/error.ts';
import { serve, type Connect, type News } from '../../src/remote/protocol.ts';
import { Remote } from '../../src/remote/remote.ts';
import { startWatchdog } from '../../src/remote/watchdog.ts';
import { manualClock } from '../support/clock.ts';

describe('the watchdog', () => {
  it('barks after its patience of silence, and not before', () => {
    const { clock, run } = manualClock();
    let barks = 0;
    const dog = startWatchdog(clock, 1000, () => barks++);
    run(1000);
    dog.feed();
    run(1000);
    expect(barks).toBe(0);
    run(100);
    expect(barks).toBe(1);
  });

  it('takes any jump of the clock for one tick', () => {
    const gap = fc.oneof(fc.integer({ min: 2000, max: 1e9 }), fc.integer({ min: -1e9, max: -1 }));
    fc.assert(
      fc.property(fc.array(gap, { maxLength: 40, size: 'max' }), (jumps) => {
        const { clock, jump } = manualClock();
        let hasBarked = false;
        startWatchdog(clock, 2000, () => (hasBarked = true));
        jumps.forEach(jump);
        expect(hasBarked).toBe(jumps.length > 20);
      }),
    );
  });
});

describe('a remote service', () => {
  const SERVICE = {
    double: (n: number, report: (share: number) => void) => (report(0.5), 2 * n),
    refuse: () => Promise.reject(new RaadlabError('no-picks', {})),
    crash: () => Promise.reject(new Error('bang')),
    hang: () => new Promise(() => undefined),
  };

  function open() {
    const time = manualClock();
    const lines: { isEnded: boolean; hear: (news: News<number>) => void }[] = [];
    const connect: Connect<number> = (hear) => {
      const line = { isEnded: false, hear };
      lines.push(line);
      return { send: serve(SERVICE, hear), end: () => (line.isEnded = true) };
    };
    return { ...time, lines, remote: new Remote<typeof SERVICE, number>(connect, time.clock) };
  }

  it('gives results, progress and refusals over one line', async () => {
    const { remote, lines, tickers } = open();
    const shares: number[] = [];
    expect(await remote.call('double', 4, { onProgress: (share) => shares.push(share) })).toEqual({
      result: 8,
    });
    await expect(remote.call('refuse', undefined)).rejects.toMatchObject({ code: 'no-picks' });
    expect({ shares, lines, ticking: tickers.size }).toMatchObject({
      shares: [0.5],
      lines: [{ isEnded: false }],
      ticking: 0,
    });
  });

  it('ends a line that is silent or has died, and does not hear it again', async () => {
    const { remote, lines, run } = open();
    expect(await remote.call('crash', undefined)).toEqual({
      failure: 'died',
      reason: 'Error: bang',
    });
    const hanging = remote.call('hang', undefined, { patienceMs: 500 });
    lines[0]!.hear({ result: 'too late' });
    run(600);
    expect(await hanging).toMatchObject({ failure: 'silent' });
    expect(lines).toMatchObject([{ isEnded: true }, { isEnded: true }]);
  });

  it('throws once it is closed', async () => {
    const { remote, lines } = open();
    const hanging = remote.call('hang', undefined);
    remote.close();
    await expect(hanging).rejects.toMatchObject({ name: 'AbortError' });
    await expect(remote.call('double', 1)).rejects.toMatchObject({ name: 'AbortError' });
    expect(lines).toMatchObject([{ isEnded: true }]);
  });
});
