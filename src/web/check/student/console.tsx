import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { RaadlabError } from '../../../errors/error.ts';
import type { Assignment, Run, RunInput } from '../../../grading/assignment.ts';
import { PATIENCE_MS } from '../../../grading/judge-all.ts';
import { gradingText } from '../../../grading/words.ts';
import { closing } from '../../../remote/remote.ts';
import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import { InView } from '../../parts/in-view.tsx';
import type { Task } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import { IN_BROWSER } from '../assignment.ts';
import { studentText } from './words.ts';

export interface Ran extends Run {
  readonly input: RunInput;
  readonly source: string;
}

export function running(assignment: Assignment, source: string, input: RunInput): Task<Ran> {
  const { fileName } = words(assignment.task);
  return (signal) =>
    closing(assignment.openJudge(IN_BROWSER.runtimes), signal, async (judge) => {
      if (!judge.run)
        throw new RaadlabError('terminal-only', {
          runtime: assignment.runtime.name,
          file: fileName,
        });
      try {
        const program = [{ path: fileName, name: fileName, text: source }];
        return { ...(await judge.run(program, input, PATIENCE_MS.alone)), input, source };
      } catch (error) {
        throw error instanceof CouldNotRun
          ? new RaadlabError(error.problem.code, error.problem.values)
          : error;
      }
    });
}

/** What a run printed, and a box for the answer that it waits for. */
export function Console({
  ran,
  onGoOn,
}: {
  ran: Ran;
  /** The same run is made again, with this change. */
  onGoOn: (change: Partial<RunInput>) => void;
}): JSX.Element {
  const text = words(studentText);
  const { output, isAsking, error } = ran;
  const hint = error?.hint && words(error.hint);
  const screen = useRef<HTMLPreElement>(null);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    screen.current?.scrollTo({ top: screen.current.scrollHeight });
    box.current?.focus();
  }, [ran]);

  return (
    <InView of={ran}>
      <section class="card console">
        <h2>{text.output}</h2>
        <pre ref={screen} role="log" aria-label={text.output} tabIndex={0} hidden={!output}>
          {output}
        </pre>
        {error && (
          <p class="problem" role="alert">
            {error.place && <b>{words(gradingText).line(error.place.line)}: </b>}
            {words(error.message)}
          </p>
        )}
        {hint && (
          <p>
            <b>{words(gradingText).hint}:</b> {hint}
          </p>
        )}
        {error?.isOutOfSteps && !ran.input.isPatient && (
          <button onClick={() => onGoOn({ isPatient: true })}>{text.runLonger}</button>
        )}
        {isAsking && (
          <form
            class="row"
            onSubmit={(event) => {
              event.preventDefault();
              onGoOn({ answers: [...ran.input.answers, box.current?.value ?? ''] });
              event.currentTarget.reset();
            }}
          >
            <input
              ref={box}
              aria-label={text.answer}
              placeholder={text.answer}
              autocomplete="off"
            />
            <button>{text.send}</button>
            <button type="button" onClick={() => onGoOn({ isEnded: true })}>
              {text.endInput}
            </button>
          </form>
        )}
        {!error && !isAsking && <p class="quiet">{output ? text.finished : text.noOutput}</p>}
      </section>
    </InView>
  );
}
