// A series of guesses as it is written on paper: "5, 7 en 8", "5 hoger 8 goed", "5 8 (2 beurten)".
// The hints and the number of turns are working, so they have to be true.

import type { ExamAnswers } from '../exam.ts';
import { NUMBER, tidied, valueOf, wholeNumbersIn } from './typed.ts';
import { WORDS } from './wording.ts';

/** A number of turns is told from a guess by its unit, or by standing apart at either end. */
const TURNS = new RegExp(
  String.raw`(?:\b(?:dus|so) )?(?:\b(?:in|na|after) )?(\d+) ?${WORDS.turn.source}:?|^(\d+):|(?:\(|= ?|\b(?:dus|so) )(\d+)\)?$`,
  'gu',
);
const HINT = new RegExp(
  String.raw`(${NUMBER})[ ,:=(→-]*(?:is )?(?:(${WORDS.higher.source})|(${WORDS.lower.source})|${WORDS.correct.source})[):!]*`,
  'gu',
);

/** "1." or "beurt 1:" in front of a guess. */
const NUMBERING = new RegExp(
  String.raw`(?:${WORDS.turn.source} )?(?<![\d(])(\d+)(?: ${WORDS.turn.source})?(?:[.)] |: ?)(?=\d+(?![\d.):]))`,
  'gu',
);

/** The series in one field, which may hold several. */
export function readSeries(answers: ExamAnswers, typed: string): number[][] | undefined {
  const choices = withoutNumbering(tidied(typed) ?? '').split(/ (?:of|or) /);
  const read = choices.map((choice) => seriesIn(answers, choice));
  if (read.length === 1) return read[0];
  // "5 8 of 5 7 8" has two series, but "5, 7 of 8" is one with a doubt in it.
  const isWhole = read.every((series) => series?.at(-1)?.at(-1) === answers.task.secret);
  return isWhole ? read.flatMap((series) => series ?? []) : undefined;
}

function withoutNumbering(text: string): string {
  const numbers = Array.from(text.matchAll(NUMBERING), ([, number]) => Number(number));
  const countsUp = text.search(NUMBERING) === 0 && numbers.every((one, at) => one === at + 1);
  return countsUp ? text.replace(NUMBERING, ' ').replace(/ +/g, ' ') : text;
}

function seriesIn(answers: ExamAnswers, text: string): number[][] | undefined {
  const { high, secret } = answers.task;
  const turns = Array.from(text.matchAll(TURNS), ([, one, two, three]) =>
    Number(one ?? two ?? three),
  );
  const bare = text
    .replace(TURNS, ' ')
    .replace(HINT, (hint, guess: string, higher?: string, lower?: string) => {
      const said = higher ? 1 : lower ? -1 : 0;
      return said === Math.sign(secret - valueOf(guess, high)) ? `${guess} ` : hint;
    })
    .replace(WORDS.series, ' ')
    .replace(/\( *\)|[/&]/g, ' ')
    // The words that are gone leave their commas and arrows behind.
    .replace(/(?<=\d)(?: [ ,;→]*|[,;→][,;→]* [ ,;→]*)(?=\d)/g, ' ')
    .replace(/(?<=[\d)])[ ,;:=→-]+$/, '');
  const guesses = wholeNumbersIn(bare.trim(), high);
  if (!guesses) return undefined;

  // A first guess straight after the secret starts the next series.
  const starts = guesses.flatMap((guess, at) =>
    at === 0 || (guesses[at - 1] === secret && answers.firstGuesses.includes(guess)) ? at : [],
  );
  const series = starts.map((at, nth) => guesses.slice(at, starts[nth + 1]));
  const takes = (one: readonly number[] | undefined, count: number): boolean =>
    one?.length === count || (one?.length === count - 1 && !one.includes(secret));
  return turns.every((count, at) => takes(series[at], count)) ? series : undefined;
}
