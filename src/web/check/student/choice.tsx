import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ASSIGNMENTS } from '../../../assignments/index.ts';
import { isHandout } from '../../../assignments/own/handout.ts';
import { unpacked } from '../../../assignments/own/link.ts';
import { RaadlabError, type Problem } from '../../../errors/error.ts';
import { decodeText } from '../../../formats/decode.ts';
import { handoutIn } from '../../../formats/one-file.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { LIMITS, requireSize } from '../../../limits.ts';
import { Complaint, Select } from '../../parts/controls.tsx';
import { bytesOf, DropZone } from '../../parts/files.tsx';
import { asProblem } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import { hrefOf, param, setParams } from '../../state/route.ts';
import { attempt } from '../../state/settings.ts';
import { Elsewhere } from './elsewhere.tsx';
import { assignmentIn, codeKeyOf, handouts, keepHandout } from './handouts.ts';
import type { Placed } from './kinship.ts';
import { OneSolution } from './view.tsx';
import { studentText } from './words.ts';

const [DEFAULT] = ASSIGNMENTS;

/** The handout that was opened last, and the link that held it. */
type Opened = Placed & { readonly link: string | null };

/** The student's page, for the assignment that the address names or holds. */
export function ChosenSolution(): JSX.Element | null {
  const text = words(studentText);
  const [refusal, setRefusal] = useState<Problem>();
  const [opened, setOpened] = useState<Opened>();
  const [linked, named] = [param('handout'), param('assignment')];
  const stored = linked === null && named !== null ? handouts.value?.get(named) : undefined;
  const { value: chosen, problem } = useMemo(
    () => attempt(() => choose(linked, named, stored)),
    [linked, named, stored],
  );
  useEffect(() => {
    setRefusal(undefined);
    if (linked !== null && chosen)
      void keepHandout(chosen.name, unpacked(linked)).then((placed) =>
        setOpened({ ...placed, link: linked }),
      );
  }, [linked, chosen]);

  const open = async (file: File): Promise<void> => {
    try {
      requireSize(file.name, file.size, LIMITS.handoutBytes);
      const content = await handoutIn(file.name, decodeText(await bytesOf(file)));
      const placed = await keepHandout(assignmentIn(file.name, content).name, content);
      setOpened({ ...placed, link: null });
      setParams({ assignment: placed.name, handout: null });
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

  const isPlacing =
    linked === null ? named !== null && !handouts.value : chosen && opened?.link !== linked;
  if (isPlacing) return null;
  const name = linked === null ? named : (opened?.name ?? null);
  const names = [...(handouts.value?.keys() ?? [])];
  const others = names.length > 0 && (
    <Select
      label={text.assignment}
      value={(chosen && name) ?? ''}
      options={[['', words(DEFAULT.task).title], ...names.map((one) => [one, one] as const)]}
      onChoose={(other) => setParams({ assignment: other || null, handout: null })}
    />
  );
  const keptAs = name === null ? 'solution' : codeKeyOf(name);
  const edition = `${keptAs} ${linked ?? stored ?? ''}`;
  return (
    <>
      <Complaint problem={refusal ?? problem} of={refusal} />
      {chosen && !chosen.runtime.runsInBrowser && <Elsewhere assignment={chosen} />}
      {chosen?.runtime.runsInBrowser ? (
        <OneSolution
          key={edition}
          assignment={chosen}
          keptAs={keptAs}
          edition={edition}
          placed={opened?.name === name ? opened : undefined}
          openIfHandout={openIfHandout}
        >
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
