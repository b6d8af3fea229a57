import type { JSX } from 'preact';
import { encodeTraining } from '../../houses/code.ts';
import type { Group, Trainee } from '../../houses/debrief.ts';
import { describePitfalls, rankingRows, rankingText } from '../../houses/words/debrief.ts';
import { describeTrainee, traineeText } from '../../houses/words/trainee.ts';
import { Table } from '../parts/table.tsx';
import { language, words } from '../state/language.ts';
import { hrefOf } from '../state/route.ts';
import { debriefingText } from './words.ts';

export function Ranking({ group }: { group: Group }): JSX.Element {
  const text = words(rankingText);
  return (
    <section class="card">
      <h2>{text.group(group)}</h2>
      <Table label={text.group(group)} rows={rankingRows(group, language.value)} nameColumn={1} />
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
