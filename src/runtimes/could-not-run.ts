import type { Problem } from '../errors/error.ts';

/**
 * The work met a limit of ours. That says nothing about the work, so no judge catches this: it
 * ends as "not judged".
 */
export class CouldNotRun extends Error {
  override readonly name = 'CouldNotRun';

  /** `detail` is for whoever debugs Raadlab; users see the problem. */
  constructor(
    readonly problem: Problem,
    detail: string = problem.code,
  ) {
    super(detail);
  }

  /** Whether the machine may be to blame, so that another try may go better. */
  get mayPass(): boolean {
    return ['timeout', 'runtime-died', 'out-of-memory'].includes(this.problem.code);
  }
}
