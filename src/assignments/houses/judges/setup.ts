// The set-up: two questions, and the budget that the training starts with.

import { startBudget } from '../../../houses/settings.ts';
import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import { eventsOf, type Event } from '../../../runtimes/csharp/observed.ts';
import { mishapOf, type ExamFinding, type Ruling } from '../findings.ts';
import { METHODS } from '../parts.ts';
import { decline, OPENINGS, type Start } from '../playing/plans.ts';
import type { Trainee } from '../playing/trainee.ts';
import { numbersIn, timesShown } from '../../own/screens/numbers.ts';
import { hasFinished, replayOf, type Play } from '../reading/play.ts';
import { covers, overloadsOf, trainingLoop } from './code.ts';
import { secondRead, SET_UP_QUESTIONS } from './questions.ts';

export interface SetupRuling extends Ruling {
  /** What the training does start with, so that it is not blamed for a wrong start. */
  readonly starts: readonly Start[];
  /** Whether the program gets the right budgets without calling `BudgetGenerator`. */
  readonly isInline: boolean;
}

const ROUNDS = 3;
/** Above every price. */
const LEAST_BUDGET = 2000;

export async function judgeSetup(
  program: Loaded,
  trainee: Trainee,
  isBudgetRight: boolean,
): Promise<SetupRuling> {
  const offers = Array.from({ length: ROUNDS }, () => decline(trainee.prices[0] ?? 0));
  const plays: Play[] = [];
  for (const opening of OPENINGS) plays.push(await trainee.play({ opening, offers }));
  const starts = plays.map((play) => ({ opening: play.opening, budget: startOf(program, play) }));

  const isInline = plays.every((play) => !generatorIn(play).call);
  // Without the method, a wrong sum is that method's fault. Ignoring both answers is not.
  const varies = new Set(starts.map(({ budget }) => budget)).size > 1;
  const mayBeWrong =
    overloadsOf(program, 'budget').length === 0 ? varies : !isInline && !isBudgetRight;
  const findings = plays.map((play, at) => {
    const finding = faultIn(play, trainee, { start: starts[at]?.budget ?? 0, mayBeWrong });
    return finding && { ...finding, replay: [replayOf(play, [], -1)] };
  });
  const finding = findings.find(Boolean);
  return { finding, starts, isInline: isInline && !finding };
}

function faultIn(
  play: Play,
  trainee: Trainee,
  { start, mayBeWrong }: { start: number; mayBeWrong: boolean },
): ExamFinding | undefined {
  const { opening, setUp, rounds, ending } = play;
  const { call, returned } = generatorIn(play);
  const asks = eventsOf(setUp, 'ask');
  const mishap =
    rounds.length === 0 && returned === undefined && !hasFinished(ending) && mishapOf(ending);
  if (mishap) return mishap;
  if (asks.length < SET_UP_QUESTIONS)
    return { symptom: { kind: 'question-missing' }, place: asks[0]?.place ?? null };
  if (trainee.dialect.asksBonusFirst)
    return { symptom: { kind: 'questions-swapped' }, place: asks[0]?.place ?? null };
  const twice = secondRead(setUp, trainee.answersTo(opening).length);
  if (twice) return twice;

  const passed = call?.args.filter((one) => one !== null) ?? [];
  const lacks = (answer: number | boolean): boolean =>
    passed.some((one) => typeof one === typeof answer) && !passed.includes(answer);
  const isGarbled =
    call !== undefined &&
    asks.every((ask, at) => at >= SET_UP_QUESTIONS || setUp.indexOf(ask) < setUp.indexOf(call)) &&
    (lacks(opening.difficulty) || lacks(opening.bonus));
  const expected = mayBeWrong ? (returned ?? start) : startBudget(opening);
  if (start === expected && !(mayBeWrong && isGarbled)) return undefined;
  const place = call?.place ?? asks.at(-1)?.place ?? null;
  return {
    symptom: isGarbled
      ? { kind: 'answers-not-passed', passed }
      : { kind: 'wrong-start', got: start, expected },
    place,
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
  const given = generatorIn(play).returned ?? startBudget(play.opening);
  // What comes before the first question holds the set-up's own words too.
  const shown = play.rounds.slice(play.rounds.length > 1 ? 1 : 0).map((round) => round.shown);
  if (shown.some((text) => timesShown(text, given) > 0) && play.rounds.length > 1) return given;
  const steady = numbersIn(shown[0] ?? '').filter(
    (amount) => amount >= LEAST_BUDGET && shown.every((text) => timesShown(text, amount) > 0),
  );
  if (steady.length > 0) return steady.includes(given) ? given : Math.max(...steady);

  // A budget that got lost on the way is 0 when the training first looks at it.
  const loop = trainingLoop(program);
  const looks = eventsOf(play.setUp, 'compare').filter(({ place }) => loop && covers(loop, place));
  const isLost =
    play.rounds.length === 0
      ? looks.length > 0 && looks.every(({ value }) => value === 0 || value === 1)
      : shown.every((text) => timesShown(text, 0) > 0 && timesShown(text, given) === 0);
  return isLost && hasFinished(play.ending) ? 0 : given;
}
