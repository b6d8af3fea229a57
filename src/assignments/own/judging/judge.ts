import type { OnPart, Task } from '../../../grading/assignment.ts';
import type { Credit } from '../../../grading/scheme.ts';
import type { Comparison, Findings } from '../../../grading/verdict.ts';
import type { Translated } from '../../../i18n/translated.ts';
import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import type { Place, Program } from '../../../runtimes/source.ts';
import { lostAsBlank } from '../demands/blank.ts';
import { isDemand } from '../demands/breach.ts';
import { findingOfDemand } from '../demands/finding.ts';
import { hearAll } from '../dialogue/audience.ts';
import { idleNotes, readingOf, toldAsConversation } from '../dialogue/findings.ts';
import { overhearing } from '../dialogue/overhearing.ts';
import { talksIn } from '../dialogue/pool.ts';
import { casesIn, type Answer, type Key } from '../key.ts';
import { faultsOf, type Lost } from '../words/faults.ts';
import { notesOf } from '../words/notes.ts';
import { findingOf, type Finding } from './diagnosis.ts';
import { endlessIn } from './endless.ts';
import { tryWithLeeway } from './leeway.ts';
import { withMends } from './mending.ts';
import { IN_CASE, type Runner } from './runner.ts';
import type { Trial } from './trial.ts';

export interface Sitting {
  readonly key: Key;
  readonly runner: Runner;
  /** The work's draws follow from this. */
  readonly seed: string;
  readonly credit: Credit;
  readonly task: Translated<Task>;
  readonly onPart: OnPart | undefined;
}

/** Every case is tried. */
export async function judge(
  program: Program,
  { key, seed, credit, task, onPart, ...sitting }: Sitting,
): Promise<Findings> {
  const runner = overhearing(sitting.runner);
  const answers = casesIn(key);
  const reopen = () => runner.open(program, answers);
  const opened = await reopen();
  const { examiner } = opened;
  const endless: Place[] = [];
  const bench = { runner, reopen, seed, endless, cases: answers.length + key.hidden };
  const heard = await hearAll(await talksIn(key, examiner), bench);
  const lost: Lost[] = [];
  const passed: Answer[] = [];
  const trials: (Trial & { part: string })[] = [];
  let untried: Findings['untried'];

  const findingIn = async (part: string, answer: Answer): Promise<Finding | undefined> => {
    const obstacle = await examiner.obstacleTo(answer);
    if (obstacle) return obstacle;
    const trial = heard.trials.get(answer) ?? (await tryWithLeeway(answer, bench));
    trials.push({ ...trial, part });
    const loop = endlessIn(trial)?.place;
    if (loop && loop.file !== IN_CASE) endless.push(loop);
    if (!trial.failure) return undefined;
    const { kind } = trial.failure;
    if (kind === 'unmet' || (kind === 'trouble' && isDemand(answer)))
      return findingOfDemand(trial, trial.failure, examiner, key.language);
    const finding = await findingOf(trial, trial.failure, examiner);
    if (!heard.trials.has(answer)) return finding;
    return toldAsConversation(finding, answer, heard, { task, runner });
  };

  for (const { name: part, cases } of key.parts) {
    const isFailed = (): boolean => lost.at(-1)?.part === part;
    for (const [at, answer] of cases.entries()) {
      try {
        const finding = await findingIn(part, answer);
        // A dialogue is tried again, if at all, as it was read.
        const asRead = heard.trials.get(answer)?.answer ?? answer;
        if (finding) lost.push({ part, answer: asRead, finding });
        else passed.push(asRead);
      } catch (error) {
        if (!(error instanceof CouldNotRun)) throw error;
        error.isHidden = answer.isHidden && Object.hasOwn(error.problem.values ?? {}, 'code');
        // Where a part earns all or nothing, one that is wrong already needs no more cases.
        if (credit === 'checks' || !isFailed()) throw error;
        const checks = cases.slice(at).map(({ name }) => ({ part, check: name }));
        untried = {
          ...(untried ?? error.hindrance),
          checks: [...(untried?.checks ?? []), ...checks],
        };
        await reopen();
        break;
      }
    }
    onPart?.(part, !isFailed());
  }

  lost.push(...(await lostAsBlank(key, lost, passed, runner)));
  const faults = faultsOf(await withMends(lost, passed, examiner, bench), key.language);
  const comparisons = key.parts.flatMap(({ name: part, cases }) =>
    cases.map((answer): Comparison => {
      const trial = trials.find((one) => one.part === part && one.answer.name === answer.name);
      const { method, runs } = trial ?? { method: answer.law ? 'exact' : 'sampled', runs: 0 };
      return { part, name: answer.name, code: answer.code, method, runs };
    }),
  );
  // A whole program is meant to ask and print at its top level.
  const isProgram = answers.some(({ code }) => !code);
  const loaded = isProgram ? { ...opened, passedOver: [] } : opened;
  const pauses = isProgram ? (opened.pauses ?? []) : [];
  const idle = [
    ...trials.flatMap(({ answer }) => Object.entries(answer.idle ?? {})),
    ...pauses.map(({ file, line }) => [`${file}:${line}`, ''] as const),
  ];
  const notes = [
    ...idleNotes({ ...heard, idle: { ...heard.idle, ...Object.fromEntries(idle) } }),
    ...notesOf({ opened: loaded, trials, faults, hidden: key.hidden }),
  ];
  const reading = readingOf(heard);
  return { faults, notes, comparisons, ...(reading && { reading }), ...(untried && { untried }) };
}
