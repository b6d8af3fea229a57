// Questions that are out of step with the houses. They upset every later rule, so they come first.

import { eventsOf, type Event, type Fact } from '../../../runtimes/csharp/observed.ts';
import { isSamePlace } from '../../../runtimes/source.ts';
import type { ExamFinding } from '../findings.ts';
import { hasFinished, replayOf, shownBy, type Play } from '../reading/play.ts';

export const SET_UP_QUESTIONS = 2;

/** Where the `due` answers are followed by another read, without a word to the user. */
export function secondRead(events: readonly Event[], due: number): ExamFinding | undefined {
  const said = events.filter(({ kind }) => kind === 'ask' || kind === 'print');
  const extra = eventsOf(said, 'ask')[due];
  return extra && said[said.indexOf(extra) - 1]?.kind === 'ask'
    ? { symptom: { kind: 'read-twice' }, place: extra.place }
    : undefined;
}

/** `refusing` is a play in which no house is wanted. */
export function faultInQuestions(
  refusing: Play,
  plays: readonly Play[],
  loop: Fact | undefined,
): ExamFinding | undefined {
  const { setUp, rounds, ending } = refusing;
  const [first] = rounds;
  if (!first?.question) return undefined;
  const { place } = first.question;
  const replay = [replayOf(refusing, [], 0)];
  const isUnanswered = ending.kind === 'unanswered';
  if (isUnanswered && rounds.length === 1 && !loop)
    return { symptom: { kind: 'house-drawn-once' }, place: first.place, replay };
  const [, second] = eventsOf(first.events, 'ask');
  if (loop && second && rounds.length === 1 && hasFinished(ending) && !secondRead(first.events, 1))
    return { symptom: { kind: 'extra-question' }, place: second.place, replay };

  const early = eventsOf(setUp, 'ask').slice(SET_UP_QUESTIONS).at(-1);
  const isAhead = rounds.findIndex(({ question }) => !question) === rounds.length - 1;
  if (early && isSamePlace(early.place, place) && isAhead)
    return { symptom: { kind: 'question-before-house' }, place: first.place };

  // A loop that turns down every answer reads again too, but that is another fault.
  for (const play of plays.filter(({ ending }) => ending.kind !== 'unanswered')) {
    const twice = secondRead(play.rounds[0]?.events ?? [], 1);
    if (twice) return shownBy(play, twice, 0);
  }
  return undefined;
}
