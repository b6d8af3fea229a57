import { translated } from '../../i18n/translated.ts';

/** Where a player went wrong. Games and turns count from 1. */
export interface Moment {
  readonly player: string;
  readonly game: number;
  readonly turn: number;
}

const at = translated(
  ({ number }) =>
    (v: Moment) =>
      `Player ${v.player}, game ${number(v.game)}, turn ${number(v.turn)}`,
  ({ number }) =>
    (v) =>
      `Speler ${v.player}, spel ${number(v.game)}, beurt ${number(v.turn)}`,
);

export const players = translated(
  ({ number }) => ({
    'guess-not-whole': (v: Moment & { guess: string }) =>
      `${at.en(v)}: the guess ${v.guess} is not a whole number.`,
    'guess-out-of-range': (v: Moment & { guess: string; low: number; high: number }) =>
      `${at.en(v)}: the guess ${v.guess} is outside ${number(v.low)} to ${number(v.high)}.`,
    'player-threw': (v: Moment & { reason: string }) => `${at.en(v)}: it stopped with ${v.reason}`,
    'match-finished': () => 'This game is over: there are no more turns.',
    'player-silent': (v: Moment & { seconds: number }) =>
      `${at.en(v)}: no guess came within ${v.seconds} seconds.`,
    'player-not-loaded': (v: { file: string; reason: string }) =>
      `${v.file} cannot be loaded: ${v.reason}`,
    'no-player-export': (v: { file: string }) =>
      `${v.file} has no player. Give it an "export default class" with firstGuess and nextGuess, or with eerste_poging and nieuwe_poging.`,
    'no-player-class': (v: { file: string; wanted: string | null }) =>
      `${v.file} has no class ${v.wanted ? `${v.wanted} ` : ''}with the methods eerste_poging and nieuwe_poging.`,
  }),
  ({ number }) => ({
    'guess-not-whole': (v) => `${at.nl(v)}: de poging ${v.guess} is geen geheel getal.`,
    'guess-out-of-range': (v) =>
      `${at.nl(v)}: de poging ${v.guess} valt buiten ${number(v.low)} tot en met ${number(v.high)}.`,
    'player-threw': (v) => `${at.nl(v)}: de speler stopte met de fout ${v.reason}`,
    'match-finished': () => 'Dit spel is afgelopen: er zijn geen beurten meer.',
    'player-silent': (v) => `${at.nl(v)}: er kwam binnen ${v.seconds} seconden geen poging.`,
    'player-not-loaded': (v) => `${v.file} kan niet worden geladen: ${v.reason}`,
    'no-player-export': (v) =>
      `In ${v.file} staat geen speler. Schrijf een "export default class" met eerste_poging en nieuwe_poging, of met firstGuess en nextGuess.`,
    'no-player-class': (v) =>
      `In ${v.file} staat geen klasse ${v.wanted ? `${v.wanted} ` : ''}met de methoden eerste_poging en nieuwe_poging.`,
  }),
);
