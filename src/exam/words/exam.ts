import { translated } from '../../i18n/translated.ts';
import type { ExamAnswers, ExamTask, Four } from '../exam.ts';

// Maths stands between dollar signs, in TeX.

function examples(digits: number): Record<'equal' | 'rising' | 'falling', string> {
  // Nine digits rise only from 1, and ten cannot rise at all.
  return {
    equal: '7'.repeat(digits),
    rising: digits < 10 ? '123456789'.slice(0, digits) : '',
    falling: '9876543210'.slice(0, digits),
  };
}

const such = (words: string, example: string): string => example && ` (${words} ${example})`;

export const examText = translated(
  ({ number, count, either }) => ({
    about: 'answer the exam task on guessing a number, with worked steps',
    flags: {
      digits: 'question 1: number of digits',
      high: 'question 2: the secret lies from 1 to this',
      secret: 'question 2: the secret',
      n: 'questions 3 and 4: the secret lies from 1 to n - 1',
    },
    question: (index: number) => `Question ${index}`,
    answer: 'Answer',
    questions: ({ digits, high, secret, n }: ExamTask): Four<string> => {
      const { equal, rising, falling } = examples(digits);
      return [
        `A number is easy to remember if its digits are all the same${such('as in', equal)}, ` +
          `go up by one each time${such('as in', rising)} or go down by one each time${such('as in', falling)}. ` +
          'A number never starts with 0, and 0 does not count as coming after 9. ' +
          `How many numbers of ${digits} digits are easy to remember?`,
        `The secret lies from 1 to ${number(high)}, and is ${number(secret)}. The guesser follows the ` +
          'middle strategy. In which numbers of turns can the secret be found? Give a series of guesses for each.',
        'For a secret from 1 to $n - 1$ there is a formula: the middle strategy takes at most $m$ turns, ' +
          `where $m$ is the smallest whole number with $n - 1 < 2^{m-1}$. Work out $m$ for $n = ${number(n)}$.`,
        `Take $n = ${number(n)}$ again. Make a table of how many numbers, at most, are still possible before each turn. ` +
          'How many turns are always enough? Explain why the formula gives more.',
      ];
    },
    answers: (a: ExamAnswers): Four<string> => [
      count(a.easyCount, 'number', 'numbers'),
      `${either(a.turnCounts)} ${a.turnCounts.at(-1) === 1 ? 'turn' : 'turns'}`,
      `$m = ${a.formulaBound}$`,
      `${count(a.worstCase, 'turn', 'turns')} (${a.remaining.map((left) => number(left)).join(', ')})`,
    ],
    steps: {
      kinds: { equal: 'All the same', rising: 'Going up', falling: 'Going down' },
      listed: (numbers: readonly number[]) =>
        `${numbers.join(', ') || 'none'}. That makes ${numbers.length}.`,
      total: (sum: string) => `In all: ${sum}.`,
      firstGuess: (a: ExamAnswers) =>
        `The first guess is the middle of 1 to ${number(a.task.high)}: ${either(a.firstGuesses)}.`,
      tryBoth: 'Wherever there are two middle numbers, try both:',
      turns: (turns: number) => count(turns, 'turn', 'turns'),
      noOther: (a: ExamAnswers) =>
        `No choice gives another number of turns, so it is ${either(a.turnCounts)}.`,
      between: (size: string, powers: string) =>
        `${size} lies between these powers of two: ${powers}.`,
      bound: (m: number) => `So $m - 1 = ${m - 1}$, and $m = ${m}$.`,
      halved: 'A wrong guess drops out itself, so at most half is left, rounded down:',
      table: {
        turn: 'before turn',
        left: 'numbers left, at most',
      },
      enough: (k: number) =>
        `Before turn ${k} only one number is left, so it never takes more than ${count(k, 'turn', 'turns')}.`,
      oneMore: (m: number) =>
        `The formula says ${m}, because it supposes that a full half is left each turn. ` +
        'As the guess drops out, $k$ turns handle $2^{k} - 1$ numbers. So $n - 1 < 2^{k}$ is enough, ' +
        'and the formula has $m - 1$ where $k$ would do.',
    },
    hints: [
      'Write out the three kinds one by one. Mind that a number going down may end in 0.',
      'Draw a tree. It branches wherever an even count of numbers is left.',
      'Write down 1, 2, 4, 8, … until you pass $n - 1$. That power of two has the exponent $m - 1$.',
      'The guess itself drops out. How large can the larger side of the rest be?',
    ] as Four<string>,
    strategy:
      'The middle strategy always names the middle of the numbers that are still possible. ' +
      'Where their count is even there are two middle numbers, and either will do.',
  }),
  ({ number, count, either }) => ({
    about: 'werk de examenopgave over getal raden stap voor stap uit',
    flags: {
      digits: 'vraag 1: aantal cijfers',
      high: 'vraag 2: het hoogste getal dat kan',
      secret: 'vraag 2: het geheime getal',
      n: 'vraag 3 en 4: er wordt gespeeld met 1 tot en met n - 1',
    },
    question: (index) => `Vraag ${index}`,
    answer: 'Antwoord',
    questions: ({ digits, high, secret, n }): Four<string> => {
      const { equal, rising, falling } = examples(digits);
      return [
        `Een getal is makkelijk te onthouden als de cijfers allemaal gelijk zijn${such('zoals', equal)}, ` +
          `steeds één omhoog gaan${such('zoals', rising)} of steeds één omlaag gaan${such('zoals', falling)}. ` +
          'Een getal begint nooit met een 0, en na de 9 tel je niet door met 0. ' +
          `Hoeveel getallen van ${digits} cijfers zijn makkelijk te onthouden?`,
        `Er wordt gespeeld met 1 tot en met ${number(high)} en het geheime getal is ${number(secret)}. De speler volgt de ` +
          'middenstrategie. Hoeveel beurten kan het spel duren? Geef bij elke mogelijkheid een rijtje pogingen.',
        'Voor een spel met 1 tot en met $n - 1$ bestaat een formule: de middenstrategie kost hoogstens $m$ beurten, ' +
          `waarbij $m$ het kleinste gehele getal is met $n - 1 < 2^{m-1}$. Bereken $m$ voor $n = ${number(n)}$.`,
        `Neem weer $n = ${number(n)}$. Zet in een tabel hoeveel getallen er vóór elke beurt hoogstens nog over zijn. ` +
          'Hoeveel beurten zijn altijd genoeg? Leg uit waarom de formule hoger uitkomt.',
      ];
    },
    answers: (a): Four<string> => [
      count(a.easyCount, 'getal', 'getallen'),
      `${either(a.turnCounts)} ${a.turnCounts.at(-1) === 1 ? 'beurt' : 'beurten'}`,
      `$m = ${a.formulaBound}$`,
      `${count(a.worstCase, 'beurt', 'beurten')} (${a.remaining.map((left) => number(left)).join(', ')})`,
    ],
    steps: {
      kinds: { equal: 'Allemaal gelijk', rising: 'Omhoog', falling: 'Omlaag' },
      listed: (numbers) =>
        `${numbers.join(', ') || 'geen'}. Dat ${numbers.length === 1 ? 'is' : 'zijn'} er ${numbers.length}.`,
      total: (sum) => `Samen: ${sum}.`,
      firstGuess: (a) =>
        `De eerste poging is het midden van 1 tot en met ${number(a.task.high)}: ${either(a.firstGuesses)}.`,
      tryBoth: 'Zijn er twee middelste getallen, probeer ze dan allebei:',
      turns: (turns) => count(turns, 'beurt', 'beurten'),
      noOther: (a) =>
        `Geen enkele keuze geeft een ander aantal beurten, dus: ${either(a.turnCounts)}.`,
      between: (size, powers) => `${size} ligt tussen deze machten van twee: ${powers}.`,
      bound: (m) => `Dus $m - 1 = ${m - 1}$ en $m = ${m}$.`,
      halved:
        'Een foute poging valt zelf af. Er blijft dus hoogstens de helft over, naar beneden afgerond:',
      table: { turn: 'vóór beurt', left: 'hoogstens over' },
      enough: (k) =>
        `Vóór beurt ${k} is er nog maar één getal over, dus meer dan ${count(k, 'beurt', 'beurten')} heb je nooit nodig.`,
      oneMore: (m) =>
        `De formule geeft ${m}, want die gaat ervan uit dat er elke beurt een volle helft overblijft. ` +
        'Omdat de poging zelf afvalt, kun je met $k$ beurten $2^{k} - 1$ getallen aan. Dus $n - 1 < 2^{k}$ is al genoeg: ' +
        'in de formule staat $m - 1$ waar $k$ had gekund.',
    },
    hints: [
      'Schrijf de drie soorten een voor een uit. Let op: een getal dat omlaag gaat, mag op 0 eindigen.',
      'Teken een boom. Die splitst zich telkens als er een even aantal getallen over is.',
      'Schrijf 1, 2, 4, 8, … op tot je voorbij $n - 1$ bent. De exponent van die macht is $m - 1$.',
      'De poging zelf valt af. Hoeveel getallen blijven er dan hoogstens over, aan de grootste kant?',
    ] as Four<string>,
    strategy:
      'Bij de middenstrategie noem je steeds het middelste van de getallen die nog kunnen. ' +
      'Is hun aantal even, dan zijn er twee middelste getallen en mag je kiezen.',
  }),
);
