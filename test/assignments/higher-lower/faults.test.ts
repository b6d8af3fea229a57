// Faulty programs. Each row says which faults must be named, with their cause after a slash, and
// which parts each costs. The snapshots hold the wording, and the line that is marked.

import { expect, it } from 'vitest';
import { FAULTS_EN } from '../../../src/assignments/higher-lower/words/en.ts';
import { judgeForFile } from '../../support/judging.ts';
import { program, WRONG_BUT_LUCKY as LUCKY } from './programs.ts';
import { told } from './told.ts';

const judge = judgeForFile();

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
  ['guess-not-integer/true-division halving', program('inherited', '// 2', '/ 2')],
  [
    'guess-not-integer/no-return blind',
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
    'mean-wrong/print-for-return average',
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

  [`syntax-error/pasted-character ${ALL}`, program('plain', 'self.gok - 1', 'self.gok – 1')],
  [`syntax-error/pasted-character ${ALL}`, program('lists', '"beurt"', '“beurt”')],
  [
    `syntax-error/tabs-and-spaces ${ALL}`,
    program('plain', '        beurten = 1', '\t\tbeurten = 1'),
  ],
  [`syntax-error/tabs-and-spaces ${ALL}`, program('plain', '    totaal = 0', '\ttotaal = 0')],
  [`syntax-error ${ALL}`, program('plain', 'range(aantal)', 'range(aantal')],
  [
    'missing-name/not-written blind random halving average',
    program('plain').split('class SpelerDom')[0]!,
  ],
  [
    'missing-name/not-written average',
    program('inherited', 'return mean(spel.speel(speler) for _ in range(aantal))', 'pass'),
  ],
  [
    'missing-name/not-written blind',
    program('plain', 'return random.randint(self.van, self.tot)', 'raise NotImplementedError'),
  ],
  [
    'missing-name/outside-class game',
    program(
      'plain',
      '    def __init__',
      '    pass\ndef __init__',
      '        self.a = a',
      '    self.a = a',
      '        self.b = b',
      '    self.b = b',
      '        self.max = max',
      '    self.max = max',
    ),
  ],
  [
    'too-many-draws/outside-class halving',
    program(
      'lists',
      'SpelerSlim(SpelerRandom):\n    def gok',
      'SpelerSlim(SpelerRandom):\n    pass\ndef gok',
    ),
  ],
  [
    'missing-name/indented-too-far average',
    program(
      'inherited',
      'def gemiddeld',
      '    def gemiddeld',
      '    return mean',
      '        return mean',
    ),
  ],
  ['crash/no-self-parameter game', program('plain', '__init__(self, a', '__init__(a')],
  [
    'crash/no-self-parameter blind random halving',
    program('inherited', 'nieuwe_poging(self, hint)', 'nieuwe_poging(hint)'),
  ],
  ['crash/no-self-dot game', program('plain', 'beurten < self.max', 'beurten < max')],
  ['crash/no-self-dot game', program('plain', 'self.a = a', 'a = a')],
  ['crash/no-self-dot blind', program('plain', 'randint(self.van,', 'randint(van,')],
  [
    'bounds-not-moved/no-self-dot halving',
    program('plain', 'self.links = self.midden + 1', 'links = self.midden + 1'),
  ],
  [
    'crash/recursion halving',
    program('inherited', 'self._a + (self._b - self._a) // 2', 'self.kies()'),
  ],
  ['crash/recursion game', program('plain', 'self.a = a', 'HogerLager(a, b, max)')],
  [
    'crash/recursion blind',
    program(
      'plain',
      'class SpelerDom:',
      'class SpelerDom:\n    def __setattr__(self, naam, waarde):\n        setattr(self, naam, waarde)',
    ),
  ],
  [
    'guess-not-integer/print-for-return halving',
    program(
      'inherited',
      'return self._a + (self._b - self._a) // 2',
      'print(self._a + (self._b - self._a) // 2)',
    ),
  ],
  ['turn-count/no-return game', program('lists', 'return beurt(nummer + 1', 'beurt(nummer + 1')],
  ['crash/true-division halving', program('lists', '- 1) // 2', '- 1) / 2')],
  ['secret-range/bound-past-end game', program('plain', 'self.b = b', 'self.b = b + 1')],
  [
    'guess-range/bound-past-end blind',
    program('plain', 'self.van, self.tot)', 'self.van, self.tot + 1)'),
  ],
  [
    'guess-range/bound-past-end random',
    program('plain', 'self.hoog = a, b', 'self.hoog = a, b + 1'),
  ],
  ['mean-miscounted average', program('plain', 'range(aantal)', 'range(1000)')],
  ['mean-miscounted average', program('plain', 'range(aantal)', 'range(100_000)')],
  ['crash game', program('plain', DRAW, `print(speler.naam)${NEXT}${DRAW}`)],
  ['crash game', program('plain', 'speler.nieuwe_poging(1)', 'speler.nieuwe_poging(antwoord=1)')],
  ['crash game blind random', program('plain', 'import random', 'import Random')],
  [
    'hint-sign game',
    program('plain', 'poging > geheim', '(poging > geheim) != isinstance(speler, SpelerSlim)'),
  ],
  [
    'guess-range random',
    program(
      'lists',
      'list(range(a, b + 1))',
      `list(range(a, b + 1))${NEXT}if type(self) is SpelerRandom: rnd.shuffle(self.kandidaten)`,
      'rnd.randint(min(self.kandidaten), max(self.kandidaten))',
      'self.kandidaten[0]',
      'over(self.kandidaten, self.vorige, hint)',
      'sorted(over(self.kandidaten, self.vorige, hint))',
    ),
  ],
  [
    'endless-loop/recursion average',
    program(
      'inherited',
      'mean(spel.speel(speler) for _ in range(aantal))',
      'spel.speel(speler) + gemiddeld_aantal_beurten(spel, speler, aantal - 1)',
    ),
  ],
  [
    'crash/not-called game',
    program('plain', FIRST, `${FIRST}${NEXT}poging = speler.nieuwe_poging`),
  ],
  [
    'guess-not-integer/not-called blind random halving',
    program('inherited', 'self.kies()', 'self.kies'),
  ],
  [
    'bounds-not-moved halving',
    program('plain', 'self.rechts = self.midden', 'self.rechts == self.midden'),
  ],
  ['turn-count game', program('plain', 'beurten += 1', 'pass')],
  ['crash game', program('plain', 'speler.nieuwe_poging(1)', 'speler.nieuwe_pogin(1)')],
  ['crash halving', program('plain', '$', 'SpelerSlim = SpelerSlim()')],
  ['turn-count/indentation game', program('plain', 'return beurten', '    return beurten')],
  ['turn-count/indentation game', program('plain', '    beurten += 1', 'beurten += 1')],
  ['turn-limit/indentation game', program('plain', 'beurten += 1', '    beurten += 1')],
  [
    'bounds-not-moved/indentation halving',
    program('plain', 'self.midden = (self.links', '    self.midden = (self.links'),
  ],
] as const;

/** Common words of Python's messages and of our English, which are no Dutch and no code. */
const ENGLISH =
  /\b(the|not|has|no|object has|takes|given|missing|argument|defined|invalid|should|line)\b/i;
const OUR_OWN = /Script|Partner|_Game|harness|probes|\bwork\./;

it.each(CORPUS)('%$: %s', async (expected, source) => {
  const { faults, failedParts, score, results } = await judge(source);
  const named = faults.map(({ code, cause, parts }) =>
    [cause ? `${code}/${cause}` : code, ...parts].join(' '),
  );
  expect(named.join('; ')).toBe(expected);
  expect(failedParts).toEqual(
    ALL.split(' ').filter((part) => expected.split(/;? /).includes(part)),
  );
  expect(score).toBe(10 - 2 * failedParts.length);

  const [en, nl] = [told(results, 'en'), told(results, 'nl')];
  expect(en).toMatchSnapshot('en');
  expect(nl).toMatchSnapshot('nl');
  expect(nl.replace(/^\| .*/gm, '')).not.toMatch(ENGLISH);
  expect(en + nl).not.toMatch(OUR_OWN);
});

it('has every fault and cause in the corpus', () => {
  const named = CORPUS.flatMap(([expected]) => expected.split(/[ /]/));
  expect(Object.keys(FAULTS_EN).filter((kind) => !named.includes(kind))).toEqual([]);
});

it('gives the smallest game as data, with what should have come', async () => {
  const { faults } = await judge(program('plain', 'self.midden + 1', 'self.midden'));
  expect(faults).toMatchObject([
    {
      line: 57,
      replay: [
        {
          low: 0,
          high: 1,
          secret: 1,
          turns: [
            { call: 'eerste_poging(0, 1)', guess: '0' },
            { call: 'nieuwe_poging(-1)', guess: '0' },
          ],
          expected: { guess: { low: 1, high: 1 } },
        },
      ],
    },
  ]);
});

it('names the file of a fault in another module', async () => {
  const [game = '', rest = ''] = program('plain', '// 2', '/ 2').split(/(?=class SpelerDom)/);
  const { faults, results } = await judge({
    'spel.py': game,
    'spelers.py': `import random\n${rest}`,
  });
  expect(faults).toMatchObject([{ file: 'spelers.py', line: 29 }]);
  expect(told(results, 'en')).toContain('(SpelerSlim, spelers.py, line 29)');
});

it("counts a notebook's lines by cell, and runs the cells beside one that does not parse", async () => {
  const text = `import random\ndit is een aantekening\n${program('plain', 'totaal / aantal', 'totaal // aantal')}`;
  const mean = text.split('\n').indexOf('def gemiddeld_aantal_beurten(spel, speler, aantal):') + 1;
  const { failedParts, results } = await judge([
    { path: 'a.ipynb', name: 'a.ipynb', text, cells: [1, 2, 3, mean] },
  ]);
  expect(failedParts).toEqual(['average']);
  expect(told(results, 'en')).toMatch(
    /code cell 4, line 5\)[^]*code cell 2, line 1: A line outside/,
  );
});
