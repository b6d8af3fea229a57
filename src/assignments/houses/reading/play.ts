// From the trace of a whole run to its phases: the set-up, the rounds and the closing.

import {
  eventsOf,
  type Ending,
  type Event,
  type Trace,
  type Value,
} from '../../../runtimes/csharp/observed.ts';
import { isSamePlace, type Place } from '../../../runtimes/source.ts';
import { shapeOf } from '../../own/screens/numbers.ts';
import type { ExamFinding, Opening, Replay, Symptom } from '../findings.ts';
import { METHODS } from '../parts.ts';
import { linesOf, printedIn, type Line } from './screen.ts';

/** From one house up to the next. */
export interface Round {
  /** Null if `HuisPrijs` did not return. */
  readonly price: number | null;
  /** Where the house was asked for. */
  readonly place: Place | null;
  readonly question: { readonly answer: string; readonly place: Place | null } | null;
  readonly events: readonly Event[];
  /** What was printed between the last decision and this one. */
  readonly shown: string;
  /** What was printed after the decision. */
  readonly after: readonly Line[];
}

export interface Play extends Trace {
  readonly opening: Opening;
  /** All that came before the first house. */
  readonly setUp: readonly Event[];
  readonly rounds: readonly Round[];
  /** What came after the last decision, without what the program says after every decision. */
  readonly closing: readonly Line[];
}

const LINES_QUOTED = 6;

/** `priceIn` gives the price of the house in a scene, where no method returns it. */
export function readPlay(
  trace: Trace,
  opening: Opening,
  priceIn?: (scene: number) => number,
): Play {
  const { events } = trace;
  const starts = events.flatMap(({ kind }, at) => (kind === 'scene' ? at : []));
  const rounds: Round[] = [];
  let lastDecision = 0;
  for (const [scene, start] of starts.entries()) {
    const end = starts[scene + 1] ?? events.length;
    const own = events.slice(start, end);
    const [ask] = eventsOf(own, 'ask');
    // After a house that is refused without asking, the next question may be the closing's.
    const isClosing = end === events.length && isNewQuestion(ask, rounds);
    const question = ask && !isClosing ? ask : null;
    const decision = question ? start + own.indexOf(question) : start;
    const returned = eventsOf(own, 'return').find(({ method }) => method === METHODS.price)?.value;
    rounds.push({
      price: priceIn?.(scene) ?? (typeof returned === 'number' ? returned : null),
      place: own[0]?.place ?? null,
      question,
      events: own,
      shown: printedIn(events.slice(lastDecision, question ? decision : end)),
      after: linesOf(events.slice(decision, end)),
    });
    lastDecision = decision;
  }
  return {
    ...trace,
    opening,
    setUp: events.slice(0, starts[0]),
    rounds,
    closing: closingOf(rounds),
  };
}

function isNewQuestion(ask: Event | undefined, earlier: readonly Round[]): boolean {
  const isSame = ({ question }: Round): boolean =>
    isSamePlace(question?.place ?? null, ask?.place ?? null);
  return earlier.some(({ question }) => !question) && !earlier.some(isSame);
}

function closingOf(rounds: readonly Round[]): Line[] {
  const last = rounds.at(-1);
  const alike = rounds.slice(0, -1).filter(({ question }) => !question === !last?.question);
  const usual = new Set(alike.flatMap(({ after }) => after.map(({ text }) => shapeOf(text))));
  const first = last?.after.findIndex(({ text }) => !usual.delete(shapeOf(text))) ?? -1;
  return first < 0 ? [] : (last?.after.slice(first) ?? []);
}

/** The run up to and including a round. */
export function replayOf(
  { opening, rounds }: Play,
  shown: readonly string[] = [],
  upTo = Infinity,
): Replay {
  const offers = rounds
    .slice(0, upTo + 1)
    .map(({ price, question }) => ({ price, answer: question?.answer ?? null }));
  return { kind: 'training', ...opening, offers, shown };
}

/** With the run that shows it, up to and including a round. */
export function shownBy(
  play: Play,
  finding: ExamFinding | undefined,
  upTo?: number,
): ExamFinding | undefined {
  return finding && { ...finding, replay: [replayOf(play, [], upTo)] };
}

/** A fault that shows in some lines of a whole run. */
export function quoting(
  symptom: Symptom,
  play: Play,
  lines: readonly Line[],
  place: Place | null,
): ExamFinding {
  const shown = lines.slice(0, LINES_QUOTED).map(({ text }) => text);
  return { symptom, place, replay: [replayOf(play, shown)] };
}

export function pricesOf({ rounds }: Play): number[] {
  return rounds.flatMap(({ price }) => price ?? []);
}

export function meansReturnedIn({ events }: Play): (number | null)[] {
  return eventsOf(events, 'return')
    .filter(({ method }) => method === METHODS.average)
    .map(({ value }) => (typeof value === 'number' ? value : null));
}

/** The arrays that the closing gave to `BerekenGemiddelde`: what the program has kept of the training. */
export function keptIn({ events }: Play, kind: 'number' | 'boolean'): Value[] | undefined {
  const { args = [] } =
    eventsOf(events, 'call').findLast(({ method }) => method === METHODS.average) ?? {};
  return args.filter((one) => Array.isArray(one)).find(([first]) => typeof first === kind);
}

export function hasFinished({ kind }: Ending): boolean {
  return kind === 'done' || kind === 'exit';
}
