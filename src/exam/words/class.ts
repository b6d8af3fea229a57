import { translated } from '../../i18n/translated.ts';
import type { HomeworkGroup } from '../homework/class.ts';
import type { SlipKind } from '../steps/scheme.ts';

export const classText = translated(
  ({ all, count }) => ({
    title: ({ mark, pupils }: HomeworkGroup) =>
      `Homework ${mark}: ${count(pupils.length, 'pupil', 'pupils')}`,
    short: (question: number) => `Q${question}`,
    columns: {
      homework: 'homework',
      name: 'name',
      total: 'total',
      points: 'points',
      tries: 'tries',
      hint: 'hint',
      answer: 'answer seen',
      hintAt: 'hint only',
      answerAt: 'answer seen',
      slip: 'first slip',
      code: 'code',
      remark: 'remark',
    },
    yes: 'yes',
    no: 'no',
    mean: 'class mean',
    pupils: (pupils: number) => count(pupils, 'pupil', 'pupils'),
    legend:
      'Tries are given question by question. Points stop counting ' +
      'once the answer is seen. A dash for points means that nothing was filled in.',
    commonest: 'The commonest slips',
    common: (question: number, slip: string, pupils: number) =>
      `Question ${question}: ${slip} (${count(pupils, 'pupil', 'pupils')}).`,
    shared: (code: string, names: readonly string[]) =>
      `${all(names)} handed in the same code, ${code}. A code is made from the pupil's name, so this is probably a copy, or one pupil under two names.`,
    alsoUnder: 'this code also came under another name',
    slips: {
      'counts-zeros': 'counted a number of only zeros',
      'rises-through-zero': 'started with 0, or went on from 9 to 0',
      'misses-final-zero': 'missed the number that goes down to 0',
      miscounts: 'miscounted one of the three kinds',
      misadds: 'gave a total that is not the sum',
      'not-the-middle': 'guessed a number that is not in the middle',
      'ruled-out': 'guessed a number that was ruled out',
      'wrong-end': 'did not end a series at the secret',
      'series-missing': 'missed a number of turns',
      'other-turn-counts': 'gave numbers of turns that do not fit the series',
      exponents: 'gave the exponents for the powers',
      'other-powers': 'took the wrong powers of two',
      'exponent-for-m': 'took the exponent for m, without adding 1',
      'other-bound': 'gave an m that does not fit the powers',
      'wrong-start': 'did not start the table at n − 1',
      misrounds: 'rounded the half the wrong way',
      'not-halved': 'made a slip in halving',
      'stops-early': 'stopped the table before 1',
      'other-worst-case': 'gave a number of turns that does not fit the table',
      'other-reason': 'chose a wrong reason for the formula',
    } satisfies Record<SlipKind, string>,
  }),
  ({ all, count }) => ({
    title: ({ mark, pupils }) =>
      `Huiswerk ${mark}: ${count(pupils.length, 'leerling', 'leerlingen')}`,
    short: (question) => `V${question}`,
    columns: {
      homework: 'huiswerk',
      name: 'naam',
      total: 'totaal',
      points: 'punten',
      tries: 'keer geprobeerd',
      hint: 'hint',
      answer: 'antwoord bekeken',
      hintAt: 'alleen hint',
      answerAt: 'antwoord bekeken',
      slip: 'eerste fout',
      code: 'code',
      remark: 'opmerking',
    },
    yes: 'ja',
    no: 'nee',
    mean: 'klasgemiddelde',
    pupils: (pupils) => count(pupils, 'leerling', 'leerlingen'),
    legend:
      'Het aantal keer geprobeerd staat er per vraag. Wie het antwoord ' +
      'bekijkt, haalt daarna geen punten meer. Een streepje bij de punten betekent: niets ingevuld.',
    commonest: 'De meest gemaakte fouten',
    common: (question, slip, pupils) =>
      `Vraag ${question}: ${slip} (${count(pupils, 'leerling', 'leerlingen')}).`,
    shared: (code, names) =>
      `${all(names)} leverden dezelfde code in: ${code}. Een code wordt met de naam van de leerling gemaakt, dus dit is waarschijnlijk een kopie, of één leerling onder twee namen.`,
    alsoUnder: 'deze code is ook onder een andere naam ingeleverd',
    slips: {
      'counts-zeros': 'een getal van alleen nullen meegeteld',
      'rises-through-zero': 'met 0 begonnen, of na de 9 doorgeteld met 0',
      'misses-final-zero': 'het getal gemist dat afloopt tot 0',
      miscounts: 'een van de drie soorten verkeerd geteld',
      misadds: 'een totaal dat niet de som is',
      'not-the-middle': 'een poging die niet in het midden ligt',
      'ruled-out': 'een poging die al was afgevallen',
      'wrong-end': 'een rijtje dat niet bij het geheime getal ophoudt',
      'series-missing': 'een mogelijk aantal beurten gemist',
      'other-turn-counts': 'aantallen beurten die niet bij de rijtjes passen',
      exponents: 'de exponenten gegeven in plaats van de machten',
      'other-powers': 'de verkeerde machten van twee',
      'exponent-for-m': 'de exponent als m genomen, zonder er 1 bij op te tellen',
      'other-bound': 'een m die niet bij de machten past',
      'wrong-start': 'de tabel niet bij n − 1 begonnen',
      misrounds: 'de helft verkeerd afgerond',
      'not-halved': 'een rekenfout bij het halveren',
      'stops-early': 'de tabel niet afgemaakt tot 1',
      'other-worst-case': 'een aantal beurten dat niet bij de tabel past',
      'other-reason': 'een verkeerde verklaring voor de formule',
    },
  }),
);
