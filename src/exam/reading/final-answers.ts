// The final answer to each question, as far as it can be read for certain.

import { numbersIn } from '../../guess/rules.ts';
import type { ExamAnswers } from '../exam.ts';
import { readNumber, type Quantity } from './one-number.ts';
import { areEqual, distinct, tidied, wholeNumbersIn } from './typed.ts';
import { WORDS } from './wording.ts';

const FORMULA_SAYS = /^(?:de|the) formul[ae] (?:geeft|zegt|gives|says) (?:m ?= ?)?(\d+)$/;
/** What stands between the numbers of a list, or between its first and its last. */
const AND_SO_ON = String.raw`(?:[ ,;.→-]|t/m|\b(?:tm|tot en met|tot|en|enz|etc|up to|to|through|and)\b)+`;

export function easyCountOf({ task: { digits } }: ExamAnswers): Quantity {
  const easy = String.raw`\b\d{${digits}}\b`;
  const listed = String.raw`(?:\b(?:van|from) )?${easy}(?:${AND_SO_ON}${easy})+(?:[ ,]*(?:\.{2,}|enz\b|etc\b))?`;
  const length = String.raw`\b(?:van|met|of|with) ${digits} (?:cijfers|digits)`;
  return { words: WORDS.count, aside: new RegExp(`${listed}|${length}`, 'g') };
}

export function boundOf({ task }: ExamAnswers): Quantity {
  return { letter: 'm', words: WORDS.bound, known: { n: task.n } };
}

export function worstCaseOf({ task, formulaBound }: ExamAnswers): Quantity {
  return {
    letter: 'k',
    words: WORDS.worstCase,
    aside: /\bm ?- ?1 ?(?==)(?<!= ?m ?- ?1 ?)/g,
    known: { n: task.n, m: formulaBound },
    isTrue: (clause) => FORMULA_SAYS.exec(clause)?.[1] === String(formulaBound),
  };
}

const ITEM = String.raw`\d+(?:[.,]\d+)*`;
/** Three numbers or more, with spaces or arrows between them; or four, with bare commas. */
const TABLE = new RegExp(String.raw`${ITEM}(?:(?:, | ?[;→-] ?| )${ITEM}){2,}|\d+(?:,\d+){3,}`);

/** The answer to question 4: a number of turns, the table that leads to it, or both. */
export function readWorstCase(
  answers: ExamAnswers,
  typed: string,
): { turns?: number; hasFalseSum?: boolean; table?: number[] } | undefined {
  const read = (text: string): { turns: number; hasFalseSum?: boolean } | undefined => {
    const claim = readNumber(text, worstCaseOf(answers));
    return claim?.isWorkedOut ? { turns: claim.value, hasFalseSum: claim.hasFalseSum } : undefined;
  };
  const alone = read(typed);
  if (alone) return alone;

  const text = tidied(typed) ?? '';
  const listed = /(?<=\()[\d., ]+(?=\)$)/.exec(text)?.[0] ?? TABLE.exec(text)?.[0];
  const numbers = listed && wholeNumbersIn(listed, answers.task.n);
  if (!numbers) return undefined;
  // A table ends at 1, or at 0, so what follows that is the number of turns.
  const end = numbers.indexOf(1) + 1 || numbers.length;
  const [table, after] = [numbers.slice(0, end), numbers.slice(end).filter(Boolean)];
  const shrinks = table.every((left, at) => left < (table[at - 1] ?? Infinity));
  if (!areEqual(table, answers.remaining) && !(shrinks && table.length > 2)) return undefined;
  const rest = text.replace(listed, `;${after.join(' ')} `);
  if (/^[\s;()]*$/.test(rest)) return { table };
  const turns = read(rest);
  return turns && { ...turns, table };
}

const SPAN = /^(?:van |from )?(\d\d?) ?(-|\.\.|t\/m|tot en met|to) ?(\d\d?)$/;
/** "Minimaal 2 en maximaal 4". One bound alone leaves the answer open. */
const BOUNDS = new RegExp(
  String.raw`^${WORDS.least.source}[.: ]*(\d\d?)[ ,;]*(?:(?:en|and) )?${WORDS.most.source}[.: ]*(\d\d?)$`,
  'u',
);
const SERIES = /\d+(?: ?[→>-] ?\d+)+/g;

/** The answer to question 2: numbers of turns, and perhaps series of guesses after them. */
export function readTurnCounts(
  { task, turnCounts, firstGuesses }: ExamAnswers,
  typed: string,
): { counts: number[]; series: number[][] } | undefined {
  // Before the first number, a colon only ends the words that lead up to it.
  const text = (tidied(typed) ?? '')
    .replace(/^(\D*):/, '$1 ')
    .replace(/(?<=^\D*)\b(?:dus|so)\b| dus$/g, '');
  const [, head = '', tail = ''] = /^ ?([^:]*?)(?:(?::| \()(.*))?$/.exec(text) ?? [];
  if (/[^ ,;)]/.test(tail.replace(SERIES, '').replace(/\b(?:en|of|and|or)\b/g, '')))
    return undefined;
  const series = (tail.match(SERIES) ?? []).map((one) => one.split(/\D+/).map(Number));

  const list = head.replace(WORDS.turnCounts, ' ').replace(/ +/g, ' ').trim();
  const [, low, dash, high] = SPAN.exec(list.replace(BOUNDS, '$1-$2')) ?? [];
  if (low && high) {
    // With a dash, two numbers may also be a list or a series of guesses. Bounds may hide a gap.
    const isList = `${low},${high}` === turnCounts.join() && +high - +low > 1;
    const isSeries = firstGuesses.includes(+low) && +high === task.secret;
    const counts = numbersIn({ low: +low, high: +high });
    const isAnswer = areEqual(counts, turnCounts);
    const isInDoubt = dash === '-' && !isAnswer && (isList || isSeries);
    return counts.length === 0 || isInDoubt ? undefined : { counts, series };
  }
  const counts = wholeNumbersIn(list.replace(/,? ?(?:\b(?:en|of|or|and)\b|[/&]) ?/g, ' '), 0);
  return counts && { counts: distinct(counts), series };
}
