import { middleOf, TOO_HIGH } from '../../../guess/rules.ts';
import { textOf } from '../../../runtimes/python/observed.ts';
import type { Telling } from '../../telling.ts';
import { crashInEnglish, PYTHON_EN } from '../../python/words.en.ts';
import type { Cause, Question, Remark, Symptom } from '../findings.ts';
import { questionText } from '../judges/replay.ts';
import { meanOf, rangeText } from './runs.ts';

const calls = (asked: Question, due: Question): string =>
  `The game calls ${questionText(asked)} instead of ${questionText(due)}.`;

export const FAULTS_EN: Telling<Symptom | Cause> = {
  ...PYTHON_EN,
  'state-kept': () => ({
    title: 'State kept from the last game',
    message: 'On its own this game goes well, but after an earlier game it does not.',
    hint: 'One object plays many games. What does it still remember when the next one starts?',
  }),
  'too-many-draws': ({ draws, allowed }) => ({
    title: 'Too many draws',
    message: `It draws ${draws.map(({ text }) => text).join(', ')}, where ${allowed ? 'one draw' : 'no draw'} belongs.`,
    hint: 'Each extra draw shifts all later random numbers. Count how often this line runs.',
  }),
  'too-few-draws': () => ({
    title: 'Too few draws',
    message: 'Several numbers are possible, but no function of the module random is called.',
    hint: 'Where should chance come in? Use the module random itself, not a generator of your own.',
  }),
  'draw-moment': ({ draw, isLate }) => ({
    title: 'Draw at the wrong moment',
    message: `${draw.text} is drawn ${isLate ? 'only after the player has been asked' : 'when the object is made, and not in each game'}.`,
    hint: 'Every game draws its own secret before anyone guesses, and a player draws when it is asked for a guess.',
  }),
  reseed: ({ draw }) => ({
    title: 'Seed set again',
    message: `It calls random.${draw.text}, which starts the random numbers anew.`,
    hint: 'Setting the seed is up to whoever uses your code.',
  }),
  'secret-range': ({ draw, range }) => ({
    title: 'Secret from the wrong range',
    message: `The secret comes from ${draw.text}. It must be one of ${rangeText(range)}, each as likely as the others.`,
    hint: 'What are the lowest and the highest secret that your draw can give?',
  }),
  'bounds-told': ({ asked, due }) => ({
    title: 'Wrong bounds for the player',
    message: calls(asked, due),
    hint: 'The player must hear the very bounds of the game.',
  }),
  'hint-sign': ({ asked, due }) => ({
    title: 'Hint the wrong way round',
    message:
      asked && due
        ? calls(asked, due)
        : 'After a hint the player searches on the wrong side of its guess.',
    hint: 'Read again what +1 and -1 mean. Do they speak of the guess or of the secret?',
  }),
  'hint-value': ({ asked, due }) => ({
    title: 'Wrong hint',
    message: calls(asked, due),
    hint: 'There are only two hints, and each is about the latest guess.',
  }),
  'game-flow': ({ asked, due }) => ({
    title: 'Game goes on or stops wrongly',
    message:
      asked && due
        ? calls(asked, due)
        : due
          ? `The game stops, where it should call ${questionText(due)}.`
          : 'The game goes on asking after the secret has been guessed.',
    hint: 'Follow your loop by hand for this game. When does it ask for a guess, and when does it stop?',
  }),
  'turn-limit': ({ asked, limit, result }) => ({
    title: 'Turn limit',
    message:
      asked < limit
        ? 'The game stops before the player has had all its turns.'
        : result === undefined
          ? 'The game goes on asking after the turns have run out.'
          : `At the turn limit speel returns ${textOf(result)} instead of ${limit}.`,
    hint: 'Count by hand with a limit of 1 and of 2. How many guesses does your loop allow, and what does a lost game count as?',
  }),
  'turn-count': ({ result, turns }) => ({
    title: 'Turns miscounted',
    message: `speel returns ${textOf(result)} instead of ${turns}.`,
    hint:
      turns === 1
        ? 'How many turns is it when the first guess is right at once?'
        : 'Does your count go up by one at every guess?',
  }),
  'guess-not-integer': ({ guess }) => ({
    title: 'Guess is no integer',
    message: `The guess is ${textOf(guess)}, which is not an int.`,
    hint: 'What does the method return here? A guess is one whole number.',
  }),
  'true-division': () => ({
    title: 'Division with / instead of //',
    message:
      'Dividing with / always gives a float, such as 1.0 or 1.5, but a guess must be an int.',
    hint: 'Use //, which divides and rounds down.',
  }),
  'bounds-not-moved': ({ hint, step }) => {
    const [answer, bound] = hint === TOO_HIGH ? ['too high', 'high'] : ['too low', 'low'];
    const what =
      step === null
        ? `the ${bound} bound stays where it was`
        : step > 1
          ? `the ${bound} bound skips a number that could still be the secret`
          : `the ${bound} bound does not get past that guess`;
    return {
      title: 'Bounds not moved past the guess',
      message: `After a guess that was ${answer}, ${what}.`,
      hint: 'The wrong guess itself is no longer possible, but its neighbour is. Check both kinds of hint.',
    };
  },
  'bound-past-end': () => ({
    title: 'High bound one too high',
    message: 'The + 1 on this line lets in a number that lies above the high bound.',
    hint: 'b itself is the highest number. Only range and randrange leave their last number out, and need a + 1.',
  }),
  'midpoint-rounding': ({ guess, range }) => ({
    title: 'Middle rounded wrongly',
    message: `The player guesses ${guess} instead of ${middleOf(range)}.`,
    hint: 'An even count has two middle numbers. Which one does the exercise ask for, and which does your rounding give?',
  }),
  'guess-range': ({ source, range }) => ({
    title: 'Guess from the wrong numbers',
    message: `The guess ${typeof source === 'number' ? `is ${source}` : `comes from ${source.text}`}. It must be one of ${rangeText(range)}, each as likely as the others.`,
    hint: 'Which numbers may this player choose from at this point? Are both ends among them?',
  }),
  'wrong-guess': ({ guess, range }) => ({
    title: 'Not the middle',
    message: `The player guesses ${guess} instead of ${middleOf(range)}, the middle of ${rangeText(range)}.`,
    hint: 'Write down the numbers that are still possible. Does your formula also work when they do not start at 0?',
  }),
  'arguments-ignored': () => ({
    title: 'Other game or player used',
    message: 'The function does not play with the spel and the speler that it is given.',
    hint: 'Which names does the function use: its own parameters, or variables from outside it?',
  }),
  'mean-rounded': ({ result, turns }) => ({
    title: 'Mean rounded',
    message: `The mean comes out as ${textOf(result)} instead of ${meanOf(turns)}.`,
    hint: 'A mean need not be a round number. Where do the decimals get lost?',
  }),
  'mean-miscounted': ({ played, count }) => ({
    title: 'Games miscounted',
    message: `With aantal = ${count}, the number of games played is ${played ?? 'more than a thousand'}.`,
    hint: 'How often does your loop run, and how often does each round call speel?',
  }),
  'mean-wrong': ({ result, turns }) => ({
    title: 'Mean miscounted',
    message: `The function returns ${textOf(result)} instead of ${meanOf(turns)}.`,
    hint: 'Work this case out by hand. What do you add up, and what do you divide by?',
  }),
};

export const NOTES_EN: Telling<Remark, string> = {
  'other-draw': ({ draw }) =>
    `${draw.text} is a fair draw. With the same seed it may give other figures than randint does.`,
  'no-draw-for-one': () =>
    'Nothing is drawn when one number is left. That is allowed, but a seed then gives other figures than the example.',
  'guess-past-limit': () =>
    'The game asks for one guess past the limit. That is allowed, since the game still counts as the limit.',
  'capped-in-mean': () =>
    'It is the mean, not speel, that counts a lost game as the limit. That is allowed.',
  'top-level-error': ({ error }) =>
    error && 'library' in error
      ? `${error.library} is not available here. The five parts do without it, so it was passed over.`
      : `A line outside the five parts stops with an error, and was passed over${error ? `: ${crashInEnglish(error)}` : '.'}`,
};
