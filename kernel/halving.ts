// Halving draws nothing, so a game is a secret and a look-up of its turns.

import { countDraws, settle, takeTimesDrawn } from './frequencies';
import { BLOCK, MOST_IN_BYTE, nextWords, WORDS, WORDS_END } from './generator';
import { count, goOnAt, size, unused } from './series';
import { fillTables, turnsFor } from './turns';

/** Where the secrets in `WORDS` end. */
let end = WORDS;

export function halving(games: u32): void {
  fillTables();
  while (games > 0) {
    if (unused < end) games -= playSecrets(games);
    else if (size <= MOST_IN_BYTE && games >= BLOCK) games -= countDraws(games);
    else drawSecrets();
  }
}

/** With few numbers it is quicker to count each secret, and look its turns up once, at the end. */
export function countDrawnSecrets(): void {
  if (!settle()) return;
  for (let secret: u32 = 0; secret <= MOST_IN_BYTE; secret++) {
    const games = takeTimesDrawn(secret);
    if (secret < size) count(turnsFor(secret), games);
  }
}

/** A rejected draw is written too, and then overwritten: that takes no branch. */
function drawSecrets(): void {
  const numbers = size;
  let to = nextWords(clz(numbers));
  for (let at = WORDS; at < WORDS_END; at += 4) {
    const draw = load<u32>(at);
    store<u32>(to, draw);
    to += 4 * u32(draw < numbers);
  }
  goOnAt(WORDS);
  end = to;
}

/** Returns how many games it played. */
function playSecrets(most: u32): u32 {
  const games = min(most, <u32>(end - unused) / 4);
  const stop = unused + 4 * games;
  for (let at = unused; at < stop; at += 4) count(inline.always(turnsFor(load<u32>(at))));
  goOnAt(stop);
  return games;
}
