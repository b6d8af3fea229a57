import type { JSX } from 'preact';
import { easyPicks } from '../../exam/easy-picks.ts';
import { parseShare } from '../../formats/numbers-in.ts';
import { EXAM_RANGE } from '../../guess/match.ts';
import { includes, type Range } from '../../guess/rules.ts';
import { DEFAULT_RANGE, type Solution } from '../../guess/solve/solution.ts';
import { guessesOf } from '../../guess/solve/tree.ts';
import {
  describeSolution,
  solveText,
  treeTitle,
  type ThinkerKind,
} from '../../guess/words/solve.ts';
import { STYLES } from '../../i18n/translated.ts';
import { Chart } from '../parts/chart.tsx';
import { Choices, Field, JobStatus } from '../parts/controls.tsx';
import { InView } from '../parts/in-view.tsx';
import { DecisionTree } from '../parts/tree.tsx';
import { useAutoJob, type Task } from '../state/job.ts';
import { language, words } from '../state/language.ts';
import { choiceSetting, rangeSettings, setting } from '../state/settings.ts';
import { calculate } from '../workers/calculate.ts';
import { PicksField, usePastedPicks } from './pasted-picks.tsx';
import { comparePageText } from './words.ts';

const LEVELS = 4;

export function BestStrategy(): JSX.Element {
  const text = words(comparePageText);
  const thinker = choiceSetting('thinker', text.thinker, ['picks', 'easy', 'adversary']);
  const { low, high, range } = rangeSettings(thinker.value === 'easy' ? EXAM_RANGE : DEFAULT_RANGE);
  const pasted = usePastedPicks(range);
  const picks = pasted.reading?.value?.picks;
  const share = setting('easy', text.share, '50%', parseShare);

  const taskFor = (on: Range): Task<Solution> | undefined => {
    if (thinker.value === 'adversary') return calculate('adversary', on);
    if (thinker.value === 'picks') return picks && calculate('picks', { range: on, picks });
    if (thinker.problem || share.problem) return undefined;
    return async (...control) =>
      calculate('picks', { range: on, picks: easyPicks(on, share.text) })(...control);
  };
  const task = range && taskFor(range);
  const job = useAutoJob(task, [thinker.value, low.value, high.value, pasted.tally, share.text]);

  return (
    <>
      <div class="card">
        <Choices setting={thinker} labels={text.thinkers} />
        <div class="fields">
          <Field setting={low} />
          <Field setting={high} />
          {thinker.value === 'easy' && <Field setting={share} />}
        </div>
        {thinker.value === 'picks' && <PicksField {...pasted} />}
      </div>
      <JobStatus job={job} onRetry={task && (() => job.start(task))} />
      {job.result && thinker.value && <Solved solution={job.result} thinker={thinker.value} />}
    </>
  );
}

function Solved({ solution, thinker }: { solution: Solution; thinker: ThinkerKind }): JSX.Element {
  const text = words(solveText);
  const { number } = words(STYLES);
  const { range, strategies, secrets } = solution;
  const guesses = guessesOf(strategies[0]?.tree ?? null);
  // A tree lists a guess before all that follow from it.
  const guessIn = (possible: Range): number =>
    guesses.find((guess) => includes(possible, guess)) ?? possible.low;
  const title = treeTitle(solution, language.value);
  const bars = secrets.map((secret) => ({
    from: secret.number - 0.5,
    to: secret.number + 0.5,
    chance: secret.chance.value,
  }));
  return (
    <section class="card">
      <h2>{text.heading(range, text.thinkers[thinker])}</h2>
      <InView>
        <div role="status">
          {describeSolution(solution, thinker, language.value).map((line) => (
            <p>{line}</p>
          ))}
        </div>
      </InView>
      <h3>{title}</h3>
      <DecisionTree
        label={`${title}: ${guesses[0] ?? ''}`}
        range={range}
        guessIn={guessIn}
        isOpen={(_, depth) => depth < LEVELS}
        strong={guesses.slice(0, 1)}
      />
      <h3>{text.secrets}</h3>
      <Chart
        label={text.secrets}
        draw={(plot) => ({
          x: {
            label: text.columns.numbers,
            labelArrow: false,
            domain: [range.low - 0.5, range.high + 0.5],
            tickFormat: (tick: number) => (Number.isInteger(tick) ? number(tick) : ''),
          },
          y: {
            label: null,
            grid: true,
            ticks: 4,
            tickFormat: (chance: number) => `${number(100 * chance, 3)}%`,
          },
          marks: [
            plot.rectY(bars, {
              x1: 'from',
              x2: 'to',
              y: 'chance',
              fill: 'var(--accent)',
              stroke: 'var(--accent)',
            }),
            plot.ruleY([0]),
          ],
        })}
      />
    </section>
  );
}
