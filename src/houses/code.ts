// The training code. Users keep these, so the format is fixed: see docs/training.md.

import { RaadlabError } from '../errors/error.ts';
import { findCodes, type CodeKind } from '../formats/codes/scan.ts';
import {
  digitsOf,
  isSound,
  PREFIXES,
  readCode,
  writeCode,
  type CodeFormat,
} from '../formats/codes/symbols.ts';
import { decide, startTraining, type Training } from './training.ts';

/** The difficulty, three switches, the seed and the decisions. */
const FORMAT: CodeFormat = {
  name: 'training',
  version: 1,
  bases: [2 ** 4, 2, 2, 2, 2 ** 32, 2 ** 21],
};
/** A leading 1 marks how many decisions follow. */
const NO_DECISIONS = 1;

export const TRAINING_CODE: CodeKind = {
  prefix: PREFIXES.training,
  isSound,
  isHandOut: (code) => digitsOf(FORMAT, code).at(-1) === NO_DECISIONS,
};

export function encodeTraining({ settings, offers }: Training): string {
  const { difficulty, bonus, overdraft, goal, seed } = settings;
  const switches = [bonus, overdraft, goal === 'bedrooms'].map(Number);
  const decisions = offers.reduce((bits, offer) => 2 * bits + Number(offer.bought), NO_DECISIONS);
  return writeCode(FORMAT, [difficulty, ...switches, seed, decisions]);
}

/** Reads a code in any letter case, with or without dashes and spaces. */
export function decodeTraining(typed: string): Training {
  const [difficulty, bonus, overdraft, bedrooms, seed = 0, decisions = 0] = readCode(FORMAT, typed);
  try {
    const start = startTraining({
      seed,
      difficulty,
      bonus: bonus === 1,
      overdraft: overdraft === 1,
      goal: bedrooms ? 'bedrooms' : 'houses',
    });
    return Array.from(decisions.toString(2).slice(1), (bit) => bit === '1').reduce(decide, start);
  } catch (cause) {
    throw new RaadlabError('code-damaged', { text: typed.trim() }, { cause });
  }
}

/** Whether `text` holds what was probably meant as a code, damaged or not. */
export function resemblesCode(text: string): boolean {
  return findCodes(text, TRAINING_CODE, 1).length > 0;
}
