import type { JSX } from 'preact';
import type { Debrief } from '../../debrief/debrief.ts';
import { debriefRows, debriefText, describeUnreadable } from '../../debrief/words/debrief.ts';
import type { HomeworkGroup } from '../../exam/homework/class.ts';
import { classRows, describeCopies, describeSlips } from '../../exam/words/class-table.ts';
import { classText } from '../../exam/words/class.ts';
import { homeworkText } from '../../exam/words/homework.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import { Alert } from '../parts/controls.tsx';
import { download } from '../parts/files.tsx';
import { InView } from '../parts/in-view.tsx';
import { Table } from '../parts/table.tsx';
import { language, words } from '../state/language.ts';
import { shellText } from '../words.ts';
import { Ranking } from './ranking.tsx';

export function Results({ result }: { result: Debrief }): JSX.Element {
  const save = (): void =>
    download('raadlab.csv', writeCsv(debriefRows(result, language.value), language.value));
  const doubts = [
    ...result.repeatedNames.map(words(debriefText).repeated),
    ...result.homework.flatMap((group) => describeCopies(group, language.value)),
  ];
  return (
    <>
      {result.unreadable.map((entry) => (
        <Alert>{describeUnreadable(entry, language.value)}</Alert>
      ))}
      {doubts.map((doubt) => (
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

function ClassTable({ group }: { group: HomeworkGroup }): JSX.Element {
  const text = words(classText);
  return (
    <section class="card">
      <h2>{text.title(group)}</h2>
      <Table label={text.title(group)} rows={classRows(group, language.value)} />
      <p class="quiet">{text.legend}</p>
      {group.slips.length > 0 && <h3>{text.commonest}</h3>}
      {describeSlips(group, language.value).map((line) => (
        <p>{line}</p>
      ))}
      <p class="notice">{words(homeworkText).isPractice}</p>
    </section>
  );
}
