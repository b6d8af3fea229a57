import { outcomeOf, type Match } from '../../guess/match.ts';
import { afterAnswer, afterGuess, type Mode } from '../../guess/modes.ts';
import { includes, type Answer } from '../../guess/rules.ts';
import { Random } from '../../random/random.ts';
import { shelfOf, type Shelf } from '../state/shelf.ts';
import { useStored } from '../state/storage.ts';

export interface SavedGame {
  readonly match: Match;
  readonly secret: number | null;
  /** Whether the next entry is a duo's secret. */
  readonly needsSecret: boolean;
  /** Adds a guess, an answer or the secret: whichever the game is waiting for. */
  readonly enter: (entry: number) => void;
  /** Takes back the last entry. */
  readonly undo: () => void;
  readonly shelf: Shelf;
}

export function gameKey(mode: Mode, { range, maxTurns }: Match, seed: bigint): string {
  return `play.${[mode, range.low, range.high, maxTurns, seed].join()}`;
}

/**
 * A game is stored as the numbers that were entered, and replayed from them. They stay out of the
 * address, where a duo's secret would be there for all to read.
 */
export function useSavedGame(mode: Mode, start: Match, seed: bigint): SavedGame {
  const { low, high } = start.range;
  const key = gameKey(mode, start, seed);
  const [stored, store] = useStored(key);
  const entries = (stored.match(/-?\d+/g) ?? [])
    .map(Number)
    .filter((entry) => (mode === 'think' ? Math.abs(entry) <= 1 : includes(start.range, entry)));

  const moves = mode === 'duo' ? entries.slice(1) : entries;
  const secret = {
    solo: new Random(seed).randint(low, high),
    duo: entries[0] ?? null,
    think: null,
    evasive: null,
  }[mode];
  const match = moves.reduce((before, move) => {
    if (outcomeOf(before) !== 'unfinished') return before;
    return mode === 'think'
      ? afterAnswer(before, move as Answer)
      : afterGuess(before, move, secret);
  }, start);
  return {
    match,
    secret,
    needsSecret: mode === 'duo' && secret === null,
    enter: (entry) => store([...entries, entry].join()),
    undo: () => store(entries.slice(0, -1).join()),
    shelf: shelfOf(key, { read: () => stored || undefined, write: store }),
  };
}
