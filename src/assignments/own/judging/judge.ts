import type { OnPart } from '../../../grading/assignment.ts';
import type { Comparison, Findings } from '../../../grading/verdict.ts';
import type { Program } from '../../../runtimes/source.ts';
import { casesIn, type Key } from '../key.ts';
import { faultsOf } from '../words/faults.ts';
import { notesOf } from '../words/notes.ts';
import { findingOf, type Finding } from './diagnosis.ts';
import type { Runner } from './runner.ts';
import { tryCase, type Trial } from './trial.ts';

export interface Sitting {
  readonly key: Key;
  readonly runner: Runner;
  /** The work's draws follow from this. */
  readonly seed: string;
  readonly onPart: OnPart | undefined;
}

/** A part is judged up to its first case that differs from the model. */
export async function judge(
  program: Program,
  { key, runner, seed, onPart }: Sitting,
): Promise<Findings> {
  const answers = casesIn(key);
  const reopen = () => runner.open(program, [...new Set(answers.flatMap(({ needs }) => needs))]);
  const opened = await reopen();
  const { examiner } = opened;
  const bench = { runner, reopen, seed, cases: answers.length + key.hidden };
  const findings = new Map<string, Finding>();
  const trials: (Trial & { part: string })[] = [];

  for (const { name, cases } of key.parts) {
    let finding: Finding | undefined = await examiner.obstacleTo(
      cases.flatMap(({ needs }) => needs),
    );
    for (const answer of cases) {
      if (finding) break;
      const trial = await tryCase(answer, bench);
      trials.push({ ...trial, part: name });
      if (trial.failure) finding = await findingOf(trial, trial.failure, examiner);
    }
    if (finding) findings.set(name, finding);
    onPart?.(name, !finding);
  }

  const faults = faultsOf(findings, key.language);
  const comparisons = trials.map(({ part, answer, method, runs }): Comparison => ({
    part,
    code: answer.code,
    method,
    runs,
  }));
  return { faults, notes: notesOf({ opened, trials, faults, hidden: key.hidden }), comparisons };
}
