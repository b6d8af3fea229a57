import type { Hindrance, Reading } from '../../../grading/verdict.ts';
import { CouldNotRun } from '../../../runtimes/could-not-run.ts';

/** The work would earn more if these sentences had these meanings. `steps` is a run read that way. */
export class UnknownWording extends CouldNotRun {
  constructor(
    sentences: Reading['sentences'],
    private readonly steps: Reading['steps'],
  ) {
    super({ code: 'unknown-wording', values: { sentences } });
  }

  override get hindrance(): Hindrance {
    return { ...super.hindrance, steps: this.steps };
  }
}
