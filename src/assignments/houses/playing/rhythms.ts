// A training that pairs its questions and houses wrongly can still be played, for its other checks.

import type { Event } from '../../../runtimes/csharp/observed.ts';
import type { Symptom } from '../findings.ts';

export interface Rhythm {
  /** Which of all the answers are due once this many houses have been drawn. */
  answersAfter(houses: number, all: readonly string[]): readonly string[];
  /** Whether a round begins with its question, and not with a house. */
  readonly startsAtQuestion?: boolean;
  readonly hasOneHouse?: boolean;
}

export const USUAL_RHYTHM: Rhythm = {
  answersAfter: (houses, all) => all.filter((_, at) => at === houses - 1),
};

/** By the fault that calls for it. */
export const RHYTHMS: Partial<Record<Symptom['kind'], Rhythm>> = {
  'read-twice': {
    answersAfter: (houses, all) =>
      USUAL_RHYTHM.answersAfter(houses, all).flatMap((answer) => [answer, answer]),
  },
  // Such as "Another house?"
  'extra-question': {
    answersAfter: (houses, all) =>
      USUAL_RHYTHM.answersAfter(houses, all).flatMap((answer) => [answer, 'j']),
  },
  'question-before-house': {
    answersAfter: (houses, all) => all.slice(houses, houses + 1),
    startsAtQuestion: true,
  },
  'house-drawn-once': {
    answersAfter: (houses, all) => (houses === 1 ? all : []),
    startsAtQuestion: true,
    hasOneHouse: true,
  },
};

/** The same events, with a scene for each question after those of the set-up. */
export function cutAtQuestions(events: readonly Event[], inSetUp: number): Event[] {
  const questions = new Set(events.filter(({ kind }) => kind === 'ask').slice(inSetUp));
  return events
    .filter(({ kind }) => kind !== 'scene')
    .flatMap((event): Event[] =>
      questions.has(event) ? [{ kind: 'scene', place: event.place }, event] : [event],
    );
}
