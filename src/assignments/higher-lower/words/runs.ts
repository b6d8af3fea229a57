// A replay, told step by step.

import type { ShownRun } from '../../../grading/verdict.ts';
import type { Range } from '../../../guess/rules.ts';
import type { Language } from '../../../i18n/language.ts';
import { translated } from '../../../i18n/translated.ts';
import { textOf } from '../../../runtimes/python/observed.ts';
import type { Due, GameFinding, Replay } from '../findings.ts';
import { PYTHON_NAMES } from '../parts.ts';

export const rangeText = ({ low, high }: Range): string => `${low}..${high}`;

export const meanOf = (turns: readonly number[]): number =>
  turns.reduce((sum, count) => sum + count) / turns.length;

const runText = translated(
  ({ count }) => ({
    game: ({ maxTurns, secret, ...range }: Replay) =>
      `Game on ${rangeText(range)}` +
      (maxTurns === null ? '' : ` with at most ${count(maxTurns, 'turn', 'turns')}`) +
      (secret === null ? '' : `, secret ${secret}`),
    turn: (turn: number) => `turn ${turn}`,
    answers: { 'too-high': 'too high', 'too-low': 'too low', correct: 'correct' },
    moreTurns: (turns: number) => `… ${turns} more turns`,
    returns: (name: string, result: string) => `${name} returns ${result}`,
    stops: 'here it stops with the error',
    mean: (games: number) => `The mean of ${count(games, 'game', 'games')}`,
    shouldBe: (value: string | number) => `should be ${value}`,
    onlyPossible: (guess: number) => `the draw should have ${guess} as its only result`,
    shouldLieIn: (range: Range) => `should be drawn from ${rangeText(range)}`,
    secretShould: (range: Range) => `the secret should be drawn from ${rangeText(range)}`,
    shouldAsk: (call: string) => `should go on with ${call}`,
    shouldEnd: (turns: number) => `the game was over: speel should return ${turns}`,
  }),
  ({ count }) => ({
    game: ({ maxTurns, secret, ...range }) =>
      `Spel met ${rangeText(range)}` +
      (maxTurns === null ? '' : ` en hoogstens ${count(maxTurns, 'beurt', 'beurten')}`) +
      (secret === null ? '' : `, geheim getal ${secret}`),
    turn: (turn) => `beurt ${turn}`,
    answers: { 'too-high': 'te hoog', 'too-low': 'te laag', correct: 'goed' },
    moreTurns: (turns) => `… nog ${turns} beurten`,
    returns: (name, result) => `${name} geeft ${result} terug`,
    stops: 'hier treedt de fout op',
    mean: (games) => `Het gemiddelde van ${count(games, 'spel', 'spellen')}`,
    shouldBe: (value) => `moet ${value} zijn`,
    onlyPossible: (guess) => `alleen ${guess} mag hier uit kunnen komen`,
    shouldLieIn: (range) => `moet een toevalsgetal uit ${rangeText(range)} zijn`,
    secretShould: (range) => `het geheime getal moet een toevalsgetal uit ${rangeText(range)} zijn`,
    shouldAsk: (call) => `moet doorgaan met ${call}`,
    shouldEnd: (turns) => `het spel was al afgelopen: speel moet ${turns} teruggeven`,
  }),
);

const TURNS_SHOWN = 10;

export function shownRuns({ replay = [], symptom }: GameFinding, language: Language): ShownRun[] {
  const text = runText[language];
  const runs = replay.map((game): ShownRun => {
    const steps: ShownRun['steps'][number][] = stepsOf(game, language).map((step) => ({
      text: step,
    }));
    const last = steps.at(-1);
    if (last && game.expected)
      steps.splice(-1, 1, { ...last, correction: correctionOf(game.expected, game, language) });
    else if (symptom.kind === 'crash' && game === replay.at(-1) && game.result === null)
      steps.push({ text: text.stops });
    return { setting: text.game(game), steps };
  });
  if (symptom.kind !== 'mean-rounded' && symptom.kind !== 'mean-wrong') return runs;
  const step = {
    text: text.returns(PYTHON_NAMES.average, textOf(symptom.result)),
    correction: text.shouldBe(meanOf(symptom.turns)),
  };
  return [...runs, { setting: text.mean(symptom.turns.length), steps: [step] }];
}

function stepsOf({ turns, result }: Replay, language: Language): string[] {
  const text = runText[language];
  const steps = turns.map(({ call, draws, guess, answer }, index) =>
    [
      `${text.turn(index + 1)}: ${call}`,
      guess === null ? '' : ` → ${guess}`,
      answer === null ? '' : ` (${text.answers[answer]})`,
      ...draws.map((draw) => `  [${draw}]`),
    ].join(''),
  );
  const hidden = steps.length - TURNS_SHOWN;
  if (hidden > 1) steps.splice(TURNS_SHOWN / 2, hidden, text.moreTurns(hidden));
  return result === null ? steps : [...steps, text.returns('speel', result)];
}

function correctionOf(due: Due, { turns, result }: Replay, language: Language): string {
  const text = runText[language];
  if ('secret' in due) return text.secretShould(due.secret);
  if ('guess' in due) {
    if (due.guess.low < due.guess.high) return text.shouldLieIn(due.guess);
    return (turns.at(-1)?.draws.length ? text.onlyPossible : text.shouldBe)(due.guess.low);
  }
  if ('call' in due) return result === null ? text.shouldBe(due.call) : text.shouldAsk(due.call);
  return result === null ? text.shouldEnd(due.result) : text.shouldBe(due.result);
}
