import type { JSX } from 'preact';
import { writeCsv } from '../../formats/csv-out.ts';
import { parseTable, readTable } from '../../formats/table.ts';
import { debrief, type Debrief } from '../../houses/debrief.ts';
import { entriesOf } from '../../houses/entries.ts';
import {
  debriefRows,
  debriefText,
  describePitfalls,
  describeUnreadable,
  rankingRows,
} from '../../houses/words/debrief.ts';
import { LIMITS, requireSize } from '../../limits.ts';
import { JobStatus, TextField } from '../parts/controls.tsx';
import { bytesOf, download, DropZone } from '../parts/files.tsx';
import { Table } from '../parts/table.tsx';
import { useAutoJob } from '../state/job.ts';
import { language, words } from '../state/language.ts';
import { useStored } from '../state/storage.ts';
import { shellText } from '../words.ts';
import { housesPageText } from './words.ts';

export function Debriefing(): JSX.Element {
  const page = words(housesPageText);
  // Names stay out of the address.
  const [pasted, setPasted] = useStored('debrief');
  const job = useAutoJob(
    pasted.trim()
      ? () => Promise.resolve(pasted).then((text) => debrief(entriesOf(parseTable(text))))
      : undefined,
    [pasted],
  );
  const read = (files: readonly File[]): void =>
    job.start(async () => {
      const tables = files.map(async (file) => {
        requireSize(file.name, file.size, LIMITS.tableBytes);
        return readTable(file.name, await bytesOf(file));
      });
      return debrief((await Promise.all(tables)).flatMap(entriesOf));
    });
  return (
    <>
      <section class="card">
        <TextField label={page.codes} text={pasted} onText={setPasted} rows={5} />
        <DropZone label={page.drop} accept=".csv,.tsv,.txt,.xlsx" onFiles={read} />
        <p class="quiet">{page.notProof}</p>
      </section>
      <JobStatus job={job} />
      {job.result && <Rankings result={job.result} />}
    </>
  );
}

function Rankings({ result }: { result: Debrief }): JSX.Element {
  const text = words(debriefText);
  const save = (): void =>
    download('raadlab.csv', writeCsv(debriefRows(result, language.value), language.value));
  return (
    <>
      {result.unreadable.map((entry) => (
        <p class="problem" role="alert">
          {describeUnreadable(entry, language.value)}
        </p>
      ))}
      {result.groups.map((group) => (
        <section class="card">
          <h2>{text.group(group)}</h2>
          <Table
            label={text.group(group)}
            rows={rankingRows(group, language.value)}
            nameColumn={1}
          />
          {group.pitfalls.length > 0 && <h3>{text.pitfalls}</h3>}
          {describePitfalls(group, language.value).map((line) => (
            <p>{line}</p>
          ))}
        </section>
      ))}
      <div>
        <button onClick={save}>{words(shellText).downloadCsv}</button>
      </div>
    </>
  );
}
