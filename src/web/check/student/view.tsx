import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Assignment, RunInput } from '../../../grading/assignment.ts';
import { gradeClass } from '../../../grading/grade-class.ts';
import { fileHandIn } from '../../../grading/intake/hand-in.ts';
import { faultyLines, feedbackOf } from '../../../grading/reports/feedback.ts';
import type { Results } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { freshSeed } from '../../../random/random.ts';
import { Alert, JobStatus } from '../../parts/controls.tsx';
import { filesAmong, type Dropped } from '../../parts/dropped.ts';
import { Editor } from '../../parts/editor.tsx';
import { download, DropZone } from '../../parts/files.tsx';
import { InView } from '../../parts/in-view.tsx';
import { EarlierWork } from '../../parts/undo.tsx';
import { useJob } from '../../state/job.ts';
import { language, words } from '../../state/language.ts';
import { shellText } from '../../words.ts';
import { IN_BROWSER } from '../assignment.ts';
import { chipOf, Findings, PartList, type Chip, type PartState } from '../feedback.tsx';
import { Console, running, type Ran } from './console.tsx';
import { HandoutNews } from './handout-news.tsx';
import type { Placed } from './kinship.ts';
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
  /** Tells one version of a handout from another, as marks hold for one alone. */
  readonly edition: string;
  /** Where the handout has just been opened. */
  readonly placed?: Placed | undefined;
  /** A student may drop a handout where their code goes, but not in a file that was handed out. */
  readonly openIfHandout?: (file: File) => Promise<boolean>;
  readonly children?: ComponentChildren;
}

export function OneSolution({
  assignment,
  keptAs,
  edition,
  placed,
  openIfHandout,
  children,
}: Props): JSX.Element {
  const [text, task] = [words(studentText), words(assignment.task)];
  const solution = useSolution(assignment, keptAs);
  const { source } = solution;
  const checking = useJob<Checked>(`checked ${edition}`);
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
  const run = (code: string, input: RunInput): void => {
    if (checking.state.phase !== 'done') checking.clear();
    if (input.answers.length === 0 && !input.isEnded) setRan(undefined);
    runner.start(async (...job) => {
      const result = await running(assignment, code, input)(...job);
      setRan(result);
      return result;
    });
  };
  const take = async (dropped: readonly Dropped[]): Promise<void> => {
    const [file] = filesAmong(dropped) ?? [];
    const code = file && (await openIfHandout?.(file)) ? undefined : await solution.open(dropped);
    if (code !== undefined) check(code);
  };
  const open = (dropped: readonly Dropped[]): void => void take(dropped);

  const { results, source: checkedSource } = checking.result ?? {};
  const graded = results?.submissions[0];
  const feedback = results && graded && feedbackOf(graded, results, language.value);
  const chips = assignment.parts.map(({ name, label }): Chip => {
    const part = feedback?.parts.find((one) => one.name === name);
    const state = (checking.state.phase === 'running' && states[name]) || 'waiting';
    return part ? chipOf(part) : { label, state };
  });
  const errorLine = ran?.source === source ? ran.error?.place?.line : undefined;

  return (
    <div class="workbench">
      <Statement {...task} data={assignment.data} />
      <div class="stack">
        {placed && <HandoutNews placed={placed} solution={solution} />}
        <div class="stack tight toolbar">
          <div class="row">
            <button onClick={() => run(source, { answers: [], seed: freshSeed() })}>
              {text.run}
            </button>
            <button class="primary" disabled={!source.trim()} onClick={() => check(source)}>
              {text.check}
            </button>
            <InView of={results} when={!!results}>
              <b role="status">{graded?.verdict.kind === 'judged' && feedback?.summary}</b>
            </InView>
          </div>
          <PartList parts={chips} />
          <JobStatus job={checking} busy={words(shellText).pythonBusy} />
          {!ran && <JobStatus job={runner} busy={words(shellText).pythonBusy} />}
          {graded?.verdict.kind === 'not-judged' && (
            <InView>
              <p class="notice" role="alert">
                {feedback?.summary}
              </p>
            </InView>
          )}
          {results && checkedSource !== source && <p class="quiet">{text.changed}</p>}
          {solution.refusal && <Alert of={solution.refusal}>{solution.refusal.refusal}</Alert>}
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
            onGoOn={(change) => runner.result && run(ran.source, { ...ran.input, ...change })}
          />
        )}
        {ran && <JobStatus job={runner} />}
        {feedback && (
          <InView>
            <Findings {...feedback} />
          </InView>
        )}
        <section class="card">
          <p>{text.handIn(task.fileName)}</p>
          <div class="row">
            <button onClick={() => download(task.fileName, source)}>{text.download}</button>
            <button
              disabled={source === task.starter}
              onClick={() => solution.shelf.replace(task.starter)}
            >
              {text.startOver}
            </button>
          </div>
          <EarlierWork
            shelf={solution.shelf}
            said={text.replaced}
            describe={(code) => <pre tabIndex={0}>{code}</pre>}
          />
          <DropZone
            label={text.dropFile}
            accept={`.py,.ipynb,.txt${openIfHandout ? ',.raadlab,.json,.html' : ''}`}
            onDropped={open}
          />
          {openIfHandout && <p class="quiet">{text.otherAssignment}</p>}
          {children}
        </section>
      </div>
    </div>
  );
}
