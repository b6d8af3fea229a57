// The teacher's gradebook: taking one, and giving it back filled in.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { RaadlabError, type Problem } from '../../../errors/error.ts';
import { fillGradebook } from '../../../grading/gradebooks/fill.ts';
import { requireGradebook, type Gradebook } from '../../../grading/gradebooks/gradebook.ts';
import { withRealNames } from '../../../grading/gradebooks/real-names.ts';
import { gradebookLines } from '../../../grading/reports/overview.ts';
import type { Results } from '../../../grading/results.ts';
import { Complaint, Select } from '../../parts/controls.tsx';
import { download } from '../../parts/files.tsx';
import { language, words } from '../../state/language.ts';
import { attempt } from '../../state/settings.ts';
import type { Desk } from './desk.ts';
import { classText } from './words.ts';

/** Why it cannot be this class's gradebook, whichever of its columns is chosen. */
export function misfitOf(results: Results | undefined, gradebook: Gradebook): Problem | undefined {
  const problemWith = (column: string | undefined): Problem | undefined =>
    attempt(() => {
      requireGradebook(gradebook);
      return results && fillGradebook(results, { ...gradebook, column }, 'en');
    }).problem;
  const problem = problemWith(gradebook.column);
  if (problem?.code !== 'which-assignment') return problem;
  const { titles } = problem.values;
  return titles.every(problemWith) ? problemWith(titles[0]) : undefined;
}

/** The class with the real names that its gradebook has. */
export function namedBy(gradebook: Gradebook | undefined, results: Results): Results {
  return gradebook && !misfitOf(results, gradebook) ? withRealNames(results, gradebook) : results;
}

/** Takes the last table that fits. If none does, it throws and leaves the gradebook that is there. */
export function takeGradebooks(desk: Desk, tables: readonly Gradebook[]): void {
  const misfits = tables.map((table) => misfitOf(desk.results, table));
  const [gradebook, misfit] = [tables[misfits.lastIndexOf(undefined)], misfits.at(-1)];
  if (gradebook) {
    desk.put({ gradebook });
    desk.change((results) => withRealNames(results, gradebook));
  } else if (misfit) throw new RaadlabError(misfit.code, misfit.values);
}

export function FilledGradebook({
  desk,
  results,
  gradebook,
}: {
  desk: Desk;
  results: Results;
  gradebook: Gradebook;
}): JSX.Element {
  const text = words(classText);
  const [chosen, open] = useMemo(() => {
    const filled = (column: string | undefined) =>
      attempt(() => fillGradebook(results, { ...gradebook, column }, language.value));
    return [filled(gradebook.column), filled(undefined)] as const;
  }, [results, gradebook, language.value]);
  const titles = open.problem?.code === 'which-assignment' ? open.problem.values.titles : [];
  return (
    <>
      <p>{text.gradebookIs(gradebook.name)}</p>
      {titles.length > 0 && (
        <Select
          label={text.column}
          value={gradebook.column ?? ''}
          options={[['', text.chooseColumn], ...titles.map((title) => [title, title] as const)]}
          onChoose={(column) =>
            desk.put({ gradebook: { ...gradebook, column: column || undefined } })
          }
        />
      )}
      {chosen.problem ? (
        (titles.length === 0 || chosen.problem.code !== 'which-assignment') && (
          <Complaint problem={chosen.problem} />
        )
      ) : (
        <>
          <div class="stack tight">
            {gradebookLines(chosen.value.report, language.value).map((line, index) => (
              <p class={index > 0 ? 'quiet' : undefined}>{line}</p>
            ))}
          </div>
          <div>
            <button
              class="primary"
              onClick={() => download(chosen.value.file.name, chosen.value.file.content)}
            >
              {text.gradebook}
            </button>
          </div>
        </>
      )}
    </>
  );
}
