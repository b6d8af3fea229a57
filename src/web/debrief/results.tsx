import type { JSX } from 'preact';
import type { Debrief } from '../../debrief/debrief.ts';
import { debriefRows, describeDoubts, describeUnreadable } from '../../debrief/words/debrief.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import { Alert } from '../parts/controls.tsx';
import { download } from '../parts/files.tsx';
import { InView } from '../parts/in-view.tsx';
import { language, words } from '../state/language.ts';
import { shellText } from '../words.ts';
import { ClassTable } from './class-table.tsx';
import { Ranking } from './ranking.tsx';

export function Results({ result }: { result: Debrief }): JSX.Element {
  const save = (): void =>
    download('raadlab.csv', writeCsv(debriefRows(result, language.value), language.value));
  return (
    <>
      {result.unreadable.map((entry) => (
        <Alert>{describeUnreadable(entry, language.value)}</Alert>
      ))}
      {describeDoubts(result, language.value).map((doubt) => (
        <InView>
          <p class="notice" role="status">
            {doubt}
          </p>
        </InView>
      ))}
      {result.groups.map((group) => (
        <Ranking group={group} />
      ))}
      {result.homework.map((group) => (
        <ClassTable group={group} />
      ))}
      <div>
        <button onClick={save}>{words(shellText).downloadCsv}</button>
      </div>
    </>
  );
}
