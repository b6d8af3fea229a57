// The contest protocol: the program prints a guess, and hears "lower", "higher" or "correct".

import { Random, type Seed } from '../random/random.ts';
import { evasiveThinker } from './evasive.ts';
import type { Turn } from './match.ts';
import { CORRECT, includes, middleOf, sizeOf, TOO_HIGH, TOO_LOW, type Rules } from './rules.ts';
import { knowing, type Answerer } from './thinker.ts';

export const CONTEST_RULES: Rules = { low: 1, high: 1000, maxTurns: 10 };
export const ANSWER_WORDS = { [TOO_HIGH]: 'lower', [TOO_LOW]: 'higher', [CORRECT]: 'correct' };

/** What a program does next. `status` is "0", another exit code, or the name of a signal. */
export type Move = { readonly line: string } | { readonly status: string } | 'silence';

/** One run of the program, for one game. */
export interface Contestant {
  next(): Promise<Move>;
  /** After the last line, the program's input is closed. */
  say(line: string, isLast: boolean): void;
  /** Ends it with all that it started, and returns what it wrote on stderr. */
  stop(): Promise<string>;
}

const VERDICTS = {
  'not-a-number': 'wrong-answer',
  'out-of-range': 'wrong-answer',
  'out-of-turns': 'wrong-answer',
  'late-output': 'wrong-answer',
  'early-exit': 'wrong-answer',
  'bad-exit': 'crash',
  silence: 'time-limit',
  'no-exit': 'time-limit',
} as const;
export type FoulKind = keyof typeof VERDICTS;

export interface Foul {
  readonly kind: FoulKind;
  /** The offending line or exit status. */
  readonly detail: string;
  /** Null against the evasive thinker. */
  readonly secret: number | null;
  readonly turns: readonly Turn[];
  readonly stderr: string;
}

export type Ruling =
  | {
      readonly verdict: 'accepted';
      readonly games: number;
      readonly mean: number;
      readonly worst: number;
    }
  | { readonly verdict: (typeof VERDICTS)[FoulKind]; readonly foul: Foul };

const RANDOM_SECRETS = 20;

/** One game for each secret, then one against the evasive thinker. The first foul decides. */
export async function referee(
  start: () => Promise<Contestant>,
  rules: Rules,
  { seed, all }: { readonly seed: Seed; readonly all: boolean },
  report: (share: number) => void,
): Promise<Ruling> {
  const random = new Random(seed);
  const drawn = Array.from({ length: RANDOM_SECRETS }, () => random.randint(rules.low, rules.high));
  const sample = [...new Set([rules.low, rules.high, middleOf(rules), ...drawn])];
  const count = all ? sizeOf(rules) : sample.length;
  let [total, worst] = [0, 0];

  for (let game = 0; game <= count; game++) {
    const secret = game === count ? null : all ? rules.low + game : (sample[game] ?? null);
    const program = await start();
    const turns: Turn[] = [];
    let offence: Offence | null;
    let stderr: string;
    try {
      offence = await play(
        program,
        rules,
        secret === null ? evasiveThinker(rules, random) : knowing(secret),
        turns,
      );
    } finally {
      stderr = await program.stop();
    }
    if (offence)
      return { verdict: VERDICTS[offence.kind], foul: { ...offence, secret, turns, stderr } };
    // The evasive thinker has no secret, so its game has no place in a mean over secrets.
    if (secret !== null) total += turns.length;
    worst = Math.max(worst, turns.length);
    report((game + 1) / (count + 1));
  }
  return { verdict: 'accepted', games: count + 1, mean: total / count, worst };
}

type Offence = Pick<Foul, 'kind' | 'detail'>;

/** Adds each turn to `turns` as it is played. */
async function play(
  program: Contestant,
  rules: Rules,
  answerTo: Answerer,
  turns: Turn[],
): Promise<Offence | null> {
  const offence = (kind: FoulKind, detail = ''): Offence => ({ kind, detail });
  for (;;) {
    const isFound = turns.at(-1)?.answer === CORRECT;
    if (!isFound && turns.length === rules.maxTurns) return offence('out-of-turns');

    const move = await program.next();
    if (move === 'silence') return offence(isFound ? 'no-exit' : 'silence');
    if ('status' in move) {
      if (move.status !== '0') return offence('bad-exit', move.status);
      return isFound ? null : offence('early-exit');
    }
    if (isFound) return offence('late-output', move.line);
    if (!/^[+-]?\d+$/.test(move.line)) return offence('not-a-number', move.line);
    const guess = Number(move.line);
    if (!includes(rules, guess)) return offence('out-of-range', move.line);

    const answer = answerTo(guess);
    turns.push({ guess, answer });
    program.say(ANSWER_WORDS[answer], answer === CORRECT);
  }
}
