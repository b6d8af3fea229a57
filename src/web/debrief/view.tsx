import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { problemOf } from '../../errors/error.ts';
import { debrief, type Debrief } from '../../debrief/debrief.ts';
import { entriesIn, openSource, type ColumnChoice } from '../../debrief/sources.ts';
import { LIMITS, requireSize } from '../../limits.ts';
import { finish } from '../../work.ts';
import { JobStatus, TextField } from '../parts/controls.tsx';
import { bytesOf, DropZone } from '../parts/files.tsx';
import { Undo } from '../parts/undo.tsx';
import { useAutoJob } from '../state/job.ts';
import { words } from '../state/language.ts';
import { useStored } from '../state/storage.ts';
import { InputCard, type Input, type InputRead } from './input.tsx';
import { Results } from './results.tsx';
import { debriefingText } from './words.ts';

// These outlive a visit to another page.
const files = signal<readonly Input[]>([]);
/** The files that were last removed or replaced, with the columns that were chosen for them. */
const gone = signal<readonly Input[]>([]);
const pastedChoice = signal<ColumnChoice>({});
/** Shown until the next ones are ready, so that a list of columns keeps its place and focus. */
const outcomes = signal<ReadonlyMap<string, InputRead>>(new Map());

export function Debriefing(): JSX.Element {
  const page = words(debriefingText);
  // Names stay out of the address.
  const [pasted, setPasted] = useStored('debrief');
  const typed = pasted.trim()
    ? [{ file: new File([pasted], page.pasted), choice: pastedChoice.value }]
    : [];
  const inputs = [...typed, ...files.value];
  const job = useAutoJob(inputs.length > 0 ? (stop) => debriefAll(inputs, stop) : undefined, [
    pasted,
    page,
    pastedChoice.value,
    files.value,
  ]);
  const paste = (text: string): void => {
    // Columns that were chosen for one table say nothing about the next.
    if (text.split('\n', 1)[0] !== pasted.split('\n', 1)[0]) pastedChoice.value = {};
    setPasted(text);
  };
  return (
    <>
      <section class="card">
        <TextField label={page.codes} text={pasted} onText={paste} rows={5} />
        <DropZone
          label={page.drop}
          accept=".csv,.tsv,.txt,.xlsx"
          onFiles={(added) => addFiles(added.map((file) => ({ file, choice: {} })))}
        />
        <p class="quiet">{page.notProof}</p>
      </section>
      {typed.map((input) => (
        <InputCard
          input={input}
          outcome={outcomes.value.get(input.file.name)}
          onChoice={(choice) => (pastedChoice.value = choice)}
        />
      ))}
      {files.value.map((input) => (
        <InputCard
          key={input.file.name}
          input={input}
          outcome={outcomes.value.get(input.file.name)}
          onChoice={(choice) =>
            (files.value = files.value.map((one) => (one === input ? { ...one, choice } : one)))
          }
          onRemove={() => remove([input])}
        />
      ))}
      {gone.value.length > 0 && (
        <Undo
          said={page.gone(gone.value.map(({ file }) => file.name).join(', '))}
          of={gone.value}
          onUndo={() => addFiles(gone.value)}
        />
      )}
      <JobStatus job={job} />
      {job.result && <Results result={job.result} />}
    </>
  );
}

/** A file of the same name is a mended one, and takes the place of the old. */
function addFiles(added: readonly Input[]): void {
  remove(files.value.filter(({ file }) => added.some((one) => one.file.name === file.name)));
  files.value = [...files.value, ...added];
}

function remove(inputs: readonly Input[]): void {
  gone.value = inputs;
  files.value = files.value.filter((one) => !inputs.includes(one));
}

async function debriefAll(inputs: readonly Input[], stop: AbortSignal): Promise<Debrief | null> {
  const read = new Map<string, InputRead>();
  for (const input of inputs) {
    read.set(input.file.name, await outcomeOf(input, stop));
    stop.throwIfAborted();
  }
  outcomes.value = read;
  const entries = entriesIn([...read.values()].flatMap(({ sources }) => sources));
  return entries.length > 0 ? debrief(entries) : null;
}

/** One bad file does not hide the others. */
async function outcomeOf({ file, choice }: Input, stop: AbortSignal): Promise<InputRead> {
  try {
    requireSize(file.name, file.size, LIMITS.tableBytes);
    return { sources: finish(await openSource(file.name, await bytesOf(file), choice, stop)) };
  } catch (error) {
    return { sources: [], problem: problemOf(error) };
  }
}
