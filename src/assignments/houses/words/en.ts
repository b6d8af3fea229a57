import { STYLES } from '../../../i18n/translated.ts';
import { told } from '../../telling.ts';
import type { Chance } from '../findings.ts';
import { METHODS, SIGNATURES } from '../parts.ts';
import { asFraction, type ExamWords } from './wording.ts';

const { number, count, share, all } = STYLES.en;

function has(what: string, chance: Chance): string {
  if (chance.share === 0) return `never has ${what}`;
  const { times, of } = asFraction(chance) ?? {};
  if (times && times === of) return `always has ${what}`;
  return times && of
    ? `has ${what} ${count(times, 'time', 'times')} in ${number(of)}`
    : `has ${what} about ${share(chance.share)} of the time`;
}

const NEXT = 'With Next, the lower bound can come up and the upper bound never does.';
const DEFAULTS = { difficulty: ['difficulty', '5'], bonus: ['start bonus', 'true'] } as const;

const faults: ExamWords['faults'] = (names) => ({
  'endless-loop': () => [
    'A loop never ends',
    'The program keeps going round at this line.',
    'Check that something in the loop changes what its condition looks at.',
  ],
  'output-flood': () => [
    'The output never stops',
    'The program keeps printing in this loop.',
    'Check that something in the loop changes what its condition looks at.',
  ],
  'early-exit': () => [
    'The program ends too soon',
    'Environment.Exit ends the whole program here.',
    'Use return or break to leave only the method or the loop.',
  ],
  'extra-question': () => [
    'A question too many',
    'The program waits for an answer here that the exam does not ask for, or turns down a valid one.',
    'Ask only for the difficulty, the bonus and each house, and accept every valid answer. The three named methods ask nothing themselves.',
  ],
  'missing-method': ({ part }) => [
    `${METHODS[part]} is missing`,
    `The exam asks for a method ${SIGNATURES[part]}.`,
    'Give that work a method of its own, and call it.',
  ],
  'wrong-signature': ({ part }) => [
    `${METHODS[part]} has another header`,
    `The header of ${names[part]} should be: ${SIGNATURES[part]}`,
    'Compare the name, the return type, and the types and the order of the parameters.',
  ],
  'method-not-used': ({ part }) => [
    `${METHODS[part]} is not used`,
    'The method is there, but the program does its work somewhere else.',
    `Call ${names[part]} in place of that code.`,
  ],

  'question-missing': () => [
    'The set-up does not ask both questions',
    'Before the first house, the user has to give the difficulty and then say whether there is a bonus.',
    'Read each of the two answers with Console.ReadLine.',
  ],
  'questions-swapped': () => [
    'The questions are in the wrong order',
    'The program asks for the bonus first.',
    'Ask the difficulty first, and then the bonus.',
  ],
  'read-twice': () => [
    'The answer is read twice',
    'Each ReadLine waits for a new answer, so the user has to type it again here.',
    'Read the answer once, keep it in a variable, and compare that.',
  ],
  'answers-not-passed': ({ passed }) => [
    `The answers do not reach ${METHODS.budget}`,
    `It runs as ${names.budget}(${passed.join(', ')}), which is not what the user gave.`,
    'Pass it the difficulty as a number, and true exactly when the answer is j.',
  ],
  'wrong-start': ({ got, expected }) => [
    'The training starts with another budget',
    `It starts with ${got === 0 ? 'no money' : `${number(got)} euro`}, and should start with ${number(expected)}.`,
    `Hand what ${names.budget} returns to the training. A change to a parameter stays inside its method, so return the budget.`,
  ],
  'wrong-budget': () => [
    'The budget is wrong',
    `${names.budget} should give 5000, plus 2500 with the bonus, minus 100 for each level.`,
    'Work out this case by hand. Check each amount, each + and -, and the brackets.',
  ],
  'default-missing': ({ parameter }) => [
    'A default is left out',
    `${names.budget} cannot be called without the ${DEFAULTS[parameter][0]}, which should then be ${DEFAULTS[parameter][1]}.`,
    'In the header, write = and the default after each of the two parameters.',
  ],
  'wrong-default': ({ parameter }) => [
    'A default is wrong',
    `If a call leaves out the ${DEFAULTS[parameter][0]}, ${names.budget} should use ${DEFAULTS[parameter][1]} for it.`,
    'Check the value that this parameter gets when it is left out.',
  ],

  'house-not-shown': () => [
    `${METHODS.price} does not show the house`,
    'It has to print the number of bedrooms and the price.',
    'Print one line inside the method, with the bedrooms, the terrace and the price.',
  ],
  'house-misdescribed': () => [
    'The line does not fit the house',
    'The bedrooms, the terrace or the price that is shown is not that of the house whose price is returned.',
    'Print the line once the price is complete, and say so exactly when there is a terrace.',
  ],
  'wrong-price': () => [
    'The price does not fit the house',
    'A house costs 1000, plus 120 for each bedroom, plus 450 if it has a terrace.',
    'Work out this house by hand, and compare each step with your code.',
  ],
  'price-not-returned': () => [
    `${METHODS.price} returns another price`,
    'It shows the right price, but returns something else.',
    'Keep the price in one variable, and print and return that.',
  ],
  'no-draw': () => [
    'Every house is the same',
    `${names.price} draws no random number.`,
    'Draw the bedrooms and the terrace inside the method, at each call.',
  ],
  'fixed-seed': () => [
    'Every house is the same',
    'Each call makes a Random with the same seed, and that always gives the same numbers.',
    'Write new Random() without a number.',
  ],
  'house-remembered': () => [
    'A house depends on the one before',
    'The first house is right, but something of it lingers in the next.',
    `Make the variables of a house inside ${names.price}, so that each call starts afresh.`,
  ],
  'bedrooms-never': ({ bedrooms, draw }) => [
    `No house has ${count(bedrooms, 'bedroom', 'bedrooms')}`,
    `${draw ?? names.price} never gives ${count(bedrooms, 'bedroom', 'bedrooms')}.`,
    draw ? NEXT : `${NEXT} Draw the bedrooms anew in each call.`,
  ],
  'bedrooms-impossible': ({ bedrooms, draw }) => [
    `A house can have ${count(bedrooms, 'bedroom', 'bedrooms')}`,
    `${draw ?? 'The draw'} can give ${number(bedrooms)}, but a house has 1, 2 or 3 bedrooms.`,
    NEXT,
  ],
  'bedrooms-uneven': ({ bedrooms, chance }) => [
    'The bedrooms are not equally likely',
    `A house ${has(count(bedrooms, 'bedroom', 'bedrooms'), chance)}. That should be 1 time in 3.`,
    'Draw the number of bedrooms directly: Next gives each whole number equally often.',
  ],
  'terrace-chance': ({ chance, draw }) => [
    'The chance of a terrace is wrong',
    `${draw ? `With ${draw}, a` : 'A'} house ${has('a terrace', chance)}. That should be 1 time in 3.`,
    `${NEXT} Draw one of three numbers, and give a terrace for one of them.`,
  ],
  'terrace-depends': ({ bedrooms, chance }) => [
    'The terrace depends on the bedrooms',
    `With ${count(bedrooms, 'bedroom', 'bedrooms')}, a house ${has('a terrace', chance)}. That should be 1 time in 3 for every size.`,
    'Give the terrace a draw of its own.',
  ],

  'no-house': () => [
    'No house is offered',
    `After the set-up, the program never calls ${names.price}.`,
    'Check that the training is called, and that the condition of its loop is true at the start.',
  ],
  'question-before-house': () => [
    'The question comes before the house',
    'The user has to decide before seeing the house and its price.',
    `Call ${names.price} first, and then ask.`,
  ],
  'house-drawn-once': () => [
    'The same house in every round',
    `${names.price} is called only once, before the rounds begin.`,
    'Move the call into the loop.',
  ],
  'no-question': () => [
    'A house is offered without a question',
    'The budget is enough for this house, but the program does not ask whether to buy it.',
    'Ask after each house.',
  ],
  'exact-price-refused': ({ budget }) => [
    'A house for exactly the budget is refused',
    `With ${number(budget)} euro left, a house of ${number(budget)} euro cannot be bought.`,
    'Only refuse a house that costs more than is left. Check whether your comparison needs an =.',
  ],
  'price-drawn-twice': () => [
    'The price is drawn twice',
    `Each call of ${names.price} makes a new house, and this round calls it again.`,
    'Call it once in a round, and keep the price in a variable.',
  ],
  'too-many-houses': () => [
    'More than 20 houses',
    'The training goes on to a 21st house.',
    'Count every house that is offered, also one that is not bought. Then check < against <=, and && against ||.',
  ],
  'too-few-houses': ({ budget }) => [
    'Only 19 houses',
    `The training stops after 19 houses, with ${number(budget)} euro left.`,
    'Check where your count starts, and < against <=.',
  ],
  'stops-early': ({ houses, budget }) => [
    'The training stops too soon',
    `It stops after ${count(houses, 'house', 'houses')}, though ${number(budget)} euro is enough for another. It should go on to 20 houses, or until the budget is spent.`,
    'Check the condition of the loop, and each break or return in it.',
  ],
  'goes-on-when-spent': ({ budget }) => [
    'The training goes on without a budget',
    `Another house is offered while the budget is ${number(budget)} euro.`,
    'Only go on while there is money left. Check > against >=, and && against ||.',
  ],
  'budget-not-shown': ({ budget }) => [
    'The right budget is not shown',
    `Before this question the user should see the budget: ${number(budget)} euro.`,
    'Inside the loop, show the variable that you take the prices off.',
  ],
  'wrong-payment': ({ budget }) => [
    'The budget is wrong after a purchase',
    `The price should come off, which leaves ${number(budget)} euro.`,
    'Take the price of this house off the budget, once.',
  ],
  'budget-not-lowered': ({ budget }) => [
    'The budget does not go down',
    `After a j the budget stays as it was. It should be ${number(budget)} euro.`,
    'Compare the answer with "j", take the price off the variable that you show, and do not set it back. A change to a parameter stays inside its method.',
  ],
  'budget-lowered-on-no': ({ budget }) => [
    'The budget goes down without a purchase',
    `After an n the price is taken off. The budget should still be ${number(budget)} euro.`,
    'Only take the price off when the answer is j.',
  ],

  'house-not-listed': ({ price }) => [
    'The overview leaves out a house',
    `A house of ${number(price)} euro was offered, and is not in the overview.`,
    'Store the price of every house, bought or not, and list them from the first to the last.',
  ],
  'price-not-kept': ({ price }) => [
    'A price is not kept',
    `A house of ${number(price)} euro was offered, but its price is not in the array that the closing gets.`,
    'Store each price in a place of its own, before any if: also that of a house that is not bought, or too dear.',
  ],
  'refused-as-bought': ({ price }) => [
    'A refused house counts as bought',
    `A house of ${number(price)} euro was too dear and was not paid, but it counts in the mean.`,
    'Only mark a house as bought where you take its price off the budget.',
  ],
  'unused-places': () => [
    'The overview lists unused places',
    'It also shows places of the array for which no house was offered.',
    'Count the houses that were offered, and list only that many.',
  ],
  'not-told-apart': () => [
    'The overview does not show what was bought',
    'A house looks the same whether it was bought or not.',
    'Store the answer in the same place as the price, and show it with a word, a heading or a colour.',
  ],
  'bought-reversed': () => [
    'Bought and not bought are swapped',
    'The overview says the opposite of what the user answered.',
    'Check which text goes with true.',
  ],
  'listed-as-both': () => [
    'A house is both bought and not bought',
    'A house that was bought also gets the line for houses that were not.',
    'Put that line after an else.',
  ],
  'mean-not-shown': ({ mean }) => [
    'The right mean is not shown',
    `The closing should show a mean of ${number(mean, 2)} euro.`,
    'Print the mean, and check that the arrays behind it are those that the training filled.',
  ],
  'whole-division': () => [
    'The mean loses its decimals',
    'A division of two whole numbers gives a whole number, also when the result goes into a double.',
    'Make the sum a double, or put (double) before it in the division.',
  ],
  'mean-rounded': () => [
    'The mean is rounded',
    `${names.average} has to return the mean as it is.`,
    'Only round where you print it.',
  ],
  'mean-over-all-places': () => [
    'The mean is taken over all places',
    'The sum is divided by the length of the array, with the unused places.',
    'Count the houses that were bought, and divide by that.',
  ],
  'mean-with-unbought': () => [
    'Houses that were not bought count too',
    'The mean is only about the houses that were bought.',
    'Add the price and count the house inside the same if.',
  ],
  'wrong-mean': () => [
    'The mean is wrong',
    `${names.average} does not give the mean price of the houses that were bought.`,
    'Go through all places of the two parameters, add up the bought prices, and divide by their number.',
  ],

  'logic-in-main': ({ keyword }) => [
    'Main does work of its own',
    `Main holds "${keyword}". It is only meant to call the three phases.`,
    'Move this to the method of its phase.',
  ],
  'question-in-main': () => [
    'Main asks a question',
    'Main is only meant to call the three phases.',
    'Ask it in the method of its phase, and return the answer.',
  ],
  'too-few-phases': ({ count: calls }) => [
    'Main does not call three phases',
    `Main calls ${count(calls, 'phase method', 'phase methods')}.`,
    'Write a method each for the set-up, the training and the closing, and call all three from Main.',
  ],
});

export const EXAM_EN: ExamWords = {
  faults,
  follows: (cause, parts) =>
    told(
      'Follows from another fault',
      `Not all of ${all(parts)} could be tried, and what was not tried earns no points. That follows from “${cause}”.`,
      '',
    ),
  miss: ({ index, length }) =>
    `This array has ${count(length, 'place', 'places')}, and counting starts at zero, so there is no place ${number(index)}. Check its length, and where your loop stops.`,
  repaired: (tokens) =>
    told(
      'The program only compiles after a repair',
      `It lacks ${all(tokens.map((token) => `a “${token}”`))}. We added that, and checked the repaired program.`,
      'Build your program before you hand it in: the compiler tells you what is missing.',
    ),
  asRepaired: 'After the repair',
  notes: {
    'chances-sampled':
      'The draws have too many results to try them all, so the chances were estimated. A slip of a percent or two would not be seen.',
    'mean-in-cents':
      'The mean is rounded to cents. That costs no points, but the exam asks for it unrounded.',
    'only-twenty-places':
      'This is only right for arrays of exactly 20 places, which is what the training has.',
    'crash-without-purchase':
      'The closing goes wrong when nothing was bought. The exam leaves that case open, so it costs no points.',
  },
};
