import { translated } from '../../../i18n/translated.ts';

const lower = (letter: string): string => letter.toLowerCase();

/** What a student is told about a dialogue. `when` starts a sentence, and `said` is in quotes. */
export const conversationText = translated(
  ({ all, either }) => ({
    run: 'A run that shows it',
    sample: 'A run, with the facts marked',
    atStart: 'At the start',
    after: (typed: string) => `After the answer "${typed}"`,
    withDrawn: (when: string, variables: readonly string[]) => `${when} (with ${all(variables)})`,
    withAnswers: (typed: readonly string[]) =>
      typed.length > 0 ? `With the ${typed.length > 1 ? 'answers' : 'answer'} ${all(typed)}:` : '',
    titles: {
      missing: (fact: string) => `Does not say ${fact}`,
      missingNumber: 'A number is missing',
      words: 'Says the wrong thing',
      numbers: 'Shows a wrong number',
      text: 'Wrong text',
      order: 'Numbers in another order',
      chances: 'Wrong chances',
      'extra-question': 'A question too many',
      'missing-question': 'A question too few',
    },
    says: (when: string, said: string) => `${when}, your program says ${said}.`,
    aNumber: (when: string) => `a number of the model (${when.replace(/^./, lower)})`,
    saysNothing: (when: string) => `${when}, your program says nothing.`,
    should: (options: readonly string[]) => `It should show ${either(options)}.`,
    instead: (right: string, wrong: string) => `${right} instead of ${wrong}`,
    between: (lowest: number, highest: number) => `a number from ${lowest} to ${highest}`,
    onceMore: (facts: string) => `${facts} once more`,
    about: (chance: string) => `about ${chance}`,
    elsewhereToo: (word: string) =>
      `That is right here, but it also says ${word} where it should not, so that word tells nothing.`,
    suchAs: (option: string) => `something like ${option}`,
    shouldAfter: (options: readonly string[]) =>
      `Going by what came before, it should show ${either(options)}.`,
    shouldNot: (facts: string) => `It should not show ${facts} there.`,
    shouldOrder: (numbers: string) =>
      `The numbers are right, but their order should be ${numbers}.`,
    inOwnWords: 'You may use your own words.',
    correction: (options: readonly string[]) => `should show ${either(options)}`,
    extra: (when: string, said: string) =>
      `${when}, your program asks ${said}. The task has no such question there.`,
    shouldEnd: 'The program should have ended.',
    extraHere: 'a question too many',
    ends: (when: string) => `${when}, your program ends. It should ask another question.`,
    skips: (when: string, said: string) =>
      `${when}, your program already says ${said}. The task asks another question first.`,
    missingHere: 'a question should come here',
    never: (when: string, facts: string, chance: string) =>
      `${when}, your program never shows ${facts}. The chance of that should be ${chance}.`,
    always: (when: string, facts: string, chance: string) =>
      `${when}, your program always shows ${facts}. The chance of that should be ${chance}.`,
    patterns: { twice: 'the same number twice', again: 'something that it showed the turn before' },
    often: (when: string, facts: string, actual: string, expected: string) =>
      `${when}, your program shows ${facts} in ${actual} of the runs. That should be ${expected}.`,
    otherChances: 'Each run is possible, but they do not come as often as they should.',
    hints: {
      facts:
        'Run your program with the same answers. Which line prints this, and what are the variables worth there?',
      contradiction:
        'Read the run from the top: the slip may lie in an earlier turn. Does a variable change on the way, or is it drawn again?',
      always: 'Check when that line is printed. Is an else missing, or an indent?',
      twice: 'Give each number a draw of its own, in which every value can come up.',
      again: 'Something is drawn only once. Put that draw inside the loop.',
      text: 'Compare it with the task word for word. Capitals and extra spaces do not matter.',
      order:
        'Show them in the order of the task. (For the teacher: "order: any" allows every order.)',
      question:
        'Check which questions the task asks for, in which order, and when your loop stops.',
      chances: 'Check what each draw can be, and whether you draw once or again in every round.',
    },
    idle: 'This question is no part of the task. It was answered with Enter or no, and does not count.',
  }),
  ({ all, either }) => ({
    run: 'Zo gaat het bijvoorbeeld',
    sample: 'Een voorbeeld, met de feiten gemarkeerd',
    atStart: 'Aan het begin',
    after: (typed) => `Na het antwoord "${typed}"`,
    withDrawn: (when, variables) => `${when} (met ${all(variables)})`,
    withAnswers: (typed) =>
      typed.length > 0
        ? `Met ${typed.length > 1 ? 'de antwoorden' : 'het antwoord'} ${all(typed)}:`
        : '',
    titles: {
      missing: (fact) => `Zegt geen ${fact}`,
      missingNumber: 'Er ontbreekt een getal',
      words: 'Zegt iets verkeerds',
      numbers: 'Toont een verkeerd getal',
      text: 'Verkeerde tekst',
      order: 'Getallen in een andere volgorde',
      chances: 'Verkeerde kansen',
      'extra-question': 'Een vraag te veel',
      'missing-question': 'Een vraag te weinig',
    },
    says: (when, said) => `${when} zegt je programma ${said}.`,
    aNumber: (when) => `een getal van de modeloplossing (${when.replace(/^./, lower)})`,
    saysNothing: (when) => `${when} zegt je programma niets.`,
    should: (options) => `Daar hoort ${either(options)} te staan.`,
    instead: (right, wrong) => `${right} in plaats van ${wrong}`,
    between: (lowest, highest) => `een getal van ${lowest} tot en met ${highest}`,
    onceMore: (facts) => `nog een keer ${facts}`,
    about: (chance) => `ongeveer ${chance}`,
    elsewhereToo: (word) =>
      `Hier klopt dat, maar het zegt ook ${word} waar dat niet hoort. Zo zegt dat woord niets.`,
    suchAs: (option) => `bijvoorbeeld ${option}`,
    shouldAfter: (options) => `Na wat eraan voorafging hoort daar ${either(options)} te staan.`,
    shouldNot: (facts) => `Daar hoort geen ${facts} te staan.`,
    shouldOrder: (numbers) => `De getallen kloppen, maar de volgorde hoort ${numbers} te zijn.`,
    inOwnWords: 'Dat mag in je eigen woorden.',
    correction: (options) => `hier hoort ${either(options)}`,
    extra: (when, said) => `${when} vraagt je programma ${said}. Die vraag hoort daar niet.`,
    shouldEnd: 'Het programma had al klaar moeten zijn.',
    extraHere: 'een vraag te veel',
    ends: (when) => `${when} stopt je programma. Het hoort nog iets te vragen.`,
    skips: (when, said) =>
      `${when} zegt je programma al ${said}. Volgens de opdracht komt er eerst nog een vraag.`,
    missingHere: 'hier hoort een vraag',
    never: (when, facts, chance) =>
      `${when} toont je programma nooit ${facts}. De kans daarop hoort ${chance} te zijn.`,
    always: (when, facts, chance) =>
      `${when} toont je programma altijd ${facts}. De kans daarop hoort ${chance} te zijn.`,
    patterns: {
      twice: 'twee keer hetzelfde getal',
      again: 'iets dat er de vorige beurt ook al stond',
    },
    often: (when, facts, actual, expected) =>
      `${when} toont je programma in ${actual} van de keren ${facts}. Dat hoort ${expected} te zijn.`,
    otherChances: 'Elk verloop is mogelijk, maar ze komen niet zo vaak voor als zou moeten.',
    hints: {
      facts:
        'Start je programma met dezelfde antwoorden. Welke regel print dit, en wat zit er dan in je variabelen?',
      contradiction:
        'Lees het verloop van boven af: de fout kan in een eerdere beurt zitten. Verandert er onderweg een variabele, of wordt die opnieuw getrokken?',
      always: 'Kijk na wanneer die regel wordt geprint. Ontbreekt er een else, of een inspringing?',
      twice: 'Trek elk getal apart, en zorg dat daarbij elke waarde kan voorkomen.',
      again: 'Iets wordt maar één keer getrokken. Zet die regel in de lus.',
      text: 'Vergelijk het woord voor woord met de opdracht. Hoofdletters en extra spaties maken niet uit.',
      order:
        'Houd de volgorde van de opdracht aan. (Voor de docent: met "order: any" mag elke volgorde.)',
      question: 'Kijk na welke vragen de opdracht wil, in welke volgorde, en wanneer je lus stopt.',
      chances:
        'Kijk na wat elk toevalsgetal kan zijn, en of je het één keer kiest of elke ronde opnieuw.',
    },
    idle: 'Deze vraag hoort niet bij de opdracht. Er is Enter of nee op geantwoord, en hij telt niet mee.',
  }),
);
