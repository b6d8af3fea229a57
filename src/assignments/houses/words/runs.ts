// A replay, told step by step.

import type { ShownRun } from '../../../grading/verdict.ts';
import type { Language } from '../../../i18n/language.ts';
import { translated } from '../../../i18n/translated.ts';
import type { Value } from '../../../runtimes/csharp/observed.ts';
import type { Replay } from '../findings.ts';

type Offers = (Replay & { kind: 'training' })['offers'];

const runText = translated(
  ({ number }) => ({
    prints: (line: string) => `prints: ${line}`,
    returns: (value: number | null) => `returns ${value === null ? 'no number' : number(value)}`,
    shouldBe: (value: number) => `should be ${number(value)}`,
    opening: (difficulty: number, bonus: boolean) =>
      `Difficulty ${difficulty}, ${bonus ? 'with' : 'no'} bonus`,
    house: (nth: number, price: number | null) =>
      `house ${nth}${price === null ? '' : `, ${number(price)} euro`}`,
    houses: (first: number, last: number) => `houses ${first} to ${last}`,
    answer: (answer: string | null) => (answer === null ? 'no question' : `answer ${answer}`),
  }),
  ({ number }) => ({
    prints: (line) => `toont: ${line}`,
    returns: (value) => `geeft ${value === null ? 'geen getal' : number(value)} terug`,
    shouldBe: (value) => `moet ${number(value)} zijn`,
    opening: (difficulty, bonus) =>
      `Moeilijkheidsgraad ${difficulty}, ${bonus ? 'met' : 'zonder'} bonus`,
    house: (nth, price) => `huis ${nth}${price === null ? '' : `, ${number(price)} euro`}`,
    houses: (first, last) => `huis ${first} tot en met ${last}`,
    answer: (answer) => (answer === null ? 'geen vraag' : `antwoord ${answer}`),
  }),
);

const LONGEST_LINE = 120;
/** A longer stretch of the same answer is told in one step. */
const MOST_ALIKE = 4;

export function shownRun(replay: Replay, language: Language): ShownRun {
  const text = runText[language];
  const printed = (lines: readonly string[]): ShownRun['steps'] =>
    lines
      .filter(Boolean)
      .map((line) => ({ text: text.prints(line.trim().slice(0, LONGEST_LINE)) }));
  if (replay.kind === 'training') {
    const steps = [...offerSteps(replay.offers, language), ...printed(replay.shown)];
    return { setting: text.opening(replay.difficulty, replay.bonus), steps };
  }
  const { method, args, got, expected } = replay;
  const result = {
    text: text.returns(typeof got === 'number' ? got : null),
    ...(expected !== undefined && expected !== got && { correction: text.shouldBe(expected) }),
  };
  return {
    setting: `${method}(${args.map(asCode).join(', ')})`,
    steps: [...printed(replay.printed.split('\n')), ...(got === undefined ? [] : [result])],
  };
}

function offerSteps(offers: Offers, language: Language): ShownRun['steps'] {
  const text = runText[language];
  // The last house is the one that matters, so it always has a step of its own.
  const starts = offers.flatMap(({ answer }, at) =>
    answer !== offers[at - 1]?.answer || at === offers.length - 1 ? at : [],
  );
  return starts.flatMap((start, nth) => {
    const alike = offers.slice(start, starts[nth + 1]);
    const subjects =
      alike.length > MOST_ALIKE
        ? [text.houses(start + 1, start + alike.length)]
        : alike.map(({ price }, at) => text.house(start + at + 1, price));
    return subjects.map((subject) => ({
      text: `${subject}: ${text.answer(alike[0]?.answer ?? null)}`,
    }));
  });
}

/** The unused places at the end of an array are summed up. */
function asCode(value: Value): string {
  if (!Array.isArray(value)) return String(value);
  const used = value.findLastIndex(Boolean) + 1;
  const rest = value.slice(used);
  const items =
    rest.length > MOST_ALIKE
      ? [...value.slice(0, used), `${rest.length} × ${String(rest[0])}`]
      : value;
  return `[${items.join(', ')}]`;
}
