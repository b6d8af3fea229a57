// `holds`: an expression that must be true in every run.

import type { Batch, Conduct, Crash, RunnableCase, Runner } from '../judging/runner.ts';
import { itemsOf, raisingOf, type Outcome } from '../outcome.ts';
import { linesOf, transcriptOf } from '../screens/transcript.ts';
import type { Shortfall } from './breach.ts';

/** What fails once in 1000 runs is seen 999 times in 1000. Most wrong work shows in the first. */
const RUNS = { fewest: 3, first: 20, most: 7000 };
const STEPS = 20_000_000;
const IDLE = { most: 3, answers: ['', 'n', 'no', 'nee'], tries: 200 };

export interface Held extends Pick<Batch, 'crashes' | 'seeds' | 'runs' | 'steps'> {
  readonly method: 'exact' | 'sampled';
  readonly failure: Shortfall | null;
  /** The results that differ from each other. */
  readonly results: readonly Outcome[];
  /** The places that ask something, in the run that failed. */
  readonly questions: readonly string[];
}

/** On every path of draws where those can be walked, and else on as many runs as fit. */
export async function hold(one: RunnableCase, runner: Runner, seed: string): Promise<Held> {
  const walked = await runner.walk(one);
  if (!walked.law && !walked.trouble) return sample(one, runner, seed, RUNS.most);
  const outcomes = (walked.law ?? []).map(([outcome]) => outcome);
  return { ...walked, method: 'exact', ...seenIn(outcomes, one, walked) };
}

async function sample(
  one: RunnableCase,
  runner: Runner,
  seed: string,
  most: number,
): Promise<Held> {
  const [crashes, seeds]: [Crash[], Batch['seeds'][number][]] = [[], []];
  let outcomes: Outcome[] = [];
  for (let steps = 0; ;) {
    const wanted = outcomes.length === 0 ? RUNS.first : most - outcomes.length;
    const batch = await runner.sample(one, `holds ${seed} ${outcomes.length}`, wanted);
    outcomes = outcomes.concat(batch.outcomes);
    crashes.push(...batch.crashes);
    seeds.push(...batch.seeds);
    steps += batch.steps;
    const runs = outcomes.length;
    const isEnough = runs >= most || (runs >= RUNS.fewest && steps >= STEPS);
    if (isEnough || batch.trouble || !batch.outcomes.every(isTrue))
      return { method: 'sampled', crashes, seeds, runs, steps, ...seenIn(outcomes, one, batch) };
  }
}

/** The fewest questions without which a dialogue that failed seems right, each with its answer. */
export async function idleIn(
  failed: Held,
  one: RunnableCase,
  runner: Runner,
): Promise<Conduct['idle'] | undefined> {
  const waiting: [Conduct['idle'], Held][] = [[{}, failed]];
  const seen = new Set<string>();
  let steps = 0;
  for (const [parent, { questions }] of waiting) {
    for (const question of questions.filter((place) => !(place in parent))) {
      for (const answer of IDLE.answers) {
        const idle = { ...parent, [question]: answer };
        if (seen.size === seen.add(JSON.stringify(Object.entries(idle).sort())).size) continue;
        const held = await sample({ ...one, idle }, runner, 'idle', RUNS.first);
        if (!held.failure) return idle;
        steps += held.steps;
        if (steps > STEPS || seen.size >= IDLE.tries) return undefined;
        if (Object.keys(idle).length < IDLE.most) waiting.push([idle, held]);
      }
    }
  }
  return undefined;
}

const isTrue = (outcome: Outcome): boolean => itemsOf(outcome)[0] === true;

function seenIn(
  outcomes: readonly Outcome[],
  { compare }: RunnableCase,
  { trouble, crashes }: Pick<Batch, 'trouble' | 'crashes'>,
): Pick<Held, 'failure' | 'results' | 'questions'> {
  const isTalk = compare === 'facts' || compare === 'text';
  const rawOf = (outcome: Outcome): Outcome => itemsOf(outcome).at(-1) ?? null;
  const resultOf = (outcome: Outcome): Outcome =>
    isTalk ? lastScreenOf(rawOf(outcome)) : rawOf(outcome);
  const results = [
    ...new Map(outcomes.map(resultOf).map((one) => [JSON.stringify(one), one])).values(),
  ];
  if (trouble) return { failure: { kind: 'trouble', trouble }, results, questions: [] };
  const wrong = outcomes.find((one) => !isTrue(one));
  if (wrong === undefined) return { failure: null, results, questions: [] };

  const crash = crashes.find(({ type }) => type === raisingOf(wrong)?.types[0]);
  const [verdict] = itemsOf(wrong);
  const error = typeof verdict === 'string' ? verdict : null;
  const failure: Shortfall = crash
    ? { kind: 'trouble', trouble: crash }
    : { kind: 'unmet', breach: { kind: 'does-not-hold', result: resultOf(wrong), error } };
  const turns = isTalk ? transcriptOf(rawOf(wrong)).turns : [];
  return { failure, results, questions: turns.flatMap(({ question }) => question ?? []) };
}

function lastScreenOf(transcript: Outcome): string {
  const lines = linesOf(transcriptOf(transcript).turns.at(-1)?.screen ?? '');
  return lines
    .map(({ text }) => text)
    .join('\n')
    .trim();
}
