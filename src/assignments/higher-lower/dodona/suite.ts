// Test cases for Dodona's judge, TESTed. Their expected values come from Raadlab's own game.

import { Scalar } from 'yaml';
import { halvingPath } from '../../../guess/match.ts';
import type { PlayerName } from '../../../guess/players/built-in.ts';
import { answerTo, type Rules } from '../../../guess/rules.ts';
import { compare } from '../../../guess/simulate.ts';
import { Random } from '../../../random/random.ts';
import { PYTHON_NAMES } from '../parts.ts';
import { OUTPUT_CHECK_FILE, TRIAL_MODULE } from './python.ts';

/** A testcase in the keys of TESTed's YAML. */
type Testcase = Readonly<Record<string, unknown>>;

interface SuiteText {
  readonly loading: string;
  readonly anyOutput: string;
  readonly hintsHeard: string;
}

export const TOPICS = ['example', 'bounds', 'limit', 'hints'] as const;
export type Topic = (typeof TOPICS)[number];

/** The answer to a top-level `input()`. */
export const TYPED = { line: '10', times: 20 } as const;

const PLAYERS: readonly PlayerName[] = ['blind', 'random', 'halving'];
const EXAMPLE_RULES: Rules = { low: 0, high: 100, maxTurns: 1000 };

/** Per topic, the contexts: lists of testcases that run in one go. */
export function dodonaContexts(text: SuiteText): Record<Topic, Testcase[][]> {
  const context = (seed: number, testcases: Testcase[]): Testcase[] => [
    loading(text),
    statement('import random', `import random, ${TRIAL_MODULE}`),
    statement(`random.seed(${seed})`),
    ...testcases,
  ];
  const means = (rules: Rules, seed: number, games: number): Testcase[][] =>
    PLAYERS.map((player) => context(seed, mean(player, rules, seed, games)));
  return {
    example: means(EXAMPLE_RULES, 50, 1000),
    bounds: [
      ...means({ low: 40, high: 70, maxTurns: 1000 }, 7, 200),
      ...means({ low: 5, high: 5, maxTurns: 10 }, 1, 10),
    ],
    limit: [
      ...means({ low: 0, high: 100, maxTurns: 5 }, 50, 1000),
      ...means({ low: 10, high: 20, maxTurns: 3 }, 7, 1000),
    ],
    hints: [
      context(0, halvingGuesses(10, 20, 11)),
      context(0, halvingGuesses(31, 60, 58)),
      context(50, hintsGiven(EXAMPLE_RULES, 50, text)),
    ],
  };
}

/** With `stdin`, TESTed makes a testcase of the import itself, and starts a process for it. */
function loading(text: SuiteText): Testcase {
  const anything = { data: text.anyOutput, oracle: 'custom_check', file: OUTPUT_CHECK_FILE };
  return {
    description: text.loading,
    stdin: `${TYPED.line}\n`.repeat(TYPED.times),
    stdout: anything,
    stderr: anything,
  };
}

function mean(player: PlayerName, rules: Rules, seed: number, games: number): Testcase[] {
  const [score] = compare({ ...rules, seed, games, players: [player] });
  const call = `gemiddeld_aantal_beurten(spel, speler, ${games})`;
  // TESTed tells 1.0 from 1.
  const float = Object.assign(new Scalar(score?.mean), { minFractionDigits: 1 });
  return [
    newGame(rules),
    newPlayer(player),
    expression(call, `${TRIAL_MODULE}.mean(lambda: submission.${call})`, float),
  ];
}

/** Asks the player directly: a sign that is flipped in both game and players shows in no mean. */
function halvingGuesses(low: number, high: number, secret: number): Testcase[] {
  const guesses = halvingPath({ low, high }, secret).map((guess, turn, path) => {
    const last = path[turn - 1];
    const call =
      last === undefined
        ? `speler.eerste_poging(${low}, ${high})`
        : `speler.nieuwe_poging(${answerTo(last, secret)})`;
    return expression(call, guarded(call), guess);
  });
  return [newPlayer('halving'), ...guesses];
}

/** Listens to the game: players that only read the sign play as well on `guess - secret`. */
function hintsGiven(rules: Rules, seed: number, text: SuiteText): Testcase[] {
  const secret = new Random(seed).randint(rules.low, rules.high);
  const wrongGuesses = halvingPath(rules, secret).slice(0, -1);
  return [
    newGame(rules),
    expression(
      `spel.speel(${PYTHON_NAMES.halving}())  # ${text.hintsHeard}`,
      `${TRIAL_MODULE}.hints(spel, submission.${PYTHON_NAMES.halving})`,
      wrongGuesses.map((guess) => answerTo(guess, secret)),
    ),
  ];
}

const newGame = ({ low, high, maxTurns }: Rules): Testcase =>
  assignment('spel', `HogerLager(${low}, ${high}, ${maxTurns})`);

const newPlayer = (player: PlayerName): Testcase =>
  assignment('speler', `${PYTHON_NAMES[player]}()`);

const assignment = (name: string, call: string): Testcase =>
  statement(`${name} = ${call}`, `${name} = ${guarded(`submission.${call}`)}`);

const guarded = (call: string): string => `${TRIAL_MODULE}.call(lambda: ${call})`;

/** The student reads `shown`, and TESTed runs `python` as it stands, which must be one line. */
function statement(shown: string, python = shown): Testcase {
  return { description: asCode(shown), statement: { python } };
}

function expression(shown: string, python: string, expected: unknown): Testcase {
  return { description: asCode(shown), expression: { python }, return: expected };
}

const asCode = (description: string): object => ({ description, format: 'python' });
