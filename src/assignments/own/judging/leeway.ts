// Work may hold things that are no part of its answer: lines that try it out, and its questions.
// Which they are cannot be seen for sure, so a case is right if it is right in one of a few readings.
// Correct work fails only if its own reading does, so this adds nothing to the chance of that.

import type { ErrorCode } from '../../../errors/error.ts';
import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import type { Answer } from '../key.ts';
import { itemsOf, type Outcome } from '../outcome.ts';
import { tryCase, type Bench, type Trial } from './trial.ts';

type Attempt = (answer: Answer) => Promise<Trial>;

/** Every choice among four try-outs, or four questions. */
const MOST_CHOICES = 16;
const MOST_READINGS = 64;
/** What a run gets on top, where loading the work is slow. */
const STEPS_TO_LOAD = 20_000_000;
const DOUBTS: readonly ErrorCode[] = ['too-slow', 'still-drawing'];

/** The trial's `answer` says in which reading it was made. */
export function tryWithLeeway(answer: Answer, bench: Bench): Promise<Trial> {
  const plain: Attempt = (one) => tryCase(one, bench);
  const lenient = withQuestions(withTodaysClock(plain), bench);
  // A whole program has nothing but its top level.
  return (answer.code ? withTryOuts(lenient, bench) : lenient)(answer);
}

/** A handout of version 1 passes what it always did, and what would pass a new one. */
function withTodaysClock(attempt: Attempt): Attempt {
  return async (answer) => {
    const trial = await attempt(answer);
    if (!answer.isVersion1 || !differs(trial)) return trial;
    const again = await attempt({ ...answer, isVersion1: false });
    return again.failure ? trial : again;
  };
}

function withTryOuts(attempt: Attempt, { runner }: Bench): Attempt {
  return async (answer) => {
    const { tryOuts = [], isSlowToLoad = false } = (await runner.leeway?.(answer)) ?? {};
    const places = tryOuts.map(({ place }) => place);
    // What sets the work up mostly comes before what tries it out.
    const tails = places.map((_, at) => places.slice(at));
    const choices = [[], ...tails, ...choicesNear(places, places)];
    const readings = unique(choices).map((without) => ({ ...answer, without }));
    // A burden would be run again before each of thousands of runs.
    if (tryOuts.some(({ isBurden }) => isBurden)) readings.unshift(...readings.splice(1, 1));
    const patient = { isPatient: true, limit: answer.limit + STEPS_TO_LOAD };
    if (isSlowToLoad) readings.push({ ...answer, ...patient, without: places });
    if (isSlowToLoad && places.length > 0) readings.push({ ...answer, ...patient, without: [] });

    const trials = await untilRight(readings, attempt);
    // A fault is told of the work as it stands.
    return trials.reduce((told, one) => (one.failure && one.answer.without?.length ? told : one));
  };
}

function withQuestions(attempt: Attempt, { runner }: Bench): Attempt {
  return async (answer) => {
    const trial = await attempt(answer);
    if (answer.compare !== 'output' || !answer.input || !differs(trial)) return trial;
    const texts = (await runner.questions?.(answer)) ?? {};
    const names = Object.keys(texts);
    const shown = linesOfModel(trial);
    const linesOf = (name: string): string[] => linesIn(texts[name] ?? '');
    const strange = names.filter((name) => !linesOf(name).some((line) => shown.has(line)));
    const choices = unique(choicesNear(strange, names)).filter(({ length }) => length > 0);
    const trials = await untilRight(
      choices.map((questions) => ({ ...answer, questions })),
      attempt,
    );
    // Where the work is wrong anyway, what is plainly a question is not shown as its fault.
    const asks = (name: string): boolean => /[?:>]\s*$/.test(texts[name] ?? '');
    const isPlain = strange.length > 0 && strange.every(asks);
    return trials.find(({ failure }) => !failure) ?? (isPlain ? trials[0] : undefined) ?? trial;
  };
}

/** If none is right and one could not be told, the work is not judged. */
async function untilRight(readings: readonly Answer[], attempt: Attempt): Promise<Trial[]> {
  const trials: Trial[] = [];
  let doubt: CouldNotRun | undefined;
  for (const reading of readings) {
    try {
      trials.push(await attempt(reading));
    } catch (error) {
      if (!(error instanceof CouldNotRun) || !DOUBTS.includes(error.problem.code)) throw error;
      doubt = error;
    }
    if (trials.at(-1)?.failure === null) return trials;
  }
  if (doubt) throw doubt;
  return trials;
}

const differs = ({ failure }: Trial): boolean => failure !== null && failure.kind !== 'trouble';

/** Choices among `all`: first `likely`, then those that differ from it in one item, and so on. */
function choicesNear<Item>(likely: readonly Item[], all: readonly Item[]): Item[][] {
  const changes: number[][] = [[]];
  for (const change of changes) {
    if (changes.length >= MOST_CHOICES) break;
    for (let at = (change.at(-1) ?? -1) + 1; at < all.length; at++) changes.push([...change, at]);
  }
  return changes
    .slice(0, MOST_CHOICES)
    .map((change) => all.filter((item, at) => likely.includes(item) !== change.includes(at)));
}

function unique<Choice>(choices: readonly Choice[]): Choice[] {
  const byText = new Map(choices.map((choice) => [JSON.stringify(choice), choice]));
  return [...byText.values()].slice(0, MOST_READINGS);
}

function linesOfModel({ answer, last }: Trial): Set<string> {
  const counts = answer.law ?? last?.model.spreads.flatMap((spread) => spread.counts ?? []) ?? [];
  return new Set(counts.flatMap(([outcome]) => linesIn(outcome)));
}

/** With their numbers masked. */
function linesIn(outcome: Outcome): string[] {
  if (typeof outcome !== 'string') return itemsOf(outcome).flatMap(linesIn);
  return outcome.split('\n').flatMap((line) => line.trim().replace(/\d+/g, '0') || []);
}
