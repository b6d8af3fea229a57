import type { Telling } from '../telling.ts';
import type { CompileMistake, Mismatch } from './compile-errors.ts';
import type { CrashMistake } from './exceptions.ts';

/** What is wrong, and what to do about it. */
export type Advice = readonly [what: string, hint: string];

const BRACES = 'Let your editor format the code: the indentation shows where the braces go wrong.';

const MISSING: Partial<Record<string, Advice>> = {
  ';': ['A semicolon seems to be missing.', 'End each statement with a semicolon.'],
  ')': ['A closing bracket seems to be missing.', 'Count the ( and the ) on this line.'],
  '}': ['A closing brace seems to be missing, here or higher up.', BRACES],
  ',': [
    'The compiler cannot tell where one thing ends and the next begins.',
    'Look for a forgotten semicolon, comma, bracket or +, here and on the line before.',
  ],
};

const MISMATCHES: Record<Mismatch, (to: string) => string> = {
  'from-text': (to) => `Text does not become a number by itself. Convert it with ${to}.Parse(...).`,
  'to-text': () => 'Make text of it with .ToString(), or change the type that receives it.',
  'to-char': () => `A char stands between single quotes: 'a'. With double ones, "a" is a string.`,
  'to-bool': () => 'A condition must be true or false. You compare with ==; a single = assigns.',
  fraction: (to) =>
    `The decimals would be lost. Keep them in a double, or cut them off with (${to}).`,
  void: () => 'A void method returns nothing. Give it a return type, and a return.',
  other: () => 'Change the value, or the type of what receives it.',
};

const COMPILING: Telling<CompileMistake, Advice> = {
  'missing-symbol': ({ symbol }) =>
    MISSING[symbol] ?? [
      `A ${symbol} seems to be missing.`,
      'Look at this line and the one before.',
    ],
  'stray-symbol': ({ symbol }) => [
    `A value should stand here, but the compiler finds ${symbol}.`,
    'Look for a value that is left out, or a sign or a word too many.',
  ],
  'pasted-character': () => [
    'This line has a character that C# does not know.',
    'Type this line again. Code from a document or a chat often has curly quotes or dashes.',
  ],
  'missing-word': () => [
    'A name is missing.',
    'A variable or parameter needs a type and a name, and a word of C# itself cannot be a name.',
  ],
  'open-text': () => [
    'A text is not closed.',
    'End it with a quote on the same line. A backslash in a text is written \\\\.',
  ],
  'long-char': () => [
    'Between single quotes there is room for one character only.',
    'Put a text between double quotes.',
  ],
  'stray-else': () => [
    'This else belongs to no if.',
    'Put no semicolon right after if (...), and put braces around the statements of the if.',
  ],
  'extra-brace': () => ['There seems to be a closing brace too many, here or higher up.', BRACES],
  'misplaced-code': () => [
    'This code stands where it does not belong, perhaps outside its method or class.',
    BRACES,
  ],
  'nested-method': ({ name }) => [
    `The word ${name} is not allowed here.`,
    `Only what stands directly in a class can be ${name}. Move it there, or leave that word out.`,
  ],
  'no-return-type': () => [
    'This method has no return type.',
    'Put a type or void before its name. A constructor has exactly the name of its class.',
  ],
  'no-statement': () => [
    'This line names or works out a value, but does nothing with it.',
    'Keep the value with a single =, or call the method with ().',
  ],
  'no-break': () => ['A case of this switch is not closed.', 'End each case with break or return.'],
  'no-main': () => [
    'The program has no place to start.',
    'It needs a method static void Main(), with a capital M.',
  ],
  'optional-first': () => [
    'A parameter with a default value stands before one without.',
    'Put the parameters with a default value last.',
  ],
  'not-called': () => [
    'A method is named here, but not called.',
    'Put brackets after its name to get its result.',
  ],
  'unknown-name': ({ name }) => [
    `The name ${name} is not known here.`,
    'Check the spelling and the capitals. A variable only exists inside the braces where it is made.',
  ],
  'unknown-type': ({ name }) => [
    `There is no class or type ${name}.`,
    'Check the spelling and the capitals, the using lines, and whether you handed in every file.',
  ],
  'unknown-member': ({ owner, name }) => [
    `${owner} has no method or property ${name}.`,
    'Check the spelling and the capitals. An array and a string have a Length, and a list a Count.',
  ],
  private: ({ name }) => [
    `${name} cannot be used from outside its class.`,
    'What is not marked public is private. Make it public, or use a public property or method.',
  ],
  'less-public': ({ name }) => [
    `Something public uses the type ${name}, which is not public itself.`,
    `Put public before the declaration of ${name}.`,
  ],
  'needs-object': ({ name }) => [
    `${name} is not static, so it can only be used through an object.`,
    'Make it static too, or make an object with new and use that.',
  ],
  'needs-class': ({ name }) => [
    `${name} is static, so it belongs to the class and not to an object.`,
    'Use the name of the class before the dot, or take static away.',
  ],
  'no-return': ({ name }) => [
    `${name} can reach its end without returning a value.`,
    'Every way through the method needs a return, also when no if applies or a loop never runs.',
  ],
  'void-return': ({ name }) => [
    `${name} is void, and yet it returns a value.`,
    'Put the type of that value in the place of void.',
  ],
  unassigned: ({ name }) => [
    `The variable ${name} may have no value yet on this line.`,
    'Give it a value where you declare it.',
  ],
  'declared-twice': ({ name }) => [
    `The name ${name} is declared twice.`,
    'Rename or remove one of the two. To change a variable that exists, leave out the type.',
  ],
  'declared-later': ({ name }) => [
    `The variable ${name} is used before it is declared.`,
    'Move the declaration up.',
  ],
  'read-only': ({ name }) => [
    `${name} can be read here, but not changed.`,
    'A property of your own needs a set that you may use here. A string never changes: make a new one.',
  ],
  'no-method': ({ name }) => [
    `${name} is not a method.`,
    'A property takes no brackets, an index takes square ones, and a new object needs new.',
  ],
  'missing-argument': ({ name, parameter }) => [
    `The call of ${name} gives no value for the parameter ${parameter}.`,
    'Give a value for each parameter, in the order of the header.',
  ],
  'argument-count': ({ name, count }) => [
    `${name} cannot be called with ${count} ${count === 1 ? 'argument' : 'arguments'}.`,
    'Compare the call with the parameters in the header.',
  ],
  operands: ({ operator, left, right }) => [
    `${operator} does not work between the types ${left} and ${right}.`,
    `Convert one side first. Mind that 'a' is a char and "a" a string, and that each side of && or || is a whole comparison.`,
  ],
  conversion: ({ from, to, mismatch }) => [
    `The type ${to} is needed here, but the value has the type ${from}.`,
    MISMATCHES[mismatch](to),
  ],
};

const FROM_ZERO = 'Counting starts at 0, so the last place is one less than';
const READ_IN = 'Check which answer this line reads, and whether you ask in the right order.';

const RUNNING: Telling<CrashMistake, Advice> = {
  null: () => [
    'Something on this line is null: it has no value yet.',
    'Make an object, array or list with new before you use it.',
  ],
  'array-index': () => [
    'This line asks for a place that the array or text does not have.',
    `${FROM_ZERO} Length. In a loop, use < and not <=.`,
  ],
  'list-index': () => [
    'This line asks for a place that the list does not have.',
    `${FROM_ZERO} Count. A new list is empty until you Add to it.`,
  ],
  'text-index': () => [
    'This line asks for a piece beyond the end of the text.',
    'Substring takes a start, counted from 0, and then a length.',
  ],
  'draw-bounds': () => [
    'The upper bound of Next is below its lower bound.',
    'The lower bound comes first. With one argument, it is 0.',
  ],
  'empty-number': () => ['An empty text cannot be converted to a number.', READ_IN],
  'no-number': ({ value }) => [
    `The text "${value}" cannot be converted to a number of this type.`,
    `An int has no decimals or letters. ${READ_IN}`,
  ],
  'no-char': () => [
    'Only a text of exactly one character can be converted to a char.',
    'Keep the answer as a string, or take its first character.',
  ],
  'no-bool': ({ value }) => [
    `The text "${value}" cannot be converted to a bool: only "true" and "false" can.`,
    'Compare the text with == to get a bool.',
  ],
  placeholder: () => [
    'The text has a place such as {1} for which no value is given.',
    'The first value after the text is {0}.',
  ],
  'zero-division': () => [
    'This line divides by 0.',
    'Find out when the number after / or % is 0, and deal with that case first.',
  ],
  'too-large': () => [
    'A number does not fit its type.',
    'An int goes up to about 2 billion. A long or a double holds more.',
  ],
  'array-length': () => [
    'An array gets a negative length, or a calculation gives a number that does not fit its type.',
    'Print the numbers that this line uses.',
  ],
  'unknown-key': ({ value }) => [
    `The dictionary has no key ${value}.`,
    'Add the key before you read it, or ask ContainsKey first.',
  ],
  'same-key': ({ value }) => [
    `The dictionary already has the key ${value}.`,
    'Add is for new keys only. Assign with [key] = ... to replace a value.',
  ],
  'changed-in-loop': () => [
    'A collection is changed while foreach goes through it.',
    'Go through a copy, or use a for loop that starts at the end.',
  ],
  'no-items': () => [
    'This line needs at least one item, and there is none.',
    'Deal with the empty case first.',
  ],
  cast: () => [
    'A value is cast to a type that it does not have.',
    'A cast does not change a value. Use Convert, or ask the type first with is.',
  ],
  'not-written': () => [
    'This method has not been written yet.',
    'Put your own code in the place of the line with throw.',
  ],
  recursion: () => [
    'A method or property keeps calling itself.',
    'When must the calls stop? A property must use its field, and not its own name.',
  ],
  thrown: () => ['Your own code throws it.', 'Check the condition that leads to this throw.'],
};

export const CSHARP_EN = {
  compiling: {
    title: 'The program does not compile',
    quote: (code: string, text: string): string => `The compiler says: ${text} (${code})`,
    hint: 'Build the program, and mend the first error first.',
    mistakes: COMPILING,
  },
  running: {
    title: 'The program crashes',
    stops: (error: string): string => `It stops with ${error}.`,
    quote: (message: string): string => `The message is: ${message}`,
    hint: 'Go through this run with the debugger, and look at the variables on this line.',
    mistakes: RUNNING,
  },
};
