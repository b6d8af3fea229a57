import { show } from '../handed.tsx';
import '../../check/check.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { digestOf } from '../../../formats/digest.ts';
import { HANDOUT_FILE } from '../../../formats/one-file.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { assignmentIn, codeKeyOf } from '../../check/student/handouts.ts';
import { OneSolution } from '../../check/student/view.tsx';
import { studentText } from '../../check/student/words.ts';
import { readFile } from '../files.ts';
import { JobStatus } from '../../parts/controls.tsx';
import { useJob } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import { recall, remember } from '../../state/storage.ts';

interface Opened {
  readonly assignment: Assignment;
  readonly keptAs: string;
  /** The keys of the other files with this title, the latest first. */
  readonly namesakes: readonly string[];
}

/** In Chromium all local files share one storage, so the code is kept under the handout's digest. */
async function open(): Promise<Opened> {
  const handout = await (await readFile(HANDOUT_FILE)).text();
  const assignment = assignmentIn(document.title, handout);
  const [digest, list] = [digestOf(handout), `handed.${assignment.name}`];
  const others = (recall(list)?.split(' ') ?? []).filter((other) => other !== digest);
  remember(list, [digest, ...others].join(' '));
  const keyOf = (one: string): string => codeKeyOf(`${assignment.name}#${one}`);
  return { assignment, keptAs: keyOf(digest), namesakes: others.map(keyOf) };
}

function HandedAssignment(): JSX.Element {
  const job = useJob<Opened>();
  useEffect(() => job.start(open), []);
  if (!job.result) return <JobStatus job={job} />;
  const { assignment, keptAs } = job.result;
  return (
    <div class="stack wide">
      <EarlierCode {...job.result} />
      <OneSolution assignment={assignment} keptAs={keptAs} edition={keptAs} />
    </div>
  );
}

/** A teacher may hand out a corrected file. Whoever had begun can take their code along. */
function EarlierCode({ keptAs, namesakes }: Opened): JSX.Element | null {
  const text = words(studentText);
  const code = namesakes.map(recall).find(Boolean);
  if (!code || recall(keptAs) !== null) return null;
  return (
    <p class="row notice">
      <span role="status">{text.otherFile}</span>
      <button onClick={() => remember(keptAs, code)}>{text.copyCode}</button>
    </p>
  );
}

show('check', HandedAssignment);
