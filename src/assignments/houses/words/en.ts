import { STYLES } from '../../../i18n/translated.ts';
import { told, type Telling } from '../../telling.ts';
import type { Chance, Remark, Symptom } from '../findings.ts';
import { METHODS, SIGNATURES } from '../parts.ts';
import { asFraction } from './chance.ts';

const { number, count, share } = STYLES.en;

function has(what: string, chance: Chance): string {
  if (chance.share === 0) return `never has ${what}`;
  const { times, of } = asFraction(chance) ?? {};
  if (times && times === of) return `always has ${what}`;
  return times && of
    ? `has ${what} ${count(times, 'time', 'times')} in ${number(of)}`
    : `has ${what} about ${share(chance.share)} of the time`;
}

const COMPILER_HINTS: Partial<Record<string, string>> = {
  CS0029: 'The value has another type than the variable or parameter that it goes to.',
  CS0103:
    'Check the spelling and the capitals. A variable only exists inside the braces where it is made.',
  CS0120: 'A static method can only use static methods and fields directly.',
  CS0161: 'Every way through the method has to end in a return.',
  CS0165: 'Give the variable a value where you declare it.',
  CS0266: 'The value has another type than the variable or parameter that it goes to.',
  CS1002: 'End the statement with a semicolon.',
  CS1513: 'A closing brace is missing, on this line or higher up.',
};
const CRASH_HINTS: Partial<Record<string, string>> = {
  DivideByZeroException: 'Find out how the number that you divide by can be 0.',
  FormatException:
    'The text is not of the kind that you convert it to. The answers are a number, j or n.',
  IndexOutOfRangeException: 'The places of an array of 20 run from 0 to 19.',
  NullReferenceException: 'Something is used before it has been made with new.',
};
const NEXT = 'Next(a, b) gives a up to b - 1: the upper bound never comes.';
const DEFAULTS = { difficulty: ['difficulty', '5'], bonus: ['start bonus', 'true'] } as const;

export const FAULTS_EN: Telling<Symptom> = {
  'compile-error': ({ code, text }) =>
    told(
      'The program does not compile',
      `The compiler says: ${text} (${code})`,
      COMPILER_HINTS[code] ?? 'Build the program, and mend the first error first.',
    ),
  crash: ({ error, message }) =>
    told(
      'The program crashes',
      `It stops with ${error}. ${message}`.trim(),
      CRASH_HINTS[error] ??
        'Go through this run with the debugger, and look at the variables on this line.',
    ),
  'endless-loop': () =>
    told(
      'A loop never ends',
      'The program keeps going round at this line.',
      'Check that something in the loop changes what its condition looks at.',
    ),
  'stack-overflow': () =>
    told(
      'A method keeps calling itself',
      'The calls pile up without end, which gives a stack overflow.',
      'Give the method a case in which it does not call itself.',
    ),
  'output-flood': () =>
    told(
      'The output never stops',
      'The program keeps printing in this loop.',
      'Check that something in the loop changes what its condition looks at.',
    ),
  'early-exit': () =>
    told(
      'The program ends too soon',
      'Environment.Exit ends the whole program here.',
      'Use return or break to leave only the method or the loop.',
    ),
  'extra-question': () =>
    told(
      'A question too many',
      'The program waits for an answer here that the exam does not ask for, or turns down a valid one.',
      'Accept 1 to 9 for the difficulty, and j or n for the rest. The three named methods ask nothing themselves.',
    ),
  'not-reached': () =>
    told(
      'Not reached',
      'The program never gets as far as the training or the overview, so those earn no points.',
      '',
    ),
  'missing-method': ({ part }) =>
    told(
      `${METHODS[part]} is missing`,
      `There is no method with the name ${METHODS[part]}.`,
      `Write it as: ${SIGNATURES[part]}`,
    ),
  'wrong-signature': ({ part }) =>
    told(
      `${METHODS[part]} has another header`,
      'Its parameters or its return type are not those of the exam.',
      `Write it as: ${SIGNATURES[part]}`,
    ),
  'method-not-used': ({ part }) =>
    told(
      `${METHODS[part]} is not used`,
      'The method is right, but the program does its work again somewhere else.',
      `Call ${METHODS[part]} in place of that code.`,
    ),

  'question-missing': () =>
    told(
      'The set-up does not ask both questions',
      'Before the first house, the user has to give the difficulty and then say whether there is a bonus.',
      'Read each of the two answers with Console.ReadLine.',
    ),
  'questions-swapped': () =>
    told(
      'The questions are in the wrong order',
      'The program asks for the bonus first.',
      'Ask the difficulty first, and then the bonus.',
    ),
  'read-twice': () =>
    told(
      'The answer is read twice',
      'Each ReadLine waits for a new answer, so the user has to type it again here.',
      'Read the answer once, keep it in a variable, and compare that.',
    ),
  'answers-not-passed': ({ passed }) =>
    told(
      'The answers do not reach BudgetGenerator',
      `It runs as BudgetGenerator(${passed.join(', ')}), which is not what the user gave.`,
      'Pass it the difficulty as a number, and true exactly when the answer is j.',
    ),
  'wrong-start': ({ got, expected }) =>
    told(
      'The training starts with another budget',
      `It starts with ${number(got)} euro, and should start with ${number(expected)}.`,
      'Hand what BudgetGenerator returns to the training. A change to a parameter stays inside its method, so return the budget.',
    ),
  'wrong-budget': () =>
    told(
      'The budget is wrong',
      'BudgetGenerator does not follow the formula.',
      'Start from 5000, add 2500 with the bonus, and take off 100 for each level.',
    ),
  'default-missing': ({ parameter }) =>
    told(
      'A default is left out',
      `BudgetGenerator cannot be called without the ${DEFAULTS[parameter][0]}.`,
      `Write = ${DEFAULTS[parameter][1]} after that parameter. Both have a default: 5 and true.`,
    ),
  'wrong-default': ({ parameter }) =>
    told(
      'A default is wrong',
      `Without the ${DEFAULTS[parameter][0]}, BudgetGenerator gives another budget.`,
      `The default of that parameter is ${DEFAULTS[parameter][1]}.`,
    ),

  'house-not-shown': () =>
    told(
      'HuisPrijs does not show the house',
      'It has to print the number of bedrooms and then the price.',
      'Print a line such as: Huis met 2 slaapkamers en geen terras: 1240 euro',
    ),
  'wrong-price': () =>
    told(
      'The price does not fit the house',
      'The price that is shown is not that of these bedrooms and this terrace.',
      'A house costs 1000, plus 120 for each bedroom, plus 450 if it has a terrace. Say so in the line when it has one.',
    ),
  'price-not-returned': () =>
    told(
      'HuisPrijs returns another price',
      'It shows the right price, but returns something else.',
      'Keep the price in one variable, and print and return that.',
    ),
  'no-draw': () =>
    told(
      'Every house is the same',
      'HuisPrijs draws no random number.',
      'Draw the bedrooms and the terrace inside the method, at each call.',
    ),
  'fixed-seed': () =>
    told(
      'Every house is the same',
      'Each call makes a Random with the same seed, and that always gives the same numbers.',
      'Write new Random() without a number.',
    ),
  'house-remembered': () =>
    told(
      'A house depends on the one before',
      'The first house is right, but something of it lingers in the next.',
      'Make the variables of a house inside HuisPrijs, so that each call starts afresh.',
    ),
  'bedrooms-never': ({ bedrooms, draw }) =>
    told(
      `No house has ${count(bedrooms, 'bedroom', 'bedrooms')}`,
      `${draw ?? 'HuisPrijs'} never gives ${count(bedrooms, 'bedroom', 'bedrooms')}.`,
      `${NEXT} So 1, 2 or 3 is Next(1, 4).${draw ? '' : ' Draw it anew in each call.'}`,
    ),
  'bedrooms-impossible': ({ bedrooms, draw }) =>
    told(
      `A house can have ${count(bedrooms, 'bedroom', 'bedrooms')}`,
      `${draw ?? 'The draw'} can give ${number(bedrooms)}, but a house has 1, 2 or 3 bedrooms.`,
      `${NEXT} So 1, 2 or 3 is Next(1, 4).`,
    ),
  'bedrooms-uneven': ({ bedrooms, chance }) =>
    told(
      'The bedrooms are not equally likely',
      `A house ${has(count(bedrooms, 'bedroom', 'bedrooms'), chance)}. That should be 1 time in 3.`,
      'Next(1, 4) gives 1, 2 and 3 equally often.',
    ),
  'terrace-chance': ({ chance, draw }) =>
    told(
      'The chance of a terrace is wrong',
      `${draw ? `With ${draw}, a` : 'A'} house ${has('a terrace', chance)}. That should be 1 time in 3.`,
      `${NEXT} Draw one of three numbers, and give a terrace for one of them.`,
    ),
  'terrace-depends': ({ bedrooms, chance }) =>
    told(
      'The terrace depends on the bedrooms',
      `With ${count(bedrooms, 'bedroom', 'bedrooms')}, a house ${has('a terrace', chance)}. That should be 1 time in 3 for every size.`,
      'Give the terrace a draw of its own.',
    ),

  'no-house': () =>
    told(
      'No house is offered',
      'After the set-up, the program never calls HuisPrijs.',
      'Check that the training is called, and that the condition of its loop is true at the start.',
    ),
  'question-before-house': () =>
    told(
      'The question comes before the house',
      'The user has to decide before seeing the house and its price.',
      'Call HuisPrijs first, and then ask.',
    ),
  'house-drawn-once': () =>
    told(
      'The same house in every round',
      'HuisPrijs is called only once, before the rounds begin.',
      'Move the call into the loop.',
    ),
  'no-question': () =>
    told(
      'A house is offered without a question',
      'The budget is enough for this house, but the program does not ask whether to buy it.',
      'Ask after each house. A house that costs exactly the budget can be bought too.',
    ),
  'price-drawn-twice': () =>
    told(
      'The price is drawn twice',
      'Each call of HuisPrijs makes a new house, and this round calls it again.',
      'Call it once in a round, and keep the price in a variable.',
    ),
  'too-many-houses': () =>
    told(
      'More than 20 houses',
      'The training goes on to a 21st house.',
      'Counting from 0, go on while the count is < 20. A refused house counts too, and a budget that is left is no reason to go on.',
    ),
  'too-few-houses': ({ budget }) =>
    told(
      'Only 19 houses',
      `The training stops after 19 houses, with ${number(budget)} euro left.`,
      'Count from 0 while the count is < 20, or from 1 while it is <= 20.',
    ),
  'stops-early': ({ houses, budget }) =>
    told(
      'The training stops too soon',
      `It stops after ${count(houses, 'house', 'houses')}, though ${number(budget)} euro is enough for another.`,
      'Go on until 20 houses have been offered or the budget is spent. The cheapest house costs 1120.',
    ),
  'goes-on-when-spent': ({ budget }) =>
    told(
      'The training goes on without a budget',
      `Another house is offered while the budget is ${number(budget)} euro.`,
      'Only go on while the budget is above 0.',
    ),
  'budget-not-shown': ({ budget }) =>
    told(
      'The right budget is not shown',
      `Before this question the user should see the budget: ${number(budget)} euro.`,
      'Show the budget in every round, and take the price off once when a house is bought.',
    ),
  'budget-not-lowered': ({ budget }) =>
    told(
      'The budget does not go down',
      `After a j the budget stays as it was. It should be ${number(budget)} euro.`,
      'Compare the answer with "j", take the price off the variable that you show, and do not set it back. A change to a parameter stays inside its method.',
    ),
  'budget-lowered-on-no': ({ budget }) =>
    told(
      'The budget goes down without a purchase',
      `After an n the price is taken off. The budget should still be ${number(budget)} euro.`,
      'Only take the price off when the answer is j.',
    ),

  'house-not-listed': ({ price }) =>
    told(
      'The overview leaves out a house',
      `A house of ${number(price)} euro was offered, and is not in the overview.`,
      'Store the price of every house, bought or not, and list them from the first to the last.',
    ),
  'unused-places': () =>
    told(
      'The overview lists unused places',
      'It also shows places of the array for which no house was offered.',
      'Count the houses that were offered, and list only that many.',
    ),
  'not-told-apart': () =>
    told(
      'The overview does not show what was bought',
      'A house looks the same whether it was bought or not.',
      'Store the answer in the same place as the price, and show it with a word, a heading or a colour.',
    ),
  'bought-reversed': () =>
    told(
      'Bought and not bought are swapped',
      'The overview says the opposite of what the user answered.',
      'Check which text goes with true.',
    ),
  'listed-as-both': () =>
    told(
      'A house is both bought and not bought',
      'A house that was bought also gets the line for houses that were not.',
      'Put that line after an else.',
    ),
  'mean-not-shown': ({ mean }) =>
    told(
      'The right mean is not shown',
      `The closing should show a mean of ${number(mean, 2)} euro.`,
      'Print what BerekenGemiddelde returns, and only mark a house as bought when it is paid.',
    ),
  'whole-division': () =>
    told(
      'The mean loses its decimals',
      'A division of two whole numbers gives a whole number, also when the result goes into a double.',
      'Make the sum a double, or write (double)som / aantal.',
    ),
  'mean-rounded': () =>
    told(
      'The mean is rounded',
      'BerekenGemiddelde has to return the mean as it is.',
      'Only round where you print it.',
    ),
  'mean-over-all-places': () =>
    told(
      'The mean is taken over all places',
      'The sum is divided by the length of the array, with the unused places.',
      'Count the houses that were bought, and divide by that.',
    ),
  'mean-with-unbought': () =>
    told(
      'Houses that were not bought count too',
      'The mean is only about the houses that were bought.',
      'Add the price and count the house inside the same if.',
    ),
  'wrong-mean': () =>
    told(
      'The mean is wrong',
      'BerekenGemiddelde does not give the mean price of the houses that were bought.',
      'Go through all places of the two parameters, add up the bought prices, and divide by their number.',
    ),

  'logic-in-main': ({ keyword }) =>
    told(
      'Main does work of its own',
      `Main holds "${keyword}". It is only meant to call the three phases.`,
      'Move this to the method of its phase.',
    ),
  'question-in-main': () =>
    told(
      'Main asks a question',
      'Main is only meant to call the three phases.',
      'Ask it in the method of its phase, and return the answer.',
    ),
  'too-few-phases': ({ count: calls }) =>
    told(
      'Main does not call three phases',
      `Main calls ${count(calls, 'phase method', 'phase methods')}.`,
      'Write a method each for the set-up, the training and the closing, and call all three from Main.',
    ),
};

export const NOTES_EN: Record<Remark['kind'], string> = {
  'chances-sampled':
    'The draws have too many results to try them all, so the chances were estimated. A slip of a percent or two would not be seen.',
  'only-twenty-places':
    'This is only right for arrays of exactly 20 places, which is what the training has.',
  'crash-without-purchase':
    'The closing goes wrong when nothing was bought. The exam leaves that case open, so it costs no points.',
};
