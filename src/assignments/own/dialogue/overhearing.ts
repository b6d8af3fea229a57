// A language gives a dialogue's runs as transcripts. The judge compares their facts.

import { bothChances, type Law } from '../comparing/exact.ts';
import { isDialogue } from '../folder/case.ts';
import type { RunnableCase, Runner, Walked } from '../judging/runner.ts';
import { unfitIn, type Outcome } from '../outcome.ts';
import { factsIn, outcomeOf, type Course, type Reading } from '../screens/reading.ts';
import { remembered, Tokenizer } from '../screens/tokens.ts';
import { textIn, transcriptOf, type Transcript } from '../screens/transcript.ts';
import { Vocabulary, type Phrases } from '../screens/vocabulary.ts';

const tokenizers = new WeakMap<Phrases, Tokenizer>();

export function tokenizerFor(phrases: Phrases): Tokenizer {
  const tokenizer = tokenizers.get(phrases) ?? new Tokenizer(new Vocabulary(phrases));
  tokenizers.set(phrases, tokenizer);
  return tokenizer;
}

export function courseIn(
  { turns, ending }: Transcript,
  one: RunnableCase,
  reading: Reading,
): Course {
  const tokenizer = tokenizerFor(one.phrases);
  const screens = turns.map(({ screen }) =>
    one.compare === 'text' ? [textIn(screen)] : factsIn(tokenizer.tokensIn(screen), reading, one),
  );
  return { screens, ending };
}

/** Turns transcripts into outcomes, in their order. */
export function heardBy(one: RunnableCase, reading: Reading, all: readonly Outcome[]): Outcome[] {
  const known = new Map<Outcome, Outcome>();
  const hear = (raw: Outcome): Outcome =>
    unfitIn(raw) === undefined ? outcomeOf(courseIn(transcriptOf(raw), one, reading)) : raw;
  return all.map((raw) => remembered(known, raw, () => hear(raw)));
}

/** At a time. A chatty program's are long, and a runtime never gives memory back. */
const MOST_TRANSCRIPTS = 2000;

const plainOnes = new WeakMap<Runner, Runner>();

/** Gives a dialogue's outcomes as its case hears them, and by default as the model is heard. */
export function overhearing(given: Runner): Runner {
  const runner = plainOnes.get(given) ?? given;
  const hear = (one: RunnableCase, raw: readonly Outcome[]): readonly Outcome[] =>
    one.hear?.(raw) ?? heardBy(one, 'all', raw);
  // Finding a reading and testing it take the same walk.
  const walks = new Map<string, Promise<Walked>>();
  const own: Pick<Runner, 'waiting' | 'open' | 'walk' | 'sample'> = {
    waiting: (patienceMs) => overhearing(runner.waiting(patienceMs)),
    open(...work) {
      walks.clear();
      return runner.open(...work);
    },
    async walk(one) {
      if (!isDialogue(one)) return runner.walk(one);
      const key = JSON.stringify({ ...one, law: null, specimens: null, phrases: null });
      const walked = await remembered(walks, key, () => runner.walk(one));
      return { ...walked, law: walked.law && lawOf(walked.law, (raw) => hear(one, raw)) };
    },
    async sample(one, seed, runs) {
      if (!isDialogue(one)) return runner.sample(one, seed, runs);
      const sampled = await runner.sample(one, seed, Math.min(runs, MOST_TRANSCRIPTS));
      return { ...sampled, outcomes: hear(one, sampled.outcomes) };
    },
  };
  const result = new Proxy(runner, {
    get(target, name) {
      const member: unknown = Reflect.get(name in own ? own : target, name);
      return typeof member === 'function' ? (member.bind(target) as unknown) : member;
    },
  });
  plainOnes.set(result, runner);
  return result;
}

function lawOf(law: Law, hear: (raw: readonly Outcome[]) => readonly Outcome[]): Law {
  const outcomes = hear(law.map(([raw]) => raw));
  const heard = law.map(([, chance], at) => [outcomes[at] ?? null, chance] as const);
  return bothChances(heard, []).map(({ value, expected }) => [value, expected]);
}
