// One run of a dialogue. A runtime sends it as one text, since that is cheap to send and to count.

import { itemsOf, raisingOf, type Outcome, type Raising } from '../outcome.ts';

/**
 * A screen is followed by `question`, the place that asks, and if there is an answer by `question`,
 * that answer and `screen`. Inside a screen, a place between two `place`s says which call printed the
 * numbers of its line, and one between two `idle`s that an idle question was answered there.
 */
export const MARKS = { screen: '\x1c', question: '\x1d', idle: '\x1e', place: '\x1f' } as const;

const IDLE_LINE = new RegExp(`^.*${MARKS.idle}$`, 'gm');

export interface Turn {
  /** With the marks that stand inside it. */
  readonly screen: string;
  /** The place in the code that asks after it, such as `0:12`. Null for the last screen of a run that ends. */
  readonly question: string | null;
  /** Null where there is no more to type. */
  readonly typed: string | null;
}

/** The program ends, asks for more than there is, or crashes. */
export type Ending = 'ends' | 'asks' | Raising;

export interface Transcript {
  readonly turns: readonly Turn[];
  readonly ending: Ending;
}

export function transcriptOf(outcome: Outcome): Transcript {
  const raising = raisingOf(outcome);
  const text = raising ? itemsOf(raising)[0] : outcome;
  const turns = (typeof text === 'string' ? text : '').split(MARKS.screen).map((turn): Turn => {
    const [screen = '', question = null, typed = null] = turn.split(MARKS.question);
    return { screen, question, typed };
  });
  return { turns, ending: raising ?? (turns.at(-1)?.question === null ? 'ends' : 'asks') };
}

/** The lines of a screen as they were shown, each with the place that printed its numbers. */
export function linesOf(screen: string): { text: string; place: string }[] {
  return screen.split('\n').map((line) => {
    const [before = '', place = '', after = ''] = line.split(MARKS.place);
    const [text = ''] = (before + after).split(MARKS.idle);
    return { text, place };
  });
}

/** But for capitals, white space and idle questions. */
export function textIn(screen: string): string {
  const lines = linesOf(screen.replace(IDLE_LINE, '')).map(({ text }) => text);
  return lines.join(' ').normalize().toLowerCase().replace(/\s+/g, ' ').trim();
}
