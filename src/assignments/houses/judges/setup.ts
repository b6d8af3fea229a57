// The set-up: two questions, and the budget that the training starts with.

import { startBudget } from '../../../houses/settings.ts';
import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import { eventsOf, type Event } from '../../../runtimes/csharp/observed.ts';
import { numbersIn, timesShown } from '../../own/screens/numbers.ts';
import { following, mishapOf, type ExamFinding, type Ruling } from '../findings.ts';
import { METHODS } from '../parts.ts';
import { funded } from '../playing/copies.ts';
import { decline, OPENINGS, RICHEST, type Start } from '../playing/plans.ts';
import { EXAM_ANSWERS, type Trainee } from '../playing/trainee.ts';
import type { Work } from '../playing/work.ts';
import { covers, trainingLoop } from '../reading/code.ts';
import { isCallable, methodFor } from '../reading/methods.ts';
import { hasFinished, shownBy, type Play } from '../reading/play.ts';
import { printedIn } from '../reading/screen.ts';
import { secondRead, SET_UP_QUESTIONS } from './questions.ts';

interface SetupRuling extends Ruling {
  /** What the training does start with, so that it is not blamed for a wrong start. */
  readonly starts: readonly Start[];
  /** Whether the program gets the right budgets without calling `BudgetGenerator`. */
  readonly isInline: boolean;
}

const ROUNDS = 3;
/** Above every price. */
export const LEAST_BUDGET = 2000;

export async function judgeSetup(
  work: Work,
  trainee: Trainee,
  isBudgetRight: boolean,
): Promise<SetupRuling> {
  const offers = Array.from({ length: ROUNDS }, () => decline(trainee.prices[0] ?? 0));
  const asExam =
    trainee.dialect.bonus === EXAM_ANSWERS ? trainee : trainee.speaking({ bonus: EXAM_ANSWERS });
  // A training that only starts in a copy that is given a budget has lost its own on the way.
  let copy: Promise<Loaded | undefined> | undefined;
  const isStarved = async ({ rounds, ending, opening }: Play): Promise<boolean> => {
    if (rounds.length > 0 || !hasFinished(ending)) return false;
    const program = await (copy ??= funded(work, startBudget(RICHEST)));
    const again = program && (await trainee.with({ program }).play({ opening, offers }));
    return again !== undefined && again.rounds.length > 0;
  };
  let asks: ExamFinding | undefined;
  const starts: (Start & { play: Play })[] = [];
  for (const opening of OPENINGS) {
    const asked = await asExam.play({ opening, offers });
    const play = await trainee.play({ opening, offers });
    asks ??= after(asked, obstacleIn(asked) ?? faultInAsking(asked, trainee));
    if (obstacleIn(play)) continue;
    const budget = startOf(work, play);
    const isLost = budget >= LEAST_BUDGET && (await isStarved(play));
    starts.push({ opening, budget: isLost ? 0 : budget, play });
  }
  const isNeverAsked = starts.every(({ play }) => eventsOf(play.setUp, 'ask').length === 0);
  if (asks && isNeverAsked) {
    const losses = { 'setup.asks': asks, 'setup.starts': following(asks) };
    return { losses, starts, isInline: false };
  }

  const method = methodFor(work, 'budget');
  const isUnused = starts.every(({ play }) => !generatorIn(play).call);
  const isUntried = !method || !isCallable(method, 'budget');
  // Without a method that we tried, a wrong sum is the formula's fault. Ignoring both answers is not.
  const varies = new Set(starts.map(({ budget }) => budget)).size > 1;
  const mayBeWrong = isUntried ? varies : !isUnused && !isBudgetRight;
  const isUnasked = asks?.symptom.kind === 'question-missing';
  const start = starts
    .map(({ play, budget }) => after(play, faultInStart(play, budget, { mayBeWrong, isUnasked })))
    .find(Boolean);

  const off =
    method && isUntried && starts.find(({ opening, budget }) => budget !== startBudget(opening));
  const other = start ?? (isUnasked ? asks : undefined);
  const wrongSum =
    off && after(off.play, { symptom: { kind: 'wrong-budget' }, place: method.place });
  const formula = wrongSum && { 'budget.formula': other ? following(other) : wrongSum };
  return {
    losses: { 'setup.asks': asks, 'setup.starts': start, ...formula },
    starts,
    isInline: isUnused && !start,
  };
}

function after(play: Play, finding: ExamFinding | undefined): ExamFinding | undefined {
  return shownBy(play, finding, -1);
}

/** What goes wrong before there is a budget. */
function obstacleIn(play: Play): ExamFinding | undefined {
  const isStuck = play.rounds.length === 0 && generatorIn(play).returned === undefined;
  return isStuck && !hasFinished(play.ending) ? mishapOf(play) : undefined;
}

function faultInAsking({ setUp, opening }: Play, trainee: Trainee): ExamFinding | undefined {
  const asks = eventsOf(setUp, 'ask');
  const place = asks[0]?.place ?? null;
  if (asks.length < SET_UP_QUESTIONS) return { symptom: { kind: 'question-missing' }, place };
  if (trainee.dialect.asksBonusFirst) return { symptom: { kind: 'questions-swapped' }, place };
  return secondRead(setUp, trainee.answersTo(opening).length);
}

function faultInStart(
  play: Play,
  start: number,
  { mayBeWrong, isUnasked }: { mayBeWrong: boolean; isUnasked: boolean },
): ExamFinding | undefined {
  const { opening, setUp } = play;
  const { call, returned } = generatorIn(play);
  const asks = eventsOf(setUp, 'ask');
  const passed = call?.args.filter((one) => one !== null) ?? [];
  const lacks = (answer: number | boolean): boolean =>
    passed.some((one) => typeof one === typeof answer) && !passed.includes(answer);
  const isGarbled =
    call !== undefined &&
    !isUnasked &&
    asks.every((ask, at) => at >= SET_UP_QUESTIONS || setUp.indexOf(ask) < setUp.indexOf(call)) &&
    (lacks(opening.difficulty) || lacks(opening.bonus));
  const expected = mayBeWrong || isUnasked ? (returned ?? start) : startBudget(opening);
  if (start === expected && !(mayBeWrong && isGarbled)) return undefined;
  return {
    symptom: isGarbled
      ? { kind: 'answers-not-passed', passed }
      : { kind: 'wrong-start', got: start, expected },
    // A right budget may get lost anywhere on its way to the training.
    place: returned === expected && !isGarbled ? null : (call?.place ?? asks.at(-1)?.place ?? null),
  };
}

function generatorIn({ setUp }: Play): {
  call: Extract<Event, { kind: 'call' }> | undefined;
  returned: number | undefined;
} {
  const isIt = ({ method }: { method: string }): boolean => method === METHODS.budget;
  const value = eventsOf(setUp, 'return').findLast(isIt)?.value;
  return {
    call: eventsOf(setUp, 'call').findLast(isIt),
    returned: typeof value === 'number' ? value : undefined,
  };
}

/** What the generator gave, unless the training plainly works with another amount. */
function startOf(program: Loaded, play: Play): number {
  const { rounds, setUp } = play;
  const given = generatorIn(play).returned ?? startBudget(play.opening);
  if (rounds.length === 0) return given;
  const loop = trainingLoop(program);
  const inLoop = setUp.filter(({ place }) => loop && covers(loop, place));
  // What comes before the first question holds the set-up's own words too.
  const later = rounds.slice(1).map((round) => round.shown);
  const shown = later.length > 0 ? later : [printedIn(inLoop) || (rounds[0]?.shown ?? '')];
  const isSteady = (amount: number): boolean => shown.every((text) => timesShown(text, amount) > 0);
  if (shown.some((text) => timesShown(text, given) > 0)) return given;
  const steady = numbersIn(shown[0] ?? '').filter((one) => one >= LEAST_BUDGET && isSteady(one));
  // A training that asks nothing may be buying, and then no amount is its start.
  if (steady.length > 0) return rounds[0]?.question ? Math.max(...steady) : given;
  return isSteady(0) ? 0 : given;
}
