/**
 * A long computation in slices. After each slice it yields the share that is done, from 0 to 1,
 * so that whoever drives it can show progress or stop.
 */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** `work` as the stretch `from`..`to` of a larger job. */
export function* stretch<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** One job after another, each an equal share of the whole. */
export function* inTurn<Result>(jobs: readonly Work<Result>[]): Work<Result[]> {
  const results: Result[] = [];
  for (const [index, job] of jobs.entries()) {
    results.push(yield* stretch(job, index / jobs.length, (index + 1) / jobs.length));
  }
  return results;
}
