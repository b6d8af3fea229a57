import type { Problem } from '../errors/error.ts';

/**
 * The work met a limit of ours. That says nothing about the work, so no judge catches this: it
 * ends as "not judged".
 */
export class CouldNotRun extends Error {
  override readonly name = 'CouldNotRun';

  /** Whether the problem gives away a hidden check. */
  isHidden = false;

  /** `detail` is for whoever debugs Raadlab; users see the problem. */
  constructor(
    readonly problem: Problem,
    detail: string = problem.code,
  ) {
    super(detail);
  }

  get hindrance(): { problem: Problem; isHidden?: true } {
    return { problem: this.problem, ...(this.isHidden && { isHidden: true }) };
  }

  /** Whether the machine may be to blame, so that another try may go better. */
  get mayPass(): boolean {
    return ['timeout', 'runtime-died', 'out-of-memory'].includes(this.problem.code);
  }
}
