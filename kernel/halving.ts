// Halving draws nothing, so a game is a secret and a look-up of its turns.

import { countDraws, timesDrawn } from './frequencies';
import { BLOCK, MOST_IN_BYTE, nextWords, WORDS, WORDS_END } from './generator';
import { count, size } from './series';
import { fillTables, turnsFor } from './turns';

/** The secrets in `WORDS` that are not played yet. */
let next = WORDS;
let end = WORDS;
let hasTables = false;

export function halving(games: u32): void {
  if (!hasTables) fillTables();
  hasTables = true;
  while (games > 0) {
    if (next < end) games -= playSecrets(games);
    else if (size <= MOST_IN_BYTE && games >= BLOCK) games -= playCounted(games);
    else drawSecrets();
  }
}

/** A rejected draw is written too, and then overwritten: that takes no branch. */
function drawSecrets(): void {
  const numbers = size;
  let to = (next = nextWords(clz(numbers)));
  for (let at = WORDS; at < WORDS_END; at += 4) {
    const draw = load<u32>(at);
    store<u32>(to, draw);
    to += 4 * u32(draw < numbers);
  }
  end = to;
}

/** Returns how many games it played. */
function playSecrets(most: u32): u32 {
  const games = min(most, <u32>(end - next) / 4);
  const stop = next + 4 * games;
  for (let at = next; at < stop; at += 4) {
    count(inline.always(turnsFor(load<u32>(at))));
  }
  next = stop;
  return games;
}

/** With few numbers it is quicker to count each secret, and look its turns up once. */
function playCounted(most: u32): u32 {
  const games = countDraws(most);
  for (let secret: u32 = 0; secret < size; secret++) count(turnsFor(secret), timesDrawn(secret));
  return games;
}
