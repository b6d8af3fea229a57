// The training's three phases, each with its input and output as arguments.

import { requireAmount } from '../../arguments.ts';
import { describeProblem, problemOf, RaadlabError } from '../../errors/error.ts';
import { parseWhole } from '../../formats/numbers-in.ts';
import { drawHouse } from '../../houses/market.ts';
import {
  canPay,
  DEFAULT_BONUS,
  DEFAULT_DIFFICULTY,
  isSpent,
  MOST_OFFERS,
} from '../../houses/settings.ts';
import { housesText, parseYesNo } from '../../houses/words/houses.ts';
import { LIMITS } from '../../limits.ts';
import { BerekenGemiddelde, BudgetGenerator } from './huizen.ts';
import { random } from './random.ts';

export type Antwoord = string | null | undefined;

/** Asks a question, as `prompt` or readline's `question` does. Without an answer, the input has ended. */
export type Invoer = (vraag: string) => Antwoord | Promise<Antwoord>;
/** Shows a line, as `console.log` does. */
export type Uitvoer = (regel: string) => void;

/** For each house that was shown: whether it was bought, and its price. */
export interface Aanbod {
  readonly gekocht: boolean[];
  readonly prijzen: number[];
}

const text = housesText.nl;
const NO_DEBT = { overdraft: false };

/** Asks for the difficulty and the bonus, and returns the start budget. */
export async function Voorbereiding(invoer: Invoer, uitvoer: Uitvoer): Promise<number> {
  const difficulty = await ask(invoer, text.askDifficulty(DEFAULT_DIFFICULTY), (line) => {
    try {
      return line ? parseWhole(text.difficulty, line, LIMITS.difficulty) : DEFAULT_DIFFICULTY;
    } catch (error) {
      uitvoer(describeProblem(problemOf(error), 'nl'));
      return undefined;
    }
  });
  const bonus = await ask(invoer, text.askBonus, (line) =>
    line ? yesOrNo(line, uitvoer) : DEFAULT_BONUS,
  );
  const budget = BudgetGenerator(difficulty, bonus);
  uitvoer(text.startBudget(budget));
  return budget;
}

/** Offers houses until the budget cannot pay for the cheapest, or 20 have been shown. */
export async function Training(
  startbudget: number,
  invoer: Invoer,
  uitvoer: Uitvoer,
): Promise<Aanbod> {
  const { gekocht, prijzen }: Aanbod = { gekocht: [], prijzen: [] };
  let budget = requireAmount('startbudget', startbudget);
  while (prijzen.length < MOST_OFFERS && !isSpent(NO_DEBT, budget)) {
    const house = drawHouse(random);
    uitvoer(text.offer(prijzen.push(house.price), budget));
    uitvoer(text.house(house));
    const isAffordable = canPay(NO_DEBT, budget, house.price);
    if (!isAffordable) uitvoer(text.tooDear);
    const buys = isAffordable && (await ask(invoer, text.askBuy, (line) => yesOrNo(line, uitvoer)));
    gekocht.push(buys);
    if (buys) budget -= house.price;
  }
  return { gekocht, prijzen };
}

/** Lists every house that was shown, and the mean price of those that were bought. */
export function Afsluiting({ gekocht, prijzen }: Aanbod, uitvoer: Uitvoer): void {
  const mean = BerekenGemiddelde(gekocht, prijzen);
  for (const [index, price] of prijzen.entries())
    uitvoer(text.listed(index + 1, price, gekocht[index] ?? false));
  uitvoer(text.average(mean ?? null));
}

/** Asks until `read` can make something of the answer. */
async function ask<Value>(
  invoer: Invoer,
  question: string,
  read: (line: string) => Value | undefined,
): Promise<Value> {
  for (;;) {
    const line = await invoer(question);
    if (typeof line !== 'string') throw new RaadlabError('input-ended', {});
    const value = read(line.trim());
    if (value !== undefined) return value;
  }
}

function yesOrNo(line: string, uitvoer: Uitvoer): boolean | undefined {
  const answer = parseYesNo(line);
  if (answer === undefined) uitvoer(text.yesOrNo);
  return answer;
}
