import type { FaultCode, NoteCode } from '../faults.ts';

/** What happened and what should have. `faults.ts` in `check` says what each code puts here. */
export interface Facts {
  readonly actual?: string | undefined;
  readonly expected?: string | undefined;
}

export type FaultWords = Record<
  FaultCode,
  { title: string; says: (facts: Facts) => string; hint: string }
>;
export type NoteWords = Record<NoteCode, (facts: Facts) => string>;

export const FAULTS_EN: FaultWords = {
  'syntax-error': {
    title: 'Syntax error',
    says: ({ actual = '' }) => `Python cannot read the file: ${actual}`,
    hint: 'Look at this line and the one before it: brackets, colons, quotes and indentation.',
  },
  'missing-name': {
    title: 'Missing or misspelt name',
    says: ({ actual, expected = '' }) =>
      `There is no ${expected}.${actual ? ` There is a ${actual}: a slip of the pen?` : ''}`,
    hint: 'Names must be exactly as in the exercise, with the same capitals and underscores. Check the indentation too.',
  },
  crash: {
    title: 'Crash',
    says: ({ actual }) =>
      actual ? `The program stops with ${actual}` : 'The program brings Python itself down.',
    hint: 'Run this case yourself, and print the values that the line uses.',
  },
  'endless-loop': {
    title: 'Endless loop',
    says: () => 'The program does not finish.',
    hint: 'What must become true for the loop to stop? Does anything inside the loop change that?',
  },
  'state-kept': {
    title: 'State kept from the last game',
    says: () => 'On its own this game goes well, but after an earlier game it does not.',
    hint: 'One object plays many games. What does it still remember when the next one starts?',
  },
  'too-many-draws': {
    title: 'Too many draws',
    says: ({ actual = '', expected }) =>
      `It draws ${actual}, where ${expected === '0' ? 'no draw' : 'one draw'} belongs.`,
    hint: 'Each extra draw shifts all later random numbers. Count how often this line runs.',
  },
  'too-few-draws': {
    title: 'Too few draws',
    says: () => 'Several numbers are possible, but no function of the module random is called.',
    hint: 'Where should chance come in? Use the module random itself, not a generator of your own.',
  },
  'draw-moment': {
    title: 'Draw at the wrong moment',
    says: ({ actual = '', expected }) =>
      `${actual} is drawn ${expected === 'earlier' ? 'only after the player has been asked' : 'when the object is made, and not in each game'}.`,
    hint: 'Every game draws its own secret before anyone guesses, and a player draws when it is asked for a guess.',
  },
  reseed: {
    title: 'Seed set again',
    says: ({ actual = '' }) => `It calls random.${actual}, which starts the random numbers anew.`,
    hint: 'Setting the seed is up to whoever uses your code.',
  },
  'secret-range': {
    title: 'Secret from the wrong range',
    says: ({ actual = '', expected = '' }) =>
      `The secret comes from ${actual}. It must be one of ${expected}, each as likely as the others.`,
    hint: 'What are the lowest and the highest secret that your draw can give?',
  },
  'bounds-told': {
    title: 'Wrong bounds for the player',
    says: ({ actual = '', expected = '' }) => `The game calls ${actual} instead of ${expected}.`,
    hint: 'The player must hear the very bounds of the game.',
  },
  'hint-sign': {
    title: 'Hint the wrong way round',
    says: ({ actual, expected = '' }) =>
      actual
        ? `The game calls ${actual} instead of ${expected}.`
        : 'After a hint the player searches on the wrong side of its guess.',
    hint: 'Read again what +1 and -1 mean. Do they speak of the guess or of the secret?',
  },
  'hint-value': {
    title: 'Wrong hint',
    says: ({ actual = '', expected = '' }) => `The game calls ${actual} instead of ${expected}.`,
    hint: 'There are only two hints, and each is about the latest guess.',
  },
  'game-flow': {
    title: 'Game goes on or stops wrongly',
    says: ({ actual = '', expected = '' }) =>
      `At this point the game does ${actual} instead of ${expected}.`,
    hint: 'Follow your loop by hand for this game. When does it ask for a guess, and when does it stop?',
  },
  'turn-limit': {
    title: 'Turn limit',
    says: ({ actual, expected = '' }) =>
      actual
        ? `At the turn limit speel returns ${actual} instead of ${expected}.`
        : expected === 'more'
          ? 'The game stops before the player has had all its turns.'
          : 'The game goes on asking after the turns have run out.',
    hint: 'Count by hand with a limit of 1 and of 2. How many guesses does your loop allow, and what does a lost game count as?',
  },
  'turn-count': {
    title: 'Turns miscounted',
    says: ({ actual = '', expected = '' }) => `speel returns ${actual} instead of ${expected}.`,
    hint: 'How many turns is it when the first guess is right at once?',
  },
  'guess-not-integer': {
    title: 'Guess is no integer',
    says: ({ actual = '' }) => `The guess is ${actual}, which is not an int.`,
    hint: 'Does the method return a value on every path? And which of Python’s divisions gives an int?',
  },
  'bounds-not-moved': {
    title: 'Bounds not moved past the guess',
    says: () =>
      'After a hint, the numbers that the player chooses from are not the ones still possible.',
    hint: 'Can a wrong guess still be the secret? And its neighbour? Check both kinds of hint.',
  },
  'midpoint-rounding': {
    title: 'Middle rounded wrongly',
    says: ({ actual = '', expected = '' }) =>
      `The player guesses ${actual} instead of ${expected}.`,
    hint: 'An even count has two middle numbers. Which one does the exercise ask for, and which does your rounding give?',
  },
  'guess-range': {
    title: 'Guess from the wrong numbers',
    says: ({ actual = '', expected = '' }) =>
      `The guess comes from ${actual}. It must be one of ${expected}, each as likely as the others.`,
    hint: 'Which numbers may this player choose from at this point? Are both ends among them?',
  },
  'wrong-guess': {
    title: 'Not the middle',
    says: ({ actual = '', expected = '' }) =>
      `The player guesses ${actual} instead of ${expected}.`,
    hint: 'Write down the numbers that are still possible. Does your formula also work when they do not start at 0?',
  },
  'arguments-ignored': {
    title: 'Other game or player used',
    says: () => 'The function does not play with the spel and the speler that it is given.',
    hint: 'Which names does the function use: its own parameters, or variables from outside it?',
  },
  'mean-rounded': {
    title: 'Mean rounded',
    says: ({ actual = '', expected = '' }) =>
      `The mean comes out as ${actual} instead of ${expected}.`,
    hint: 'A mean need not be a round number. Where do the decimals get lost?',
  },
  'mean-miscounted': {
    title: 'Games miscounted',
    says: ({ actual = '', expected = '' }) =>
      `With aantal = ${expected}, the number of games played is ${actual}.`,
    hint: 'How often does your loop run, and how often does each round call speel?',
  },
  'mean-wrong': {
    title: 'Mean miscounted',
    says: ({ actual = '', expected = '' }) =>
      `The function returns ${actual} instead of ${expected}.`,
    hint: 'Work this case out by hand. What do you add up, what do you divide by, and do you return it?',
  },
};

export const NOTES_EN: NoteWords = {
  'other-draw': ({ actual = '' }) =>
    `${actual} is a fair draw. With the same seed it may give other figures than randint does.`,
  'no-draw-for-one': () =>
    'Nothing is drawn when one number is left. That is allowed, but a seed then gives other figures than the example.',
  'guess-past-limit': () =>
    'The game asks for one guess past the limit. That is allowed, since the game still counts as the limit.',
  'capped-in-mean': () =>
    'It is the mean, not speel, that counts a lost game as the limit. That is allowed.',
  'top-level-error': ({ actual = '' }) =>
    `A line outside the five parts stops with an error, and was passed over: ${actual}`,
};
