import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Assignment } from '../../../grading/assignment.ts';
import { gradeClass } from '../../../grading/grade-class.ts';
import { fileHandIn } from '../../../grading/intake/hand-in.ts';
import { faultyLines, feedbackOf } from '../../../grading/reports/feedback.ts';
import type { Results } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { freshSeed } from '../../../random/random.ts';
import { JobStatus } from '../../parts/controls.tsx';
import { filesAmong, type Dropped } from '../../parts/dropped.ts';
import { Editor } from '../../parts/editor.tsx';
import { download, DropZone } from '../../parts/files.tsx';
import { useJob } from '../../state/job.ts';
import { language, words } from '../../state/language.ts';
import { shellText } from '../../words.ts';
import { IN_BROWSER } from '../assignment.ts';
import { Findings, PartList, type PartState } from '../feedback.tsx';
import { Console, running, type Ran } from './console.tsx';
import { useSolution } from './solution.ts';
import { Statement } from './statement.tsx';
import { studentText } from './words.ts';

interface Checked {
  readonly source: string;
  readonly results: Results;
}

interface Props {
  readonly assignment: Assignment;
  /** The key under which the code is stored. */
  readonly keptAs: string;
  /** A student may drop a handout where their code goes. */
  readonly openIfHandout: (file: File) => Promise<boolean>;
  readonly children: ComponentChildren;
}

export function OneSolution({ assignment, keptAs, openIfHandout, children }: Props): JSX.Element {
  const [text, task] = [words(studentText), words(assignment.task)];
  const solution = useSolution(assignment, keptAs);
  const { source } = solution;
  const checking = useJob<Checked>(`checked ${keptAs}`);
  const runner = useJob<Ran>();
  const [states, setStates] = useState<Partial<Record<string, PartState>>>({});
  // The output stays in view while the program goes on with an answer.
  const [ran, setRan] = useState<Ran>();

  const check = (code: string): void => {
    runner.clear();
    setRan(undefined);
    setStates({});
    checking.start(async (signal) => {
      const onPart = (name: string, isRight: boolean): void =>
        setStates((others) => ({ ...others, [name]: isRight ? 'right' : 'wrong' }));
      const results = await gradeClass([fileHandIn(task.fileName, new Blob([code]))], {
        ...IN_BROWSER,
        assignment,
        signal,
        onPart,
      });
      return { source: code, results };
    });
  };
  const run = (code: string, answers: readonly string[], seed: number): void => {
    if (checking.state.phase !== 'done') checking.clear();
    if (answers.length === 0) setRan(undefined);
    runner.start(async (...job) => {
      const result = await running(assignment, code, { answers, seed })(...job);
      setRan(result);
      return result;
    });
  };
  const take = async (dropped: readonly Dropped[]): Promise<void> => {
    const [file] = filesAmong(dropped) ?? [];
    const code = file && (await openIfHandout(file)) ? undefined : await solution.open(dropped);
    if (code !== undefined) check(code);
  };
  const open = (dropped: readonly Dropped[]): void => void take(dropped);

  const { results, source: checkedSource } = checking.result ?? {};
  const graded = results?.submissions[0];
  const feedback = results && graded && feedbackOf(graded, results, language.value);
  const stateOf = (name: string): PartState => {
    const part = feedback?.parts.find((one) => one.name === name);
    if (part) return part.isFailed ? 'wrong' : 'right';
    return (checking.state.phase === 'running' && states[name]) || 'waiting';
  };
  const errorLine = ran?.source === source ? ran.error?.place?.line : undefined;

  return (
    <div class="workbench">
      <Statement {...task} />
      <div class="stack">
        <div class="stack tight toolbar">
          <div class="row">
            <button onClick={() => run(source, [], freshSeed())}>{text.run}</button>
            <button class="primary" disabled={!source.trim()} onClick={() => check(source)}>
              {text.check}
            </button>
            <b role="status">{graded?.verdict.kind === 'judged' && feedback?.summary}</b>
          </div>
          <PartList
            parts={assignment.parts.map(({ name, label }) => ({ label, state: stateOf(name) }))}
          />
          <JobStatus job={checking} busy={words(shellText).pythonBusy} />
          {!ran && <JobStatus job={runner} busy={words(shellText).pythonBusy} />}
          {graded?.verdict.kind === 'not-judged' && (
            <p class="notice" role="alert">
              {feedback?.summary}
            </p>
          )}
          {results && checkedSource !== source && <p class="quiet">{text.changed}</p>}
          {solution.refusal && (
            <p class="problem" role="alert">
              {solution.refusal}
            </p>
          )}
        </div>
        <Editor
          label={words(gradingText).yourCode}
          source={source}
          onSource={solution.type}
          onDropped={open}
          faultyLines={
            errorLine
              ? [errorLine]
              : graded && checkedSource === source
                ? faultyLines(graded, 0)
                : []
          }
        />
        {ran && (
          <Console
            ran={ran}
            onAnswer={(answer) =>
              runner.result && run(ran.source, [...ran.answers, answer], ran.seed)
            }
          />
        )}
        {ran && <JobStatus job={runner} />}
        {feedback && <Findings {...feedback} />}
        <section class="card">
          <p>{text.handIn(task.fileName)}</p>
          <div class="row">
            <button onClick={() => download(task.fileName, source)}>{text.download}</button>
            <button
              disabled={source === task.starter}
              onClick={() => solution.replace(task.starter)}
            >
              {text.startOver}
            </button>
          </div>
          {solution.putBack && (
            <p class="row notice">
              {text.replaced} <button onClick={solution.putBack}>{text.putBack}</button>
            </p>
          )}
          <DropZone
            label={text.dropFile}
            accept=".py,.ipynb,.txt,.raadlab,.json"
            onDropped={open}
          />
          <p class="quiet">{text.otherAssignment}</p>
          {children}
        </section>
      </div>
    </div>
  );
}
