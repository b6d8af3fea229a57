import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ASSIGNMENTS } from '../../../assignments/index.ts';
import { isHandout } from '../../../assignments/own/handout.ts';
import { unpacked } from '../../../assignments/own/link.ts';
import { RaadlabError, type Problem } from '../../../errors/error.ts';
import { decodeText } from '../../../formats/decode.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { LIMITS, requireSize } from '../../../limits.ts';
import { Complaint, Select } from '../../parts/controls.tsx';
import { bytesOf, DropZone } from '../../parts/files.tsx';
import { asProblem } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import { hrefOf, param, setParams } from '../../state/route.ts';
import { attempt } from '../../state/settings.ts';
import { assignmentIn, handouts, keepHandout } from './handouts.ts';
import { OneSolution } from './view.tsx';
import { studentText } from './words.ts';

const [DEFAULT] = ASSIGNMENTS;

/** The student's page, for the assignment that the address names or holds. */
export function ChosenSolution(): JSX.Element | null {
  const text = words(studentText);
  const [refusal, setRefusal] = useState<Problem>();
  const [linked, title] = [param('handout'), param('assignment')];
  const stored = title === null ? undefined : handouts.value?.get(title);
  const { value: chosen, problem } = useMemo(
    () => attempt(() => choose(linked, title, stored)),
    [linked, title, stored],
  );
  useEffect(() => {
    if (linked !== null && chosen) void keepHandout(chosen.name, unpacked(linked));
  }, [linked, chosen]);

  const open = async (file: File): Promise<void> => {
    try {
      requireSize(file.name, file.size, LIMITS.handoutBytes);
      const content = decodeText(await bytesOf(file));
      const { name } = assignmentIn(file.name, content);
      await keepHandout(name, content);
      setParams({ assignment: name, handout: null });
      setRefusal(undefined);
    } catch (error) {
      setRefusal(asProblem(error));
    }
  };
  const openIfHandout = async (file: File): Promise<boolean> => {
    const is = isHandout(await file.slice(0, 100).text());
    if (is) await open(file);
    return is;
  };

  if (title !== null && linked === null && !handouts.value) return null;
  const titles = [...(handouts.value?.keys() ?? [])];
  const others = titles.length > 0 && (
    <Select
      label={text.assignment}
      value={chosen === DEFAULT ? '' : (chosen?.name ?? '')}
      options={[['', words(DEFAULT.task).title], ...titles.map((one) => [one, one] as const)]}
      onChoose={(name) => setParams({ assignment: name || null, handout: null })}
    />
  );
  // Code is kept by title, so that it is still there when the teacher hands out a corrected version.
  const place = chosen === DEFAULT ? 'solution' : `solution.${chosen?.name ?? ''}`;
  return (
    <>
      <Complaint problem={refusal ?? problem} />
      {chosen ? (
        <OneSolution key={place} assignment={chosen} keptAs={place} openIfHandout={openIfHandout}>
          {others}
        </OneSolution>
      ) : (
        <section class="card">
          <DropZone
            label={text.dropHandout}
            accept=""
            onFiles={([file]) => void (file && open(file))}
          />
          {others}
          <a href={hrefOf('check')}>{words(DEFAULT.task).title}</a>
        </section>
      )}
    </>
  );
}

function choose(
  linked: string | null,
  title: string | null,
  stored: string | undefined,
): Assignment {
  if (linked !== null) {
    const { value } = attempt(() => assignmentIn('', unpacked(linked)));
    if (value) return value;
    throw new RaadlabError('damaged-link', {});
  }
  if (title === null) return DEFAULT;
  if (stored === undefined) throw new RaadlabError('handout-not-here', { title });
  return assignmentIn(title, stored);
}
