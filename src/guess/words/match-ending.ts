import type { Language } from '../../i18n/language.ts';
import { worstCaseOf } from '../evasive.ts';
import { conflictIn, halvingPath, outcomeOf, type Match } from '../match.ts';
import type { Mode } from '../modes.ts';
import { playText } from './play.ts';

/** The closing words of a match that has ended. `secret` is null where the computer knows none. */
export function matchEnding(
  match: Match,
  mode: Mode,
  secret: number | null,
  language: Language,
): string[] {
  const text = playText[language];
  const conflict = conflictIn(match);
  if (conflict) return [text.conflict(conflict, match.range)];

  const reveal = secret === null ? text.stillPossible(match.possible) : text.secretWas(secret);
  const lines = [
    outcomeOf(match) === 'found'
      ? text.found(match.possible.low, match.turns.length)
      : `${text.outOfTurns} ${reveal}`,
  ];
  if (secret !== null) lines.push(text.halving(halvingPath(match.range, secret)));
  if (mode === 'evasive') lines.push(text.worstCase(worstCaseOf(match.range)));
  return lines;
}
