// Runs of the work, from which its reading is chosen. Other runs test that reading.

import { sumOf } from '../../../grading/scheme.ts';
import { countsIn } from '../comparing/exact.ts';
import { counted, totalOf, type Count } from '../comparing/tally.ts';
import { isDialogue, typedIn } from '../folder/case.ts';
import type { Conduct, Examiner, Runner } from '../judging/runner.ts';
import type { Answer, Key } from '../key.ts';
import { unfitIn } from '../outcome.ts';
import { Expectation, type Runs } from '../screens/expectation.ts';
import type { Hearing } from '../screens/kinds.ts';
import { courseOf, type Manner } from '../screens/reading.ts';
import type { Token } from '../screens/tokens.ts';
import { transcriptOf, type Transcript } from '../screens/transcript.ts';
import { tokenizerFor } from './overhearing.ts';

/** A case that is a dialogue, with what it is worth. */
export interface Talk {
  readonly answer: Answer;
  readonly points: number;
}

export interface Pooled extends Talk {
  readonly counts: readonly Count[];
  readonly runs: Runs<Transcript>;
}

/** The runs of a sample. A search takes one too where the model has more courses than that. */
const RUNS = { probe: 12, search: 400, whole: 400 };

/** The dialogues that the work can be tried on. */
export async function talksIn({ parts }: Key, examiner: Examiner): Promise<Talk[]> {
  const talks: Talk[] = [];
  for (const { points, cases } of parts) {
    const weights = sumOf(cases.map(({ weight }) => weight));
    for (const answer of cases.filter(isDialogue))
      if (!(await examiner.obstacleTo(answer)))
        talks.push({ answer, points: (points * answer.weight) / weights });
  }
  return talks;
}

/** A case whose runs do not end is left out: its test will say so. */
export async function poolOf(
  talks: readonly Talk[],
  runner: Runner,
  conduct: Conduct,
  purpose: keyof typeof RUNS,
): Promise<Pooled[]> {
  const pool: Pooled[] = [];
  for (const talk of talks) {
    const raw = {
      ...talk.answer,
      ...conductIn(talk.answer, conduct),
      hear: <Raw>(all: Raw) => all,
    };
    const isWorthWalking = { probe: false, search: isSmall(talk.answer), whole: true }[purpose];
    const walked = raw.law && isWorthWalking ? await runner.walk(raw) : null;
    if (walked?.trouble) continue;
    const sampled = walked?.law ? null : await runner.sample(raw, purpose, RUNS[purpose]);
    if (sampled?.trouble) continue;
    pool.push(
      pooled(talk, sampled ? counted(sampled.outcomes) : countsIn(walked?.law ?? []), !sampled),
    );
  }
  return pool.filter(({ runs }) => runs.shares.length > 0);
}

function isSmall({ law }: Answer): boolean {
  return law !== null && law.length <= RUNS.search;
}

/** Which numbers count matters only to a case that replies. */
export function conductIn({ reply }: Answer, { idle, slots }: Conduct): Conduct {
  return { idle, slots: reply === null ? null : slots };
}

export function pooled(talk: Talk, counts: readonly Count[], isExact: boolean): Pooled {
  const fit = counts.filter(([raw]) => unfitIn(raw) === undefined);
  return { ...talk, counts: fit, runs: runsOf(fit, isExact, transcriptOf) };
}

function runsOf<Run>(
  counts: readonly Count[],
  isExact: boolean,
  read: (one: Count[0]) => Run,
): Runs<Run> {
  const total = totalOf(counts);
  return {
    shares: counts.map(([outcome, weight]) => [read(outcome), weight / total]),
    size: isExact ? null : total,
  };
}

const expectations = new WeakMap<object, Map<Manner['order'], Expectation>>();

export function expectationOf(answer: Answer, order = answer.order): Expectation {
  const { law, specimens = [], decimals } = answer;
  const known = expectations.get(law ?? specimens) ?? new Map<Manner['order'], Expectation>();
  const expectation =
    known.get(order) ??
    new Expectation(runsOf(law ? countsIn(law) : specimens, law !== null, courseOf), {
      decimals,
      order,
    });
  expectations.set(law ?? specimens, known.set(order, expectation));
  return expectation;
}

/** Past `replies` answers from `reply`, the screens are not looked at. */
export function hearingOf(
  { answer, points, runs }: Pooled,
  { replies = Infinity, order = answer.order } = {},
): Hearing {
  const tokenizer = tokenizerFor(answer.phrases);
  const tokensIn = (screen: string): readonly Token[] =>
    answer.compare === 'text' ? tokenizer.whole(screen) : tokenizer.tokensIn(screen);
  const typed = typedIn(answer).length;
  return {
    points,
    model: expectationOf(answer, order),
    depth: answer.reply === null ? Infinity : typed + 1 + replies,
    work: {
      size: runs.size,
      shares: runs.shares.map(([{ turns, ending }, share]) => [
        { screens: turns.map(({ screen }) => tokensIn(screen)), ending },
        share,
      ]),
    },
  };
}
