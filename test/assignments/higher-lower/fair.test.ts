// Correct programs, in all the shapes that the exercise allows.

import { expect, it } from 'vitest';
import { DRIVER } from '../../../src/assignments/higher-lower/assignment.ts';
import { pythonSources } from '../../../src/node/python.ts';
import { judgeForFile } from '../../support/judging.ts';
import { program } from './programs.ts';
import { told } from './told.ts';

const judge = judgeForFile();

const DRAW = 'geheim = random.randint(self.a, self.b)';
const NEXT = '\n        ';
const checking = (style: 'plain' | 'inherited', test: string) =>
  program(style, 'speel(self, speler):', `speel(self, speler):${NEXT}assert ${test}`);

const EXAMPLE = `spel = HogerLager(0, 100, 1000)
for soort in SpelerDom, SpelerRandom, SpelerSlim:
    uitkomst = gemiddeld_aantal_beurten(spel, soort(), 1000)
print(uitkomst)`;
const ASK_UNTIL_GOOD =
  'while True:\n    try:\n        n = int(input("n? "))\n        break\n    except:\n        print("nee")';

it.each([
  ['the model solution', '', pythonSources(DRIVER)['model.py']!],
  ['plain', '', program('plain')],
  ['inheritance', '', program('inherited')],
  ['lists, recursion and prints', '', program('lists')],
  ['import *', '', program('inherited', 'import randint', 'import *')],
  [
    'an import in a method',
    '',
    program(
      'plain',
      '        geheim =',
      '        import random as r\n        geheim =',
      'random.randint(self.a',
      'r.randint(self.a',
    ),
  ],
  ['the example', '', program('plain', '$', `random.seed(50)\n${EXAMPLE}`)],
  ['the example and exit()', '', program('lists', '$', `${EXAMPLE}\nexit()`)],
  ['a main guard', '', program('inherited', '$', 'if __name__ == "__main__":\n    1 / 0')],
  ['input() at the end', '', program('plain', '$', 'a = int(input())\nprint(HogerLager(a, 9, 9))')],
  ['input() at the start, under a bare except', '', `${ASK_UNTIL_GOOD}\n${program('inherited')}`],
  [
    'an input() that a part uses',
    '',
    `toon = input() == "j"\n${program('lists', 'print(', 'toon and print(')}`,
  ],
  [
    'a copy of the player',
    '',
    program('plain', 'spel.speel(speler)', 'spel.speel(__import__("copy").deepcopy(speler))'),
  ],
  ['sleep', '', program('lists', 'print("beurt", nummer, gok)', '__import__("time").sleep(60)')],
  [
    'a mean with its own attribute',
    '',
    program('lists', 'sum(scores)', 'sum(min(s, spel._max) for s in scores)'),
  ],
  [
    'a mean that reads the last game',
    '',
    program(
      'plain',
      'return beurten',
      'self.laatste = beurten\n        return beurten',
      'totaal += spel.speel(speler)',
      'spel.speel(speler)\n        totaal += spel.laatste',
    ),
  ],
  [
    'randrange',
    'other-draw',
    program('plain', 'random.randint(self.a, self.b)', 'random.randrange(self.a, self.b + 1)'),
  ],
  [
    'choice',
    'other-draw',
    program(
      'lists',
      'randint(min(self.kandidaten), max(self.kandidaten))',
      'choice(self.kandidaten)',
    ),
  ],
  [
    'choice from a set',
    'other-draw',
    program(
      'lists',
      'randint(*self.__bereik)',
      'choice(list({str(k): k for k in {*range(self.__bereik[0], self.__bereik[1] + 1)}}.values()))',
    ),
  ],
  [
    'an offset',
    'other-draw',
    program('inherited', 'randint(self._a, self._b)', 'self._a + randint(0, self._b - self._a)'),
  ],
  [
    'an offset from the top',
    'other-draw',
    program(
      'inherited',
      'randint(self.onder, self.boven)',
      'self.boven - randint(0, self.boven - self.onder)',
    ),
  ],
  [
    'a scaled fraction',
    'other-draw',
    program('plain', 'random.randint(a, b)', 'a + int(random.random() * (b - a + 1))'),
  ],
  [
    'no draw for one number',
    'no-draw-for-one',
    program('inherited', 'return randint', 'return self._a if self._a == self._b else randint'),
  ],
  [
    'no draw for one candidate',
    'no-draw-for-one',
    program(
      'lists',
      'self.vorige = rnd',
      'self.vorige = self.kandidaten[0] if len(self.kandidaten) == 1 else rnd',
    ),
  ],
  [
    'a guess past the limit',
    'guess-past-limit',
    program(
      'plain',
      'beurten < self.max',
      'beurten <= self.max',
      'return beurten',
      'return min(beurten, self.max)',
    ),
  ],
  [
    'a round past the limit',
    'guess-past-limit',
    program(
      'inherited',
      'self.limiet + 1',
      'self.limiet + 2',
      'return beurt',
      'return min(beurt, self.limiet)',
    ),
  ],
  [
    'capping in the mean',
    'guess-past-limit capped-in-mean',
    program(
      'plain',
      'beurten < self.max',
      'beurten <= self.max',
      '+= spel.speel(speler)',
      '+= min(spel.speel(speler), spel.max)',
    ),
  ],
  [
    'None for a lost game',
    'capped-in-mean',
    program(
      'inherited',
      'return self.limiet',
      'return None',
      'spel.speel(speler) for',
      'spel.speel(speler) or spel.limiet for',
    ),
  ],
  [
    'a package that is not there',
    'top-level-error',
    program('plain', 'import random', 'import numpy, random'),
  ],
  [
    'a plot below the work',
    'top-level-error',
    program('plain', '$', 'import matplotlib.pyplot as plt\nfiguur = plt.figure()\nfiguur.show()'),
  ],
  [
    'a library with a fallback',
    '',
    program('plain', 'totaal = 0', 'try: import numpy\n    except ImportError: totaal = 0'),
  ],
  [
    'clearing the screen',
    '',
    program('plain', DRAW, `__import__("os").system("cls")${NEXT}${DRAW}`),
  ],
  [
    'waiting on the clock',
    '',
    program(
      'plain',
      'totaal = 0',
      'import time\n    einde = time.time() + 3\n    while time.time() < einde: pass\n    totaal = 0',
    ),
  ],
  ['a large table', '', `TABEL = [k * k for k in range(400_000)]\n${program('plain')}`],
  [
    'large modules of the standard library',
    '',
    `import unittest, doctest\nclass T(unittest.TestCase): pass\n${program('plain')}`,
  ],
  ['isinstance on an abstract base', '', checking('inherited', 'isinstance(speler, Speler)')],
  [
    'a check of the exact type',
    '',
    checking('plain', 'type(speler) in (SpelerDom, SpelerRandom, SpelerSlim)'),
  ],
  [
    'isinstance in the mean',
    '',
    program(
      'inherited',
      '    return mean',
      '    assert isinstance(spel, HogerLager) and isinstance(speler, Speler)\n    return mean',
    ),
  ],
  [
    'its own names for the bounds',
    '',
    program(
      'inherited',
      'self, a, b):',
      'self, van, tot):',
      '= a, b',
      '= van, tot',
      'poging(self.onder, self.boven)',
      'poging(tot=self.boven, van=self.onder)',
    ),
  ],
  [
    'its own name for the player',
    '',
    program(
      'plain',
      'speel(self, speler):',
      `speel(self, wie):${NEXT}speler = wie`,
      'speel(speler)',
      'speel(wie=speler)',
    ),
  ],
  [
    'the last of a shuffle',
    'other-draw',
    program(
      'plain',
      DRAW,
      `alle = [*range(self.a, self.b + 1)]${NEXT}random.shuffle(alle)${NEXT}geheim = alle.pop()`,
    ),
  ],
  [
    'a shuffle for each guess',
    'other-draw',
    program(
      'inherited',
      'import randint',
      'import randint, sample',
      'randint(self._a, self._b)',
      'sample(range(self._a, self._b + 1), self._b - self._a + 1)[0]',
    ),
  ],
  [
    'one shuffle for a whole game',
    'other-draw',
    program(
      'lists',
      'list(range(a, b + 1))',
      `list(range(a, b + 1))${NEXT}if type(self) is SpelerRandom: rnd.shuffle(self.kandidaten)`,
      'rnd.randint(min(self.kandidaten), max(self.kandidaten))',
      'self.kandidaten[0]',
    ),
  ],
])('passes %s', async (_, notes, source) => {
  const verdict = await judge(source);
  expect(verdict).toMatchObject({ faults: [], status: 'pass', score: 10 });
  expect([...new Set(verdict.notes.map((note) => note.code))].join(' ')).toBe(notes);
  if (notes)
    expect(`${told(verdict.results, 'en')}\n${told(verdict.results, 'nl')}`).toMatchSnapshot();
});

const [GAME = '', PLAYERS = '', MEAN = ''] = program('plain').split(
  /(?=class SpelerDom|def gemiddeld)/,
);

it.each([
  [
    'files that do not import each other',
    { 'spel.py': GAME, 'spelers.py': `import random\n${PLAYERS}`, 'main.py': MEAN },
  ],
  [
    'a package with relative imports',
    {
      'werk/hl/spel.py': `from .spelers import *\n${GAME}`,
      'werk/hl/spelers.py': `from . import kans as random\n${PLAYERS}`,
      'werk/hl/kans.py': 'from random import randint',
      'werk/main.py': `import hl.spel\nfrom hl.spel import HogerLager\n${MEAN}`,
    },
  ],
  [
    'modules that are named as ours are',
    {
      'program.py': `from model import *\nimport steps\n${GAME}`,
      'model.py': `import random\n${PLAYERS}`,
      'steps.py': MEAN,
    },
  ],
  ['a file that is named after what it imports', { 'statistics.py': program('inherited') }],
])('passes %s', async (_, files) => {
  expect(await judge(files)).toMatchObject({ status: 'pass', notes: [] });
});

it.each([
  ['numpy', program('plain', 'import random', 'from numpy import random')],
  ['numpy', program('plain', 'totaal / aantal', '__import__("numpy").divide(totaal, aantal)')],
  [
    'pylab',
    program(
      'plain',
      'import random',
      'import random\nfrom pylab import *',
      'totaal / aantal',
      'divide(totaal, aantal)',
    ),
  ],
  [
    'attrs',
    program(
      'inherited',
      'from dataclasses import dataclass',
      'from attrs import define as dataclass',
    ),
  ],
  [
    'tqdm',
    program(
      'plain',
      'import random',
      'import random, tqdm',
      'totaal = 0',
      'try: totaal = tqdm.start\n    except: totaal = 1',
    ),
  ],
  ['spelers', `from spelers import SpelerDom, SpelerRandom, SpelerSlim\n${GAME}${MEAN}`],
  ['spelers', `from spelers import *\n${GAME}${MEAN}`],
  ['spelers', `import spelers\n${GAME}${MEAN}\nprint(spelers.SpelerDom())`],
  [
    'numpy',
    program(
      'plain',
      'return totaal / aantal',
      'try:\n        import numpy\n        return numpy.divide(totaal, aantal)\n    except Exception: return 0',
    ),
  ],
  [
    'numpy',
    `try: import numpy as np\nexcept ImportError: np = None\n${program('plain', 'totaal / aantal', 'np.divide(totaal, aantal)')}`,
  ],
])('gives no mark to work that really needs %s', async (library, source) => {
  expect(await judge(source)).toMatchObject({
    judged: false,
    reason: 'missing-library',
    score: null,
    notes: [{ message: expect.stringContaining(`needs ${library},`) }],
  });
});

it('gives no mark to recursion that is right, but deeper than our stack', async () => {
  const source = program(
    'lists',
    'return beurt(nummer + 1, speler.nieuwe_poging(-1 if gok < geheim else 1))',
    'return sum(map(beurt, [nummer + 1], [speler.nieuwe_poging(-1 if gok < geheim else 1)]))',
  );
  expect(await judge(source)).toMatchObject({ judged: false, reason: 'too-deep' });
});
