// The built-in players once more, for speed. Each loop uses up the same words of the generator as
// the plain game, and ends with the same tally; `fast-loops.test.ts` holds them to that.
//
// A processor loses most of its time here on branches that it cannot predict: is this draw
// rejected, is that guess too high? So the loops turn such questions into arithmetic. For numbers
// below 2^31, `(a - b) >> 31` is -1, all ones, where a < b, and 0 elsewhere. `| 0` tells the
// compiler that a result stays a 32-bit integer.

import type { Random } from '../random/random.ts';
import { halvingPath } from './match.ts';
import type { PlayerName } from './players/built-in.ts';
import { middleOf, sizeOf, type Rules } from './rules.ts';
import type { Tally } from './score.ts';

/** Plays so many more games. */
export type FastLoop = (games: number) => void;

/** Secrets and guesses are offsets from the low bound here: 0 to `size` - 1. */
type LoopMaker = (size: number, maxTurns: number, random: Random, tally: Tally) => FastLoop;

/** Null where the plain game must do: a range that needs more than 31 bits, or no turns at all. */
export function fastLoop(
  player: PlayerName,
  rules: Rules,
  random: Random,
  tally: Tally,
): FastLoop | null {
  const size = sizeOf(rules);
  return size < 2 ** 31 && rules.maxTurns > 0
    ? LOOPS[player](size | 0, rules.maxTurns | 0, random, tally)
    : null;
}

const LOOPS: Record<PlayerName, LoopMaker> = {
  blind: blindLoop,
  random: randomLoop,
  halving: halvingLoop,
};

/** Where a game's secret has yet to be drawn. */
const NO_SECRET = -1;

/** A rejected draw is a guess that takes no turn and cannot be right. */
function blindLoop(size: number, maxTurns: number, random: Random, tally: Tally): FastLoop {
  const { words } = random;
  const { counts } = tally;
  const game = { secret: NO_SECRET, turns: 0 };

  return blockwise(random, (from, games) => {
    const end = words.length;
    const shift = Math.clz32(size);
    const range = size | 0;
    const limit = maxTurns | 0;
    let secret = game.secret | 0;
    let turns = game.turns | 0;
    let at = from | 0;
    let played = 0;
    while (at < end) {
      let draw: number;
      if (secret === NO_SECRET) {
        draw = (words[at++]! >>> shift) | 0;
        secret = draw | ~((draw - range) >> 31);
        continue;
      }
      do {
        draw = (words[at++]! >>> shift) | 0;
        turns = (turns - ((draw - range) >> 31)) | 0;
      } while (draw !== secret && turns < limit && at < end);
      if (draw !== secret && turns < limit) break;

      counts[turns]!++;
      if (draw !== secret) tally.lost++;
      secret = NO_SECRET;
      turns = 0;
      if (++played === games) break;
    }
    game.secret = secret;
    game.turns = turns;
    random.position = at;
    return played;
  });
}

/**
 * Only two things matter: how many numbers are left, and the secret's place among them. A rejected
 * draw lies above them all, so it acts as a guess that is too high and rules nothing out.
 */
function randomLoop(size: number, maxTurns: number, random: Random, tally: Tally): FastLoop {
  const { words } = random;
  const { counts } = tally;
  const game = { secret: NO_SECRET, left: size, turns: 0 };

  return blockwise(random, (from, games) => {
    const end = words.length;
    const range = size | 0;
    const limit = maxTurns | 0;
    let secret = game.secret | 0;
    let left = game.left | 0;
    let turns = game.turns | 0;
    let at = from | 0;
    let played = 0;
    while (at < end) {
      const draw = (words[at++]! >>> Math.clz32(left)) | 0;
      const accepted = (draw - left) >> 31;
      if (secret === NO_SECRET) {
        secret = draw | ~accepted;
        continue;
      }
      turns = (turns - accepted) | 0;
      if (draw !== secret && turns < limit) {
        const tooLow = (draw - secret) >> 31;
        const droppedBelow = (draw + 1) & tooLow;
        const droppedAbove = (left - draw) & (accepted ^ tooLow);
        left = (left - droppedBelow - droppedAbove) | 0;
        secret = (secret - droppedBelow) | 0;
        continue;
      }

      counts[turns]!++;
      if (draw !== secret) tally.lost++;
      secret = NO_SECRET;
      left = range;
      turns = 0;
      if (++played === games) break;
    }
    game.secret = secret;
    game.left = left;
    game.turns = turns;
    random.position = at;
    return played;
  });
}

/**
 * Feeds `playBlock` the generator's words a block at a time, so that its loop makes no calls. It
 * plays at most `games` games, moves the generator's position on, and returns how many it ended.
 */
function blockwise(random: Random, playBlock: (from: number, games: number) => number): FastLoop {
  return (games) => {
    for (let left = games; left > 0;) {
      if (random.position === random.words.length) random.refill();
      left -= playBlock(random.position, left);
    }
  };
}

/** Halving draws nothing, so a game is a secret and a look-up of its turns. */
function halvingLoop(size: number, maxTurns: number, random: Random, tally: Tally): FastLoop {
  const turnsFor = halvingTurns(size);
  const { words } = random;
  const secrets = new Int32Array(words.length);
  const counts = new Int32Array(32);

  const play = blockwise(random, (from, games) => {
    const shift = Math.clz32(size);
    let at = from | 0;
    let drawn = 0;
    // A rejected draw is written too, and then overwritten.
    while (at < words.length && drawn < games) {
      const draw = (words[at++]! >>> shift) | 0;
      secrets[drawn] = draw;
      drawn -= (draw - size) >> 31;
    }
    random.position = at;
    for (let game = 0; game < drawn; game++) counts[turnsFor(secrets[game]!)]!++;
    return drawn;
  });

  return (games) => {
    play(games);
    counts.forEach((count, turns) => {
      if (count > 0) tally.add({ turns: Math.min(turns, maxTurns), won: turns <= maxTurns }, count);
    });
    counts.fill(0);
  };
}

/** Stretches of up to 2^16 numbers keep their tables in the processor's cache. */
const STRETCH_BITS = 16;

/**
 * The turns that halving takes for each secret. Its first guesses cut a wide range into stretches,
 * each followed by one such guess. These come in just two lengths, so two tables serve them all.
 */
function halvingTurns(size: number): (secret: number) => number {
  const depth = Math.max(0, 32 - Math.clz32(size) - STRETCH_BITS);
  // A stretch's length counts the guess behind it. Each level of guesses halves those lengths.
  const starts = new Uint32Array(2 ** depth + 1);
  starts[2 ** depth] = size + 1;
  for (let step = 2 ** depth; step > 1; step /= 2) {
    for (let from = 0; from < 2 ** depth; from += step) {
      starts[from + step / 2] = Math.floor((starts[from]! + starts[from + step]!) / 2);
    }
  }

  const shortest = Math.floor((size + 1) / 2 ** depth);
  const tables = new Uint8Array(2 * shortest + 1);
  const fill = (low: number, high: number, turns: number): void => {
    if (low > high) return;
    const guess = middleOf({ low, high });
    tables[guess] = turns;
    fill(low, guess - 1, turns + 1);
    fill(guess + 1, high, turns + 1);
  };
  fill(0, shortest - 2, depth + 1);
  fill(shortest, 2 * shortest - 1, depth + 1);
  if (depth === 0) return (secret) => tables[secret]!;

  // No bucket is longer than a stretch, so a secret lies in its bucket's first stretch or the next.
  const bucketBits = 31 - Math.clz32(shortest);
  const firstStretch = new Uint16Array((size >>> bucketBits) + 1);
  for (let bucket = 0, stretch = 0; bucket < firstStretch.length; bucket++) {
    if (starts[stretch + 1]! <= bucket << bucketBits) stretch++;
    firstStretch[bucket] = stretch;
  }

  return (secret) => {
    const first = firstStretch[secret >>> bucketBits]!;
    const stretch = first + 1 + ((secret - starts[first + 1]!) >> 31);
    const start = starts[stretch]!;
    const isLonger = starts[stretch + 1]! - start - shortest;
    // The tables have a 0 for the first guesses themselves, which are rarely the secret.
    return (
      tables[isLonger * shortest + secret - start] ||
      halvingPath({ low: 0, high: size - 1 }, secret).length
    );
  };
}
