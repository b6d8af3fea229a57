import type { JSX } from 'preact';
import { writeCsv } from '../../formats/csv-out.ts';
import { encodeTraining } from '../../houses/code.ts';
import type { Debrief, Trainee } from '../../houses/debrief.ts';
import { debriefRows } from '../../houses/words/debrief-sheet.ts';
import {
  debriefText,
  describePitfalls,
  describeUnreadable,
  rankingRows,
} from '../../houses/words/debrief.ts';
import { describeTrainee, traineeText } from '../../houses/words/trainee.ts';
import { download } from '../parts/files.tsx';
import { Table } from '../parts/table.tsx';
import { language, words } from '../state/language.ts';
import { hrefOf } from '../state/route.ts';
import { shellText } from '../words.ts';
import { debriefingText } from './debriefing-words.ts';

export function Rankings({ result }: { result: Debrief }): JSX.Element {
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
      {result.repeatedNames.map((repeated) => (
        <p class="notice" role="status">
          {text.repeated(repeated)}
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
          <h3>{words(traineeText).title}</h3>
          <div>
            {group.trainees.map((trainee) => (
              <Details trainee={trainee} />
            ))}
          </div>
        </section>
      ))}
      <div>
        <button onClick={save}>{words(shellText).downloadCsv}</button>
      </div>
    </>
  );
}

function Details({ trainee }: { trainee: Trainee }): JSX.Element {
  const code = encodeTraining(trainee.training);
  return (
    <details>
      <summary>{trainee.name ?? code}</summary>
      {describeTrainee(trainee, language.value).map((line) => (
        <p>{line}</p>
      ))}
      {trainee.review && (
        <p>
          <a href={hrefOf('houses', { code })}>{words(debriefingText).fullReview}</a>
        </p>
      )}
    </details>
  );
}
