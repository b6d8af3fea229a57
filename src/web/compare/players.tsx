import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writeCsv } from '../../formats/csv-out.ts';
import { isScore, type SeededSeries, type Standing } from '../../guess/own-players/standing.ts';
import { DEFAULT_RULES } from '../../guess/rules.ts';
import { DEFAULT_GAMES } from '../../guess/simulate.ts';
import { compareText } from '../../guess/words/compare.ts';
import { labelOf, scoreRows, scoreSheet } from '../../guess/words/scores.ts';
import { LIMITS } from '../../limits.ts';
import { closing } from '../../remote/remote.ts';
import { Complaint, Field, JobStatus } from '../parts/controls.tsx';
import { Editor } from '../parts/editor.tsx';
import { download } from '../parts/files.tsx';
import { InView } from '../parts/in-view.tsx';
import { Table } from '../parts/table.tsx';
import { useAutoJob, useJob, type Job } from '../state/job.ts';
import { useKept } from '../state/kept.ts';
import { language, words } from '../state/language.ts';
import { rangeSettings, useSeed, wholeSetting } from '../state/settings.ts';
import { recall, useStored } from '../state/storage.ts';
import { shellText } from '../words.ts';
import { calculate } from '../workers/calculate.ts';
import type { Compared } from '../workers/calculations.ts';
import { Histogram } from './histogram.tsx';
import { comparePageText } from './words.ts';

export function Players(): JSX.Element {
  const text = words(comparePageText);
  const { low, high, range } = rangeSettings(DEFAULT_RULES);
  const maxTurns = wholeSetting(
    'max-turns',
    words(shellText).fields.maxTurns,
    DEFAULT_RULES.maxTurns,
    LIMITS.maxTurns,
  );
  const games = wholeSetting('games', text.games, DEFAULT_GAMES, LIMITS.games);
  const seed = useSeed();
  const settings = [low, high, maxTurns, games, seed];
  const inputs = settings.map(({ value }) => value);
  const series =
    range && !maxTurns.problem && !games.problem && !seed.problem
      ? { rules: { ...range, maxTurns: maxTurns.value }, games: games.value, seed: seed.value }
      : undefined;

  const task = series && calculate('compare', series);
  const builtIn = useAutoJob(task, inputs);
  const own = useJob<Standing[]>('compare.own');
  const ownScores = (own.result ?? []).filter(isScore).map((score) => ({ score, exact: [] }));

  return (
    <>
      <p class="quiet">{text.intro}</p>
      <div class="card fields">
        {settings.map((setting) => (
          <Field key={setting.name} setting={setting} />
        ))}
      </div>
      <OwnPlayer job={own} series={series} />
      <JobStatus job={builtIn} onRetry={task && (() => builtIn.start(task))} />
      {series && builtIn.result && (
        <Results
          series={series}
          players={[...builtIn.result, ...ownScores]}
          own={ownScores[0]?.score}
        />
      )}
    </>
  );
}

function OwnPlayer({
  job,
  series,
}: {
  job: Job<Standing[]>;
  series: SeededSeries | undefined;
}): JSX.Element {
  const text = words(comparePageText);
  const [source, setSource] = useStored('player', text.starter);
  const [isOpen, setOpen] = useState(recall('player') !== null || job.result !== undefined);
  // A row belongs to the code and the settings that played.
  const entry = JSON.stringify([source, series?.rules, series?.games, String(series?.seed)]);
  const [played, setPlayed] = useKept('compare.own.played', '');
  const isStale = entry !== played;
  useEffect(() => {
    if (isStale) job.clear();
  }, [isStale]);
  const play = (chosen: SeededSeries): void => {
    setPlayed(entry);
    job.start(async (signal, report) => {
      const [{ openPython }, { DRIVER, simulatePython }] = await Promise.all([
        import('../workers/python.ts'),
        import('../../guess/own-players/python.ts'),
      ]);
      return closing(openPython(DRIVER), signal, (python) =>
        simulatePython(python, { file: text.ownCode, source }, chosen, report),
      );
    });
  };
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{text.own}</summary>
      {isOpen && (
        <div class="card">
          <Editor label={text.ownCode} source={source} onSource={setSource} faultyLines={[]} />
          <div>
            <button class="primary" disabled={!series} onClick={series && (() => play(series))}>
              {text.letPlay}
            </button>
          </div>
          <JobStatus job={job} busy={words(shellText).pythonBusy} />
          {job.result?.map(
            (standing) => !isScore(standing) && <Complaint problem={standing.problem} />,
          )}
        </div>
      )}
    </details>
  );
}

function Results({
  series,
  players,
  own,
}: {
  series: SeededSeries;
  players: readonly Compared[];
  /** The score that the user's own player has just made. */
  own: Standing | undefined;
}): JSX.Element {
  const text = words(comparePageText);
  const scores = players.map(({ score }) => score);
  const save = (): void =>
    download(
      'raadlab.csv',
      writeCsv(scoreSheet(scores, series.seed, language.value), language.value),
    );
  return (
    <section class="card">
      <h2>{text.results}</h2>
      <p class="quiet" role="status">
        {words(compareText).heading(series, series.seed)}
      </p>
      <InView of={own} when={own !== undefined}>
        <Table label={text.results} rows={scoreRows(scores, language.value)} />
      </InView>
      <p class="row quiet">
        <span class="key">{text.sampled}</span>
        <span class="key warm">{text.exact}</span>
      </p>
      <div class="columns">
        {players.map((player) => (
          <Histogram {...player} label={labelOf(player.score, scores, language.value)} />
        ))}
      </div>
      <div>
        <button onClick={save}>{words(shellText).downloadCsv}</button>
      </div>
    </section>
  );
}
