import type { Work } from '../work.ts';
import type { Session } from './session.ts';
import { cliText } from './words/frame.ts';

const QUIET_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

const now = (): number => process.uptime() * 1000;

/** Runs `job`, with a bar and the time left where it takes long and stderr is a terminal. */
export async function withProgress<Result>(
  session: Session,
  job: (report: (share: number, label?: string) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = session.terminal;
  const start = now();
  let drawnAt = 0;

  const report = (share: number, label = `${Math.floor(share * 100)}%`): void => {
    const elapsed = now() - start;
    if (!stderr.isTTY || elapsed < QUIET_MS || elapsed - drawnAt < REDRAW_MS || share <= 0) return;
    drawnAt = elapsed;
    const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const left = cliText[session.language].timeLeft(Math.ceil((elapsed / share - elapsed) / 1000));
    stderr.write(`${CLEAR_LINE}${bar} ${label}  ${left}`);
  };

  try {
    return await job(report);
  } finally {
    if (drawnAt > 0) stderr.write(CLEAR_LINE);
  }
}

export function drive<Result>(session: Session, work: Work<Result>): Promise<Result> {
  return withProgress(session, (report) => inSlices(work, session.signal, report));
}

/** Runs `work` to its end, pausing now and then so that Ctrl-C is heard. */
export async function inSlices<Result>(
  work: Work<Result>,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Result> {
  for (let pausedAt = now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (now() - pausedAt < REDRAW_MS / 2) continue;
    report(step.value);
    await new Promise(setImmediate);
    signal.throwIfAborted();
    pausedAt = now();
  }
}
