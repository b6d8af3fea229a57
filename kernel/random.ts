// Only two things matter: how many numbers are left, and the secret's place among them. A rejected
// draw lies above them all, so it acts as a guess that is too high and rules nothing out. No
// branch depends on a hint, since the processor could not predict it.

import { nextWords, WORDS_END } from './generator';
import { count, goOnAt, maxTurns, size, unused } from './series';

export function random(games: u32): void {
  const limit = maxTurns;
  let at = unused;
  for (; games > 0; games--) {
    let left = size;
    let secret: u32;
    do {
      if (at >= WORDS_END) at = nextWords(0);
      secret = load<u32>(at) >> clz(left);
      at += 4;
    } while (secret >= left);

    for (let turns: u32 = 0; ;) {
      if (at >= WORDS_END) at = nextWords(0);
      const guess = load<u32>(at) >> clz(left);
      at += 4;
      turns += u32(guess < left);
      if (guess == secret) {
        count(turns);
        break;
      }
      if (turns == limit) {
        count(maxTurns + 1);
        break;
      }
      left = select(left - 1 - guess, min(left, guess), guess < secret);
      secret = min(secret - 1 - guess, secret);
    }
  }
  goOnAt(at);
}
