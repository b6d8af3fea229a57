// Faulty programs. Each row says which faults must be named, and which parts each costs.

import { afterAll, expect, it } from 'vitest';
import { FAULT_CODES } from '../../src/assignments/higher-lower/faults.ts';
import { judge } from '../../src/assignments/higher-lower/judge.ts';
import { wordFault } from '../../src/grading/words.ts';
import { openPython } from '../../src/node/python.ts';
import { program, WRONG_BUT_LUCKY as LUCKY } from './programs.ts';

const python = openPython();
afterAll(() => python.close());

const ALL = 'game blind random halving average';
const DRAW = 'geheim = random.randint(self.a, self.b)';
const FIRST = 'poging = speler.eerste_poging(self.a, self.b)';
const NEXT = '\n        ';

const CORPUS = [
  [`syntax-error ${ALL}`, program('plain', 'hint == 1:', 'hint == 1')],
  [`syntax-error ${ALL}`, program('lists', '$', 'return 1')],
  ['missing-name halving', program('plain', 'class SpelerSlim', 'class Spelerslim')],
  ['missing-name average', program('lists', 'def gemiddeld_aantal_beurten', 'def gemiddelde')],
  [
    'missing-name blind random halving',
    program('inherited', 'def nieuwe_poging', 'def nieuwe_pogin'),
  ],
  ['missing-name game', program('plain', '__init__', '_init_')],
  ['crash game blind random', program('plain', 'import random', '')],
  ['crash halving', program('inherited', 'SpelerSlim(Speler)', 'SpelerSlim(Spelr)')],
  ['crash average', program('lists', 'len(scores)\n', 'len(score)\n')],
  [
    'crash blind',
    program('plain', 'return random.randint(self.van, self.tot)', 'return int(input())'),
  ],
  ['endless-loop average', program('lists', 'scores.append(spel.speel(speler))', 'pass')],
  [
    'endless-loop game',
    program('plain', 'beurten = 1', `beurten = 1${NEXT}while poging < geheim: pass`),
  ],
  [`endless-loop ${ALL}`, program('inherited', '$', 'while True: pass')],
  ['secret-range game', LUCKY['secret from 0']],
  ['secret-range game', program('lists', 'rnd.randint(*', 'rnd.randrange(*')],
  [
    'secret-range game',
    program('inherited', 'randint(self.onder, self.boven)', 'randint(0, self.boven - self.onder)'),
  ],
  ['secret-range game', program('plain', DRAW, 'geheim = round(random.uniform(self.a, self.b))')],
  ['too-many-draws game', program('plain', DRAW, DRAW + NEXT + DRAW)],
  [
    'too-many-draws game',
    program('inherited', 'if gok == getal', 'if gok == (getal := randint(self.onder, self.boven))'),
  ],
  [
    'too-many-draws halving',
    program(
      'lists',
      'self.vorige = self.kandidaten[',
      `super().gok()${NEXT}self.vorige = self.kandidaten[`,
    ),
  ],
  [
    'too-few-draws random',
    program('plain', 'self.gok = random.randint(a, b)', 'self.gok = (a + b) // 2'),
  ],
  ['too-few-draws game', program('lists', 'rnd.randint(*', 'rnd.Random().randint(*')],
  ['draw-moment game', program('plain', DRAW + NEXT + FIRST, FIRST + NEXT + DRAW)],
  [
    'draw-moment game',
    program(
      'lists',
      'geheim = rnd.randint(*self.__bereik)',
      'geheim = self.g',
      'self._max = max',
      `self._max = max${NEXT}self.g = rnd.randint(a, b)`,
    ),
  ],
  ['reseed average', program('plain', 'totaal = 0', 'totaal = 0\n    random.seed(50)')],
  ['reseed game', program('lists', 'geheim = rnd', `rnd.seed(50)${NEXT}geheim = rnd`)],
  ['bounds-told game', program('plain', FIRST, FIRST.replace('self.a', '0'))],
  ['hint-sign game; hint-sign random; hint-sign halving', LUCKY['sign flipped everywhere']],
  ['hint-sign random halving', program('inherited', 'hint == -1', 'hint == 1')],
  ['hint-sign random halving', program('lists', 'hint > 0', 'hint < 0')],
  ['hint-value game', program('inherited', '(gok > getal) - (gok < getal)', 'gok - getal')],
  ['game-flow game', program('plain', 'poging != geheim', 'poging is not geheim')],
  ['game-flow game', program('inherited', 'return beurt', 'pass')],
  ['turn-limit game', LUCKY['limit one too high']],
  ['turn-limit game', LUCKY['limit one too low']],
  ['turn-limit game', LUCKY['no limit']],
  ['turn-limit game', program('inherited', 'return self.limiet', 'return -1')],
  [
    'turn-limit game',
    program(
      'lists',
      ' or nummer == self._max',
      '',
      'sum(scores)',
      'sum(min(s, spel._max) for s in scores)',
    ),
  ],
  ['turn-count game', program('plain', 'beurten = 1', 'beurten = 0')],
  [
    'turn-count game',
    program(
      'lists',
      'return nummer',
      'return nummer + 1',
      'sum(scores)',
      'sum(min(s, spel._max) for s in scores)',
    ),
  ],
  ['bounds-not-moved halving', program('plain', 'self.midden + 1', 'self.midden')],
  ['bounds-not-moved random', program('plain', 'self.gok - 1', 'self.gok')],
  [
    'bounds-not-moved random halving',
    program('inherited', 'self._gok + 1', 'self._gok', 'self._gok - 1', 'self._gok'),
  ],
  ['bounds-not-moved random halving', program('lists', 'hint > 0', 'hint >= 0')],
  [
    'state-kept game',
    program(
      'plain',
      'self.max = max',
      `self.max = max${NEXT}self.n = 1`,
      `beurten = 1${NEXT}`,
      '',
      'beurten <',
      'self.n <',
      'beurten +=',
      'self.n +=',
      'return beurten',
      'return self.n',
    ),
  ],
  [
    'state-kept blind random halving',
    program(
      'inherited',
      'self._a, self._b = a, b',
      'if not hasattr(self, "_a"): self._a, self._b = a, b',
    ),
  ],
  [
    'state-kept random halving',
    program(
      'lists',
      'class SpelerRandom:',
      'class SpelerRandom:\n    fout = []',
      'list(range(a, b + 1))',
      '[k for k in range(a, b + 1) if k not in self.fout]',
      'self.kandidaten = over',
      `self.fout.append(self.vorige)${NEXT}self.kandidaten = over`,
    ),
  ],
  ['state-kept average', program('lists', 'aantal):\n    scores = []', 'aantal, scores=[]):')],
  [
    'midpoint-rounding halving',
    program('inherited', 'self._b - self._a)', 'self._b - self._a + 1)'),
  ],
  [
    'midpoint-rounding halving',
    program(
      'plain',
      '(a + b) // 2',
      'round((a + b) / 2)',
      '(self.links + self.rechts) // 2',
      'round((self.links + self.rechts) / 2)',
    ),
  ],
  [
    'midpoint-rounding halving',
    program('lists', '(len(self.kandidaten) - 1)', 'len(self.kandidaten)'),
  ],
  ['guess-not-integer halving', program('inherited', '// 2', '/ 2')],
  [
    'guess-not-integer blind',
    program('plain', 'return random.randint(self.van', 'random.randint(self.van'),
  ],
  ['guess-range blind', program('lists', 'rnd.randint(a, b)', 'rnd.randint(0, b)')],
  ['guess-range blind', program('inherited', 'pass', 'super().leer(hint)')],
  [
    'guess-range random',
    program(
      'plain',
      'random.randint(self.laag, self.hoog)',
      'round(random.uniform(self.laag, self.hoog))',
    ),
  ],
  ['wrong-guess halving', LUCKY['first guess b // 2']],
  ['mean-rounded average', program('plain', 'totaal / aantal', 'totaal // aantal')],
  [
    'mean-rounded average',
    program('lists', 'sum(scores) / len(scores)', 'round(sum(scores) / len(scores), 3)'),
  ],
  [
    'mean-rounded average',
    program(
      'plain',
      'beurten < self.max',
      'beurten <= self.max',
      '+= spel.speel(speler)',
      '+= min(spel.speel(speler), spel.max)',
      'totaal / aantal',
      'round(totaal / aantal, 2)',
    ),
  ],
  [
    'arguments-ignored average',
    program(
      'plain',
      '(spel, speler, aantal)',
      '(s, speler, aantal)',
      '$',
      'spel = HogerLager(0, 100, 1000)',
    ),
  ],
  ['arguments-ignored average', program('lists', 'spel.speel(speler)', 'spel.speel(SpelerDom())')],
  ['mean-miscounted average', program('plain', 'range(aantal)', 'range(1, aantal)')],
  ['mean-miscounted average', program('lists', '< aantal', '<= aantal')],
  ['mean-wrong average', program('plain', 'totaal / aantal', 'totaal / 1000')],
  [
    'mean-wrong average',
    program('inherited', 'return mean(', 'print(mean(', 'range(aantal))', 'range(aantal)))'),
  ],
  [
    'turn-count game; mean-wrong average',
    program(
      'plain',
      'return beurten',
      'return beurten - 1',
      'totaal / aantal',
      'totaal / aantal + 1',
    ),
  ],
] as const;

it.each(CORPUS)('%$: %s', async (expected, source) => {
  const { faults, failedParts, score } = await judge(python, source);
  for (const language of ['en', 'nl'] as const) {
    const worded = faults.map((fault) => wordFault(fault, language));
    const lines = worded.flatMap(({ title, place, message, games, hint }) => [
      `${title} (${place})`,
      message,
      ...games.flatMap(({ setting, steps }) => [setting, ...steps]),
      hint,
    ]);
    expect(lines.join('\n')).toMatchSnapshot(language);
  }
  expect(faults.map(({ code, parts }) => [code, ...parts].join(' ')).join('; ')).toBe(expected);
  expect(failedParts).toEqual(
    ALL.split(' ').filter((part) => expected.split(/;? /).includes(part)),
  );
  expect(score).toBe(10 - 2 * failedParts.length);
});

it('has every fault in the corpus', () => {
  const named = CORPUS.flatMap(([expected]) => expected.split(' '));
  expect(FAULT_CODES.filter((code) => !named.includes(code))).toEqual([]);
});

it('shows the smallest game, and the line', async () => {
  const { faults } = await judge(python, program('plain', 'self.midden + 1', 'self.midden'));
  expect(faults).toMatchObject([
    {
      line: 53,
      replay: [
        {
          low: 0,
          high: 1,
          secret: 1,
          turns: [
            { call: 'eerste_poging(0, 1)', guess: '0' },
            { call: 'nieuwe_poging(-1)', guess: '0' },
          ],
        },
      ],
    },
  ]);
});

it('finds the line of a forgotten self', async () => {
  const { faults } = await judge(python, program('plain', 'speel(self, speler)', 'speel(speler)'));
  expect(faults).toMatchObject([{ code: 'crash', line: 10 }]);
});

it('suggests the near name', async () => {
  const { faults } = await judge(python, program('plain', 'def speel', 'def spel'));
  expect(faults).toMatchObject([
    { code: 'missing-name', actual: 'spel', expected: 'speel', line: 10 },
  ]);
});
