import { translated } from '../../i18n/translated.ts';

export const playPageText = translated(
  ({ count, number }) => ({
    mode: 'Who guesses?',
    modes: {
      solo: 'I guess',
      think: 'The computer guesses',
      duo: 'Two players',
      evasive: 'Evasive computer',
    },
    guess: 'Guess',
    hide: 'Hide the number',
    newGame: 'New game',
    undo: 'Undo my answer',
    restart: 'Start afresh with this number',
    left: (numbers: number) => `${count(numbers, 'number', 'numbers')} still possible`,
    answered: (guess: number, answer: string) => `${number(guess)}: ${answer}`,
    turns: 'Turns so far',
    tree: 'Your path on halving’s tree',
    halvingPath: 'halving’s guesses',
    yourPath: 'the guesses of this game, by turn',
  }),
  ({ count, number }) => ({
    mode: 'Wie raadt?',
    modes: {
      solo: 'Ik raad',
      think: 'De computer raadt',
      duo: 'Met z’n tweeën',
      evasive: 'Ontwijkende computer',
    },
    guess: 'Raad',
    hide: 'Verberg het getal',
    newGame: 'Nieuw spel',
    undo: 'Antwoord terugnemen',
    restart: 'Opnieuw met dit getal',
    left: (numbers) => `Nog ${count(numbers, 'getal', 'getallen')} mogelijk`,
    answered: (guess, answer) => `${number(guess)}: ${answer}`,
    turns: 'Beurten tot nu toe',
    tree: 'Jouw route in de beslisboom van het halveren',
    halvingPath: 'de pogingen als je halveert',
    yourPath: 'de pogingen in dit spel, per beurt',
  }),
);
