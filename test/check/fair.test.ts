// Correct programs, in all the shapes that the exercise allows.

import { afterAll, expect, it } from 'vitest';
import { judge } from '../../src/assignments/higher-lower/judge.ts';
import { harnessSources, openPython } from '../../src/node/python.ts';
import { program } from './programs.ts';

const python = openPython();
afterAll(() => python.close());

const EXAMPLE = `spel = HogerLager(0, 100, 1000)
for soort in SpelerDom, SpelerRandom, SpelerSlim:
    uitkomst = gemiddeld_aantal_beurten(spel, soort(), 1000)
print(uitkomst)`;
const ASK_UNTIL_GOOD =
  'while True:\n    try:\n        n = int(input("n? "))\n        break\n    except:\n        print("nee")';

it.each([
  ['the model solution', '', harnessSources()['model.py']!],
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
])('passes %s', async (_, notes, source) => {
  const verdict = await judge(python, source);
  expect(verdict).toMatchObject({ faults: [], status: 'pass', score: 10 });
  expect([...new Set(verdict.notes.map((note) => note.code))].join(' ')).toBe(notes);
});
