import type { Measure, TYPES } from '../comparing/aspects.ts';
import { translated } from '../../../i18n/translated.ts';

/** Each language has its own word for no value. */
type Type = Exclude<(typeof TYPES)[number], 'none'>;

/** What a student is told about a case. `x` is a piece of the result, such as `result[0]`. */
export const ownText = translated(
  ({ number, count }) => ({
    result: 'result',
    output: 'output',
    measures: {
      value: (x: string) => x,
      type: (x: string) => `the ${x}`,
      length: (x: string) => `the length of ${x}`,
      holds: (x: string) => `the items of ${x}`,
      different: (x: string) => `the number of different items in ${x}`,
      content: (x: string) => `the set of items in ${x}`,
      sum: (x: string) => `the sum of the positive items in ${x}`,
      least: (x: string) => `the smallest item in ${x}`,
      most: (x: string) => `the largest item in ${x}`,
      rises: (x: string) => `the number of items in ${x} that are larger than the one before`,
      repeats: (x: string) => `the number of items in ${x} that equal the one before`,
      'longest-run': (x: string) => `the longest run of equal items in ${x}`,
      'is-rise': (x: string) => `"${x} is larger than the item before it"`,
      number: (x: string) => `the number in ${x}`,
    } satisfies Record<Measure, unknown>,
    types: {
      number: 'a number',
      text: 'a text',
      list: 'a list',
      set: 'a set',
      dict: 'a dictionary',
      error: 'an error',
      object: 'an object',
    } satisfies Record<Type, string>,
    events: {
      is: (subject: string, value: string) => `${subject} is ${value}`,
      holds: (x: string, value: string) => `${x} holds ${value}`,
      below: (subject: string, bound: string) => `${subject} is below ${bound}`,
      atMost: (subject: string, bound: string) => `${subject} is at most ${bound}`,
      rare: (subject: string) => `${subject} is something that hardly ever occurs`,
    },
    times: (n: number, d: number) => `${count(n, 'time', 'times')} in ${number(d)}`,
    inShare: (share: string) => `in ${share} of the runs`,
    odds: (n: number, d: number) => `${number(n)} in ${number(d)}`,
    everyTime: 'every time',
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
    differsHere: 'differs from here',
    crashes: (often: string) => `This happens ${often}.`,
    endless: (steps: number) => `It was still running after ${number(steps)} steps.`,
    hints: {
      chances:
        'Write down what each draw can be, and which result follows from it. Does every result get its fair share?',
      stray:
        'How can your code arrive at this? Check where a range starts and ends, and compare spelling and capitals with the task.',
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
    result: 'resultaat',
    output: 'uitvoer',
    measures: {
      value: (x) => x,
      type: (x) => (x === 'uitvoer' ? 'de uitvoer' : `het ${x}`),
      length: (x) => `de lengte van ${x}`,
      holds: (x) => `de elementen van ${x}`,
      different: (x) => `het aantal verschillende elementen in ${x}`,
      content: (x) => `de verzameling elementen in ${x}`,
      sum: (x) => `de som van de positieve elementen in ${x}`,
      least: (x) => `het kleinste element van ${x}`,
      most: (x) => `het grootste element van ${x}`,
      rises: (x) => `het aantal elementen in ${x} dat groter is dan het vorige`,
      repeats: (x) => `het aantal elementen in ${x} dat gelijk is aan het vorige`,
      'longest-run': (x) => `de langste reeks gelijke elementen in ${x}`,
      'is-rise': (x) => `"${x} is groter dan het element ervoor"`,
      number: (x) => `het getal in ${x}`,
    },
    types: {
      number: 'een getal',
      text: 'een tekst',
      list: 'een lijst',
      set: 'een set',
      dict: 'een dictionary',
      error: 'een foutmelding',
      object: 'een object',
    },
    events: {
      is: (subject, value) => `${subject} is ${value}`,
      holds: (x, value) => `${x} bevat ${value}`,
      below: (subject, bound) => `${subject} is kleiner dan ${bound}`,
      atMost: (subject, bound) => `${subject} is hoogstens ${bound}`,
      rare: (subject) => `${subject} is iets wat bijna nooit voorkomt`,
    },
    times: (n, d) => `in ${number(n)} op de ${number(d)} gevallen`,
    inShare: (share) => `in ${share} van de gevallen`,
    odds: (n, d) => `${number(n)} op de ${number(d)}`,
    everyTime: 'in alle gevallen',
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

    wrongChances: 'Verkeerde kansen',
    wrongOutcome: 'Verkeerde uitkomst',
    wrongOutput: 'Verkeerde uitvoer',
    gives: (value) => `geeft ${value}`,
    prints: (value) => `print ${value}`,
    raises: (type) => `geeft een ${type}`,
    should: {
      gives: (value) => `er hoort ${value} uit te komen`,
      prints: (value) => `er hoort ${value} te staan`,
      raises: (type) => `er hoort een ${type} te volgen`,
    },
    nothing: 'niets',
    withInput: (input) => `met de invoer ${input}`,
    theCase: 'De test',
    printed: 'Wat jij print',
    expected: 'Wat er hoort te staan',
    differsHere: 'vanaf hier anders',
    crashes: (often) => `Dit gebeurt ${often}.`,
    endless: (steps) => `Na ${number(steps)} stappen was de code nog bezig.`,
    hints: {
      chances:
        'Schrijf op wat elk toevalsgetal kan zijn en welke uitkomst daaruit volgt. Komt elke uitkomst eerlijk aan de beurt?',
      stray:
        'Hoe kan je code hierop uitkomen? Kijk waar een bereik begint en eindigt, en vergelijk spelling en hoofdletters met de opgave.',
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
