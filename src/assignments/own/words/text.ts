import type { TYPES } from '../comparing/aspects.ts';
import { translated } from '../../../i18n/translated.ts';
import { told } from '../../telling.ts';

/** Each language has its own word for no value. */
type Type = Exclude<(typeof TYPES)[number], 'none'>;

/** What a student is told about a case. */
export const ownText = translated(
  ({ number, count }) => ({
    types: {
      number: 'a number',
      text: 'a text',
      list: 'a list',
      set: 'a set',
      dict: 'a dictionary',
      error: 'an error',
      object: 'an object',
      truth: 'a truth value',
      pair: 'a pair',
      tuple: 'a tuple',
    } satisfies Record<Type | 'truth' | 'pair' | 'tuple', string>,
    events: {
      is: (subject: string, value: string) => `${subject} is ${value}`,
      below: (subject: string, bound: string) => `${subject} is below ${bound}`,
      atMost: (subject: string, bound: string) => `${subject} is at most ${bound}`,
      rare: (subject: string) => `${subject} is something that hardly ever occurs`,
    },
    times: (n: number, d: number) => `${count(n, 'time', 'times')} in ${number(d)}`,
    inShare: (share: string) => `in ${share} of the runs`,
    odds: (n: number, d: number) => `${number(n)} in ${number(d)}`,
    everyTime: 'every time',
    everyRun: 'in every run',
    inRuns: (n: number, runs: number) =>
      `in ${number(n)} of the ${number(runs)} runs that were tried`,
    happens: (event: string, often: string) => `${event} ${often}`,
    about: (chance: string) => `about ${chance}`,
    larger: 'larger',
    notLarger: 'not larger',
    modelSeldom: 'with the model it hardly ever does',
    comesUp: (value: string, often: string) => `${value} comes up ${often}`,
    neverComes: (value: string) => `${value} never comes up`,
    shouldBe: (chance: string) => `it should be ${chance}`,
    shouldNever: 'it never should',
    modelNever: 'with the model it never did',
    shouldAlways: 'it always should',
    exact: 'This is exact: every way in which the draws can fall was tried.',
    sampled: (runs: number) =>
      `This was seen in a sample of ${number(runs)} runs, and is too far off to be bad luck.`,
    example: (value: string) => `One of your results was ${value}.`,
    exampleBelow: 'One of your results is shown below.',
    extraInput: told(
      'Asks for too much input',
      'Your code asks for more input than the task gives.',
      'Count the questions that the task names. Is there one too many, or a loop that keeps asking? A value that comes in as an argument need not be asked for.',
    ),

    wrongChances: 'Wrong chances',
    wrongOutcome: 'Wrong result',
    wrongOutput: 'Wrong output',
    gives: (value: string) => `gives ${value}`,
    prints: (value: string) => `prints ${value}`,
    raises: (type: string) => `raises ${type}`,
    should: {
      gives: (value: string) => `it should give ${value}`,
      prints: (value: string) => `it should print ${value}`,
      raises: (type: string) => `it should raise ${type}`,
    },
    nothing: 'nothing',
    withInput: (input: string) => `with the input ${input}`,
    theCase: 'The case',
    printed: 'What you print',
    expected: 'What it should print',
    given: 'What you give',
    due: 'What it should give',
    differsHere: 'differs from here',
    crashes: (often: string) => `This happens ${often}.`,
    endless: (steps: number) => `It was still running after ${number(steps)} steps.`,
    hints: {
      chances:
        'Write down what each draw can be, and which result follows from it. Does every result get its fair share?',
      stray:
        'How can your code arrive at this? Check where a range starts and ends, and compare spelling and capitals with the task.',
      range: 'Check where the range of your draw starts and ends. Can every result come up?',
      outcome: 'Run this case yourself, and compare each step with what the task asks.',
      output:
        'Compare letter by letter, with capitals and punctuation. Your questions for input do not count.',
    },
    others: 'all others',

    notes: {
      seed: 'This seed was ignored. With it, the program would draw the same numbers every time.',
      tryOut:
        'This statement only tries your code out, but it can change what a case starts from. So it was passed over.',
      rareCrash: (code: string, type: string, times: number, runs: number) =>
        `${code} raised ${type} in ${number(times)} of ${number(runs)} runs. That is too seldom to fail it, but it does look like a mistake.`,
      fewRuns: (code: string, runs: number, points: number) =>
        `${code} is slow, so it ran only ${number(runs)} times. A chance that is less than ${number(points, 1)} percentage points off may have gone unseen.`,
      hidden: (cases: number) =>
        `Your teacher has ${count(cases, 'more case', 'more cases')} that cannot be tried here.`,
    },
  }),
  ({ number, count }) => ({
    types: {
      number: 'een getal',
      text: 'een tekst',
      list: 'een lijst',
      set: 'een set',
      dict: 'een dictionary',
      error: 'een foutmelding',
      object: 'een object',
      truth: 'een waarheidswaarde',
      pair: 'een paar',
      tuple: 'een tuple',
    },
    events: {
      is: (subject, value) => `${subject} is ${value}`,
      below: (subject, bound) => `${subject} is kleiner dan ${bound}`,
      atMost: (subject, bound) => `${subject} is hoogstens ${bound}`,
      rare: (subject) => `${subject} is iets wat bijna nooit voorkomt`,
    },
    times: (n, d) => `in ${number(n)} op de ${number(d)} gevallen`,
    inShare: (share) => `in ${share} van de gevallen`,
    odds: (n, d) => `${number(n)} op de ${number(d)}`,
    everyTime: 'in alle gevallen',
    everyRun: 'elke keer',
    inRuns: (n, runs) => `${number(n)} van de ${number(runs)} keer dat je code is uitgevoerd`,
    happens: (event, often) => `${event}, ${often}`,
    about: (chance) => `ongeveer ${chance}`,
    larger: 'groter',
    notLarger: 'niet groter',
    modelSeldom: 'bij de modeloplossing gebeurt dat bijna nooit',
    comesUp: (value, often) => `${value} komt ${often} voor`,
    neverComes: (value) => `${value} komt nooit voor`,
    shouldBe: (chance) => `dat hoort ${chance} te zijn`,
    shouldNever: 'dat hoort nooit te gebeuren',
    modelNever: 'bij de modeloplossing gebeurde dat nooit',
    shouldAlways: 'dat hoort altijd zo te zijn',
    exact: 'Dit is exact: alle mogelijke toevalsgetallen zijn geprobeerd.',
    sampled: (runs) =>
      `Dit blijkt uit een steekproef van ${number(runs)} keer uitvoeren, en het verschil is te groot om pech te zijn.`,
    example: (value) => `Een van jouw uitkomsten was ${value}.`,
    exampleBelow: 'Een van jouw uitkomsten staat hieronder.',
    extraInput: told(
      'Vraagt te veel invoer',
      'Je code vraagt meer invoer dan de opgave geeft.',
      'Tel de vragen die de opgave noemt. Stel je er een te veel, of blijft een lus vragen? Een waarde die als argument binnenkomt, hoef je niet te vragen.',
    ),

    wrongChances: 'Verkeerde kansen',
    wrongOutcome: 'Verkeerde uitkomst',
    wrongOutput: 'Verkeerde uitvoer',
    gives: (value) => `geeft ${value}`,
    prints: (value) => `print ${value}`,
    raises: (type) => `geeft een ${type}`,
    should: {
      gives: (value) => `er hoort ${value} uit te komen`,
      prints: (value) => `er hoort ${value} te staan`,
      raises: (type) => `je code hoort een ${type} te geven`,
    },
    nothing: 'niets',
    withInput: (input) => `met de invoer ${input}`,
    theCase: 'De test',
    printed: 'Wat jij print',
    expected: 'Wat er hoort te staan',
    given: 'Wat jij teruggeeft',
    due: 'Wat eruit hoort te komen',
    differsHere: 'vanaf hier anders',
    crashes: (often) => `Dit gebeurt ${often}.`,
    endless: (steps) => `Na ${number(steps)} stappen was de code nog bezig.`,
    hints: {
      chances:
        'Schrijf op wat elk toevalsgetal kan zijn en welke uitkomst daaruit volgt. Komt elke uitkomst eerlijk aan de beurt?',
      stray:
        'Hoe kan je code hierop uitkomen? Kijk waar een bereik begint en eindigt, en vergelijk spelling en hoofdletters met de opgave.',
      range:
        'Kijk waar het bereik van je toevalsgetal begint en eindigt. Kan elke uitkomst voorkomen?',
      outcome: 'Voer deze test zelf uit en vergelijk elke stap met wat de opgave vraagt.',
      output:
        'Vergelijk letter voor letter, ook hoofdletters en leestekens. Je vragen om invoer tellen niet mee.',
    },
    others: 'de rest',

    notes: {
      seed: 'Deze seed is genegeerd. Anders zou het programma elke keer dezelfde toevalsgetallen trekken.',
      tryOut:
        'Deze regel probeert je code alleen uit, maar kan veranderen waarmee een test begint. Hij is daarom overgeslagen.',
      rareCrash: (code, type, times, runs) =>
        `${code} gaf ${number(times)} van de ${number(runs)} keer een ${type}. Dat is te weinig om het fout te rekenen, maar het lijkt wel een vergissing.`,
      fewRuns: (code, runs, points) =>
        `${code} is traag en is daarom maar ${number(runs)} keer uitgevoerd. Een kans die minder dan ${number(points, 1)} procentpunt afwijkt, kan gemist zijn.`,
      hidden: (cases) =>
        `Je docent heeft nog ${count(cases, 'test', 'tests')} die je hier niet kunt uitvoeren.`,
    },
  }),
);

export type OwnText = typeof ownText.en;
