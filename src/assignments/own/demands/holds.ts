// `holds`: an expression that must be true in every run.

import { IDLE } from '../dialogue/idle.ts';
import { tokenizerFor } from '../dialogue/overhearing.ts';
import { typedIn } from '../folder/case.ts';
import type { Batch, Conduct, Crash, RunnableCase, Runner } from '../judging/runner.ts';
import { itemsOf, raisingOf, type Outcome } from '../outcome.ts';
import { linesOf, transcriptOf } from '../screens/transcript.ts';
import type { Shortfall } from './breach.ts';

/** What fails once in 1000 runs is seen 999 times in 1000. Most wrong work shows in the first. */
const RUNS = { fewest: 3, first: 20, most: 7000 };
const STEPS = 20_000_000;
const MOST_TRIES = 250;

export interface Held extends Pick<Batch, 'crashes' | 'seeds' | 'runs' | 'steps'> {
  readonly method: 'exact' | 'sampled';
  readonly failure: Shortfall | null;
  /** The results that differ from each other. */
  readonly results: readonly Outcome[];
  /** The places that ask something, in the run that failed. */
  readonly questions: readonly string[];
  /** The slots of the numbers that `reply` was given in that run. */
  readonly slots: readonly string[];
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

/**
 * How a dialogue that failed seems right after all, with the fewest changes: a question is idle, or
 * `reply` does not get one of the numbers.
 */
export async function conductFor(
  failed: Held,
  one: RunnableCase,
  runner: Runner,
): Promise<Conduct | undefined> {
  const waiting: [Conduct, Held, changes: number][] = [[{ idle: {}, slots: null }, failed, 0]];
  const seen = new Set<string>();
  let steps = 0;
  for (const [parent, before, changes] of waiting) {
    for (const conduct of changesOf(parent, before)) {
      const key = JSON.stringify([Object.entries(conduct.idle).sort(), conduct.slots]);
      if (seen.size === seen.add(key).size) continue;
      const held = await sample({ ...one, ...conduct }, runner, 'idle', RUNS.first);
      if (!held.failure) return conduct;
      steps += held.steps;
      if (steps > STEPS || seen.size >= MOST_TRIES) return undefined;
      if (changes + 1 < IDLE.most) waiting.push([conduct, held, changes + 1]);
    }
  }
  return undefined;
}

function changesOf({ idle, slots }: Conduct, held: Held): Conduct[] {
  const kept = slots ?? held.slots;
  return [
    ...kept.map((slot) => ({ idle, slots: kept.filter((other) => other !== slot) })),
    ...held.questions
      .filter((question) => !(question in idle))
      .flatMap((question) =>
        IDLE.answers.map((answer) => ({ idle: { ...idle, [question]: answer }, slots })),
      ),
  ];
}

const isTrue = (outcome: Outcome): boolean => itemsOf(outcome)[0] === true;

function seenIn(
  outcomes: readonly Outcome[],
  one: RunnableCase,
  { trouble, crashes }: Pick<Batch, 'trouble' | 'crashes'>,
): Pick<Held, 'failure' | 'results' | 'questions' | 'slots'> {
  const isTalk = one.compare === 'facts' || one.compare === 'text';
  const rawOf = (outcome: Outcome): Outcome => itemsOf(outcome).at(-1) ?? null;
  const resultOf = (outcome: Outcome): Outcome =>
    isTalk ? lastScreenOf(rawOf(outcome)) : rawOf(outcome);
  const results = [
    ...new Map(outcomes.map(resultOf).map((result) => [JSON.stringify(result), result])).values(),
  ];
  if (trouble) return { failure: { kind: 'trouble', trouble }, results, questions: [], slots: [] };
  const wrong = outcomes.find((outcome) => !isTrue(outcome));
  if (wrong === undefined) return { failure: null, results, questions: [], slots: [] };

  const crash = crashes.find(({ type }) => type === raisingOf(wrong)?.types[0]);
  const [verdict] = itemsOf(wrong);
  const error = typeof verdict === 'string' ? verdict : null;
  const failure: Shortfall = crash
    ? { kind: 'trouble', trouble: crash }
    : { kind: 'unmet', breach: { kind: 'does-not-hold', result: resultOf(wrong), error } };
  const turns = isTalk ? transcriptOf(rawOf(wrong)).turns : [];
  const slots = (one.reply === null ? [] : turns.slice(typedIn(one).length))
    .flatMap(({ screen, question }) => (question ? tokenizerFor(one.phrases).tokensIn(screen) : []))
    .flatMap((token) => (token.kind === 'numeral' && !token.isOption ? token.slot : []));
  const questions = turns.flatMap(({ question }) => question ?? []);
  return { failure, results, questions, slots: [...new Set(slots)] };
}

function lastScreenOf(transcript: Outcome): string {
  const lines = linesOf(transcriptOf(transcript).turns.at(-1)?.screen ?? '');
  return lines
    .map(({ text }) => text)
    .join('\n')
    .trim();
}
